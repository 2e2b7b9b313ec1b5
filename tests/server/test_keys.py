"""A browser that has lost its key gets it back, and nobody else does."""

import sqlite3
from contextlib import closing

import pytest

from swapfish.rooms.lobby import device_of
from swapfish.store import migrations
from swapfish.store.sqlite import FILE_NAME, SqliteStore
from tests.platforms import second_loopback
from tests.rooms.playing import KEY, OTHER_KEY, go_fish
from tests.server.browsing import Browser
from tests.server.classes import said, trading_class
from tests.server.serving import STARTER_KEY, hosting
from tests.server.teaching import Teacher, deck, granted
from tests.server.test_class import steps_of

FRESH, PUPIL = "a-freshly-invented-key", "the-key-of-a-pupil"
PATH = "api/device/key"


def visit(url, key, cookies=None, origin=None, **asked):
    with Browser(url, key=key) as page:
        headers = {"Origin": origin or url.rstrip("/"), "Sec-Fetch-Site": "same-origin"}
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in (cookies or {}).items())
        response = page.post(PATH, json=asked, headers=headers).raise_for_status()
    if cookies is not None:
        cookies.update([response.headers["Set-Cookie"].partition(";")[0].split("=")])
    return response.json()


def save(url, key, name, deck_id=None):
    with Teacher(url, key=key) as teacher:
        granted(teacher.save(deck(name, deck_id or name)))


def decks(url, key):
    with Teacher(url, key=key) as teacher:
        return sorted(each["name"] for each in teacher.get("api/decks").json()["decks"])


def test_the_cookie_gives_the_key_back_and_authorises_nothing(url, browser):
    cookie = browser.post(PATH, json={}).headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=strict", "Max-Age=34560000"} == set(cookie.split("; ")[1:])
    assert browser.post(PATH, json={"invented": True}, headers={"X-Swapfish-Key": FRESH}).json()["key"] == KEY
    for headers, status in ({"X-Swapfish-Key": ""}, 400), ({"Origin": "http://127.0.0.1:1"}, 403):
        refused = browser.post(PATH, json={"invented": True}, headers=headers)
        assert (refused.status_code, KEY in refused.text, "Set-Cookie" in refused.headers) == (status, False, False)
    assert browser.get("api/decks", headers={"X-Swapfish-Key": "", "Cookie": cookie.split(";")[0]}).status_code == 400


def test_a_key_that_owns_nothing_does_not_replace_one_that_does(url):
    cookies = {}
    save(url, KEY, "Fruit")
    visit(url, KEY, cookies)
    assert visit(url, FRESH, cookies)["key"] == KEY
    assert list(cookies.values()) == [KEY]


def test_each_port_has_a_cookie_of_its_own(url):
    cookies = {}
    visit(url, KEY, cookies)
    assert visit(url, OTHER_KEY, cookies, "http://127.0.0.1:1", invented=True)["key"] == OTHER_KEY
    assert visit(url, FRESH, cookies, invented=True)["key"] == KEY


def test_the_starters_link_brings_back_this_computers_things_and_adds_the_browsers_own(url):
    save(url, KEY, "Fruit", "clash")
    save(url, PUPIL, "Other")
    visit(url, KEY, starter=STARTER_KEY)
    nothing = {"offers": [], "empty": False}
    assert visit(url, FRESH, invented=True, starter="a guess") == {"key": FRESH, "starter": ""} | nothing
    assert visit(url, FRESH, invented=True, starter=STARTER_KEY)["key"] == KEY

    save(url, OTHER_KEY, "Sports", "clash")
    with Browser(url, key=OTHER_KEY) as game, Browser(url, key=OTHER_KEY, role="teacher") as console:
        game.open(go_fish(None, None))
        console.open({"kind": "class", "game": {"kind": "trading", "minutes": 5, "players": []}})
        views = game.look(), console.look()
    assert visit(url, OTHER_KEY, starter=STARTER_KEY) == {"key": KEY, "starter": STARTER_KEY} | nothing
    assert [name.split()[0] for name in decks(url, KEY)] == ["Fruit", "Sports"]
    with Browser(url, game.code) as game, Browser(url, console.code, role="teacher") as console:
        assert (game.look(), console.look()) == views
    assert (decks(url, OTHER_KEY), decks(url, PUPIL)) == ([], ["Other"])


