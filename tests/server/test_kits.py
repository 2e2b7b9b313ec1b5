import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing import Pipe

import pytest

from swapfish.api.request import File, Response
from swapfish.server import runtime
from swapfish.server.http import response_for
from tests.rooms.playing import trading
from tests.server.held import KILL, held, real_print_pdf
from tests.server.teaching import granted, lesson, png, refused


def test_kits_are_pdfs(teacher):
    photo = teacher.upload(png())
    kit = {"lesson": lesson(picture=photo), "parts": ["cards"]}
    with_photo = teacher.post("api/kits/trading", json=kit)
    for answer in with_photo, teacher.post("api/kits/go-fish", json={"preset": "standard", "parts": ["rules"]}):
        assert (answer.headers["Content-Type"], answer.content[:5]) == ("application/pdf", b"%PDF-")
    assert teacher.get(f"photos/{photo}.jpg").content in with_photo.content


@pytest.mark.parametrize(
    ("name", "header"),
    [("Unit-7.pdf", 'filename="Unit-7.pdf"'), ('4組"\n.pdf', "filename*=UTF-8''4%E7%B5%84%22%0A.pdf")],
)
def test_any_file_name_fits_in_a_header(name, header):
    response = response_for(Response(200, File(b"", "application/pdf", name)))
    assert response.headers["Content-Disposition"] == f"attachment; {header}"


def test_a_game_goes_on_while_a_kit_is_being_made_and_when_its_worker_dies(teacher, colleague, monkeypatch):
    ours, gate = Pipe()
    monkeypatch.setattr(runtime, "print_pdf", partial(held, gate, real_print_pdf))
    order = partial(teacher.post, "api/kits/trading", json={"lesson": lesson(), "parts": ["cards"]})
    colleague.open(trading())
    with ThreadPoolExecutor() as threads, ours, gate:
        kit = threads.submit(order)
        assert ours.poll(30)
        worker = ours.recv()
        assert worker != os.getpid()
        os.kill(worker, KILL)
        assert refused(kit.result()).startswith("crashed: making the kit")

        kit = threads.submit(order)
        assert ours.poll(30)
        assert colleague.move({"kind": "start"})["screen"]["closes_at"]
        granted(colleague.post("api/plans", json=lesson()))
        assert not kit.done()
        ours.send("go on")
        assert kit.result().content.startswith(b"%PDF-")
