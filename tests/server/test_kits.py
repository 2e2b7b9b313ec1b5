import os
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing import Pipe

from swapfish.core.shapes import plain, read
from swapfish.server import jobs
from swapfish.words.planner import Lesson, plan
from tests.rooms.playing import trading
from tests.server.held import held, real_trading_kit
from tests.server.teaching import granted, lesson, png, refused, words


def test_a_plan_is_the_planners_deal(teacher):
    asked = {"words": words(30), "students": 35, "seed": 7, "multipliers": [{"alike": 4, "factor": 5}]}
    view = granted(teacher.post("api/plans", json=asked))["plan"]
    assert view["hands"] == plain(plan(read(Lesson, asked, "lesson")).game.hands)
    assert sum(each["word"]["copies"] - each["leftover"] for each in view["words"]) == 35 * 4
    assert all(each["value"] == 1 + each["leftover"] for each in view["words"])
    assert len(view["words"]) + len(view["left_out"]) == 30
    assert view["multipliers"] == [{"alike": 3, "factor": 2}, {"alike": 4, "factor": 5}]
    assert "add " in refused(teacher.post("api/plans", json=asked | {"words": words(3)}))


def test_kits_are_pdfs_and_one_that_cannot_be_made_says_why(teacher):
    photo = teacher.upload(png())
    kit = {"lesson": lesson(picture=photo), "parts": ["cards"]}
    with_photo = teacher.post("api/kits/trading", json=kit)
    for answer in with_photo, teacher.post("api/kits/go-fish", json={"preset": "standard", "parts": ["rules"]}):
        assert (answer.headers["Content-Type"], answer.content[:5]) == ("application/pdf", b"%PDF-")
    assert teacher.get(f"photos/{photo}.jpg").content in with_photo.content
    assert "add " in refused(teacher.post("api/kits/trading", json={"lesson": lesson() | {"students": 40}}))
    assert "bridge" in refused(teacher.post("api/kits/go-fish", json={"preset": "bridge"}))


def test_a_game_goes_on_while_a_kit_is_being_made_and_when_its_worker_dies(teacher, colleague, monkeypatch):
    ours, gate = Pipe()
    monkeypatch.setattr(jobs, "print_trading", partial(held, gate, real_trading_kit))
    order = partial(teacher.post, "api/kits/trading", json={"lesson": lesson(), "parts": ["cards"]})
    colleague.open(trading())
    with ThreadPoolExecutor() as threads, ours, gate:
        kit = threads.submit(order)
        assert ours.poll(30)
        worker = ours.recv()
        assert worker != os.getpid()
        os.kill(worker, signal.SIGKILL)
        assert refused(kit.result()).startswith("crashed: making the kit")

        kit = threads.submit(order)
        assert ours.poll(30)
        assert colleague.move({"kind": "start"})["screen"]["closes_at"]
        granted(colleague.post("api/plans", json=lesson()))
        assert not kit.done()
        ours.send("go on")
        assert kit.result().content.startswith(b"%PDF-")