def test_a_merged_class_keeps_its_progress(url):
    save(url, OTHER_KEY, "Fruit")
    visit(url, OTHER_KEY, starter=STARTER_KEY)

    def swaps(key):
        with Browser(url, key=key) as page:
            report = page.post("api/calls/group-report", json={"id": "4b"}).json()["result"]["report"]
        return [child["learning"]["swaps"] for child in report["children"]]

    with Browser(url) as page:
        page.post("api/calls/keep-group", json={"id": "4b", "name": "4B"})
    with trading_class(url, 2, group="4b") as (_, lines):
        assert all(said(line, **command) is None for line, command in steps_of(*lines))
    assert swaps(KEY) == [1, 1]
    assert swaps(visit(url, KEY, starter=STARTER_KEY)["key"]) == [1, 1]


@pytest.fixture
def older(tmp_path):
    """Lists the folder's owners as the step to layout 4 does."""

    def migrated():
        (statement,) = (each for each in migrations.STEPS[3] if each.startswith("INSERT INTO unclaimed"))
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
            database.execute(statement)

    return migrated


def test_an_older_folders_only_owner_is_this_computer(url, older):
    save(url, KEY, "Fruit")
    with trading_class(url, 2) as (teacher, _):
        older()
        key = visit(url, FRESH, invented=True, starter=STARTER_KEY)["key"]
    with Browser(url, teacher.code, key, "teacher") as console:
        assert (decks(url, key), len(console.look()["pupils"])) == (["Fruit"], 2)


def test_among_several_older_owners_the_starter_chooses(url, older):
    for key, name in (KEY, "Fruit"), (OTHER_KEY, "Sports"):
        save(url, key, name)
    with Browser(url, key=PUPIL) as pupil:
        pupil.open(go_fish())
    older()

    def offered(**asked):
        return sorted(each["deck_names"] for each in visit(url, FRESH, **asked)["offers"])

    assert (offered(invented=True, starter=STARTER_KEY), decks(url, FRESH)) == ([["Fruit"], ["Sports"]], [])
    visit(url, OTHER_KEY, origin="http://192.0.2.5:8642")
    for starter, key in (STARTER_KEY, OTHER_KEY), (STARTER_KEY, PUPIL), ("a guess", KEY):
        visit(url, FRESH, starter=starter, take=device_of(key))
    assert (offered(starter=STARTER_KEY), decks(url, FRESH)) == ([["Fruit"]], [])
    assert (offered(starter=STARTER_KEY, take=device_of(KEY)), decks(url, FRESH)) == ([], ["Fruit"])
    with Browser(url, pupil.code, PUPIL) as pupil:
        assert not pupil.look()["over"]


@pytest.mark.parametrize(("hours", "reachable"), [((0,), True), ((3,), False), ((3, 0), False)])
@second_loopback
def test_devices_stay_let_in_over_a_restart_only_during_a_class(tmp_path, time, hours, reachable):
    def started(store):
        # A second loopback address stands in for the Wi-Fi's.
        return hosting(store, lambda: time.now, addresses=["127.0.0.2"])

    with closing(SqliteStore(tmp_path)) as store:
        with started(store) as url, trading_class(url, 2) as (teacher, _):
            teacher.post("api/network", json={"key": STARTER_KEY}).raise_for_status()
        for pause in hours:
            time.step(pause * 3_600_000)
            with started(store) as url, Browser(url, teacher.code, role="teacher") as console:
                console.move({"kind": "pace", "pace": "slow" if pause else "quick"})
                found = console.post(f"{console.room}/addresses", json={"page": url}).json()["addresses"]
        assert bool(found) == reachable


def test_only_the_starters_browser_gets_the_starters_key_back(url):
    cookies = {}
    visit(url, KEY, cookies, starter=STARTER_KEY)
    assert visit(url, FRESH, cookies, invented=True)["starter"] == STARTER_KEY
    assert visit(url, PUPIL, {})["starter"] == ""
