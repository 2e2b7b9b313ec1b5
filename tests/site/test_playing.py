"""Whole games and lessons on the site, by the steps that the server's tests take, with a reload in the middle."""

import json
import subprocess

from playwright.sync_api import expect

from tests.browser.children import Trader
from tests.browser.device import SIZES
from tests.browser.go_fish import sets_of
from tests.browser.paper import teach_trading
from tests.browser.selectors import SCORE, SETS
from tests.server.serving import SWAPFISH
from tests.site.visiting import at_an_ask, forgive, go, hurried, in_state, reload, reopen_offline


def replayed(record, folder):
    file = folder / "record.json"
    file.write_text(json.dumps(record))
    return json.loads(subprocess.run([*SWAPFISH, "replay", file, "--json"], capture_output=True, check=True).stdout)


def play_go_fish(tablet, folder):
    child = at_an_ask(tablet, "Pairs to 6")
    child.step()
    child.task()
    before = child.hand, tablet.texts(SETS)
    reload(tablet)
    child.task()
    assert (child.hand, tablet.texts(SETS)) == before

    child.play_until("ending")
    tablet.tap("All the sets")
    shown = [sets_of(tablet, animal).get_by_role("listitem").count() for animal in ("Fox", "Otter", "Frog")]
    record = tablet.saved_record()
    assert {"end": True} not in record["moves"]
    judged = replayed(record, folder)
    assert (judged["over"], judged["scores"]) == (True, shown)


def play_trading(tablet, folder):
    go(tablet, "#/")
    tablet.tap("The Trading Game")
    tablet.choose("Players", "7")
    tablet.tap("Play")
    tablet.sees("Today's points")
    child = Trader(tablet)
    tablet.tap("Start trading")
    child.scene()
    hand = child.hand
    reload(tablet)
    assert child.scene() != "count"
    assert child.hand == hand

    assert any(child.step() == "count" for _ in range(2000)), "the bell rings"
    expect(tablet.button("See everyone")).to_be_visible()
    record = tablet.saved_record()
    judged = replayed(record, folder)
    assert judged["over"]
    assert len(record["moves"]) > 1
    tablet.tap("See everyone")
    tablet.sees(f"You scored {judged['scores'][0]} point")
    assert [int(text) for text in tablet.texts(SCORE)] == sorted(judged["scores"], reverse=True)


def test_both_games_and_a_paper_lesson_finish_offline(device, host, tmp_path):
    tablet = device(host.url, SIZES["tablet-sideways"], prepare=hurried(25), service_worker=True)
    in_state(tablet, offline="ready")
    reopen_offline(tablet, host)
    play_go_fish(tablet, tmp_path)
    play_trading(tablet, tmp_path)
    teach_trading(tablet)
    expect(tablet.page.get_by_role("alert")).to_have_count(0)
    forgive(tablet, "fetching the script")
