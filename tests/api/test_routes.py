import json
from time import sleep

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from swapfish.api.routes import ROUTES
from swapfish.records import Record
from tests.rooms.playing import OTHER_KEY, go_fish, next_command, request, trading
from tests.server.browsing import Browser
from tests.server.teaching import deck, lesson, words

FINISH = {"id": "1", "command": {"kind": "finish"}}


@pytest.mark.parametrize("bot", ["sharp", "expert"])
def test_a_bot_takes_its_turn_and_a_finished_game_gives_its_record(browser, time, bot):
    browser.open(go_fish(None, bot))
    assert [game["code"] for game in browser.get("api/rooms").json()] == [browser.code]
    assert browser.get(f"{browser.room}/record").status_code == 409

    def bot_has_asked(view):
        return any(each["kind"] == "asked" and each["seat"] == 1 for each in view["screen"]["events"])

    browser.play(until=bot_has_asked, wait=lambda: (time.step(500), sleep(0.02)))
    browser.command(FINISH)
    assert Record.from_json(browser.get(f"{browser.room}/record").json()).replay().game.outcome.over
    assert browser.get("api/rooms").json() == []


def test_every_route_of_the_api_needs_a_key(url):
    with Browser(url, key="") as nobody:
        answers = {
            (answer := nobody.request(route.method, route.path)).status_code == 400 and answer.json()["code"]
            for route in ROUTES
            if route.path.startswith("api/")
        }
    assert answers == {"key"}


def test_an_illegal_move_is_an_ordinary_answer(browser):
    browser.open(trading())
    answer = browser.command(request({"kind": "leave", "seat": 0}))
    assert (answer.status_code, answer.json()["refusal"]["code"]) == (200, "not-started")


@pytest.mark.parametrize(("key", "status"), [(OTHER_KEY, 404), ("", 400), ("k" * 129, 400)])
def test_another_key_cannot_tell_a_room_from_none(url, browser, key, status):
    browser.open(go_fish())
    answers = set()
    for code in browser.code, "NOROOM":
        with Browser(url, code, key) as other:
            for answer in other.get(other.room), other.get(f"{other.room}/record"), other.command(FINISH):
                answers.add((answer.status_code, answer.text))
    assert [each for each, _ in answers] == [status]
    assert not browser.look()["over"]


BODIES = {
    "empty": (b"", 400, "cut short"),
    "cut short": (b'{"id": "1", "comm', 400, "cut short"),
    "not text": (b"\xff\xfe\x00", 400, "not valid JSON"),
    "a list": (b"[]", 400, "must be an object"),
    "no keys": (b"{}", 400, "is missing"),
    "nested": (b"[" * 16_000, 400, "JSON"),
    "a long number": (b"9" * 16_000, 400, "too large"),
    "oversized": (b" " * 100_000, 413, "at most 16,384 bytes"),
    "oversized in chunks": ([b" " * 1000] * 100, 413, "at most 16,384 bytes"),
}


def test_a_malformed_request_is_told_the_cause(browser):
    browser.open(go_fish())
    for name, (body, status, cause) in BODIES.items():
        # A setup, which may hold a deck, has a higher limit.
        for path in f"{browser.room}/commands", *(["api/rooms"] if status == 400 else []):
            answer = browser.post(path, content=body)
            assert (answer.status_code, cause in answer.json()["message"]) == (status, True), name
    for wrong in {"id": ""}, {"id": "x" * 65}, {"command": {"kind": "cheat"}}:
        answer = browser.command(FINISH | wrong)
        assert (answer.status_code, f"request.{next(iter(wrong))}" in answer.json()["message"]) == (400, True)


ODD = st.sampled_from(
    [None, True, -1, 0, 1, 2, 10**9, 2**53, -(2**53), 10**30, 1.5, float("nan"), "", "\ud800", "\0", "fox", [], {}]
)
ODD |= st.lists(ODD, max_size=3)
SETUPS = [
    go_fish(target=10, deck={"highest": 9, "copies": 4}, max_set=3),
    trading(hand=4, teams=2, pack="food"),
    trading(words=words(4), copies=8, multipliers=[{"alike": 4, "factor": 5}]),
]
COMMANDS = [
    {"kind": "ask", "seat": 0, "whom": 1, "value": 5},
    {"kind": "lay", "seat": 0, "terms": [4, 6]},
    {"kind": "meet", "seat": 0, "partner": 1},
    {"kind": "want", "seat": 0, "word": "egg"},
    {"kind": "answer", "seat": 0, "reply": "ok"},
    {"kind": "uncover", "seat": 0},
    {"kind": "pace", "pace": "slow"},
]


@st.composite
def spoiled(draw, value):
    """The value with one part, at any depth, replaced by something odd."""
    keys = [*value] if isinstance(value, dict) else range(len(value))
    key, value = draw(st.sampled_from(keys)), value.copy()
    deeper = isinstance(value[key], dict | list) and draw(st.integers(0, 3))
    value[key] = draw(spoiled(value[key]) if deeper else ODD)
    return value


def test_no_odd_value_causes_a_server_error(browser):
    rooms = []
    for setup, ready in (go_fish(), "task"), (trading(), "talk"):
        browser.open(setup)
        browser.play(until=lambda view, ready=ready: view["screen"][ready])
        rooms.append(f"{browser.room}/commands")

    @settings(max_examples=300, suppress_health_check=[HealthCheck.too_slow])
    @given(st.sampled_from(SETUPS).flatmap(spoiled), st.sampled_from(COMMANDS).map(request).flatmap(spoiled))
    def post(setup, message):
        for path, body in ("api/rooms", setup), *((room, message) for room in rooms):
            assert browser.post(path, content=json.dumps(body)).status_code in (200, 400)

    post()


def test_no_odd_value_causes_a_fault_on_a_teachers_route(browser):
    planned = lesson() | {"hand": 4, "copies": 8, "multipliers": [{"alike": 4, "factor": 5}]}
    sound = {
        ("PUT", "decks/mine"): deck(count=2),
        ("POST", "decks/export"): deck(count=2),
        ("POST", "decks/combine"): [words(2), words(1)],
        ("POST", "plans"): planned,
        ("POST", "kits/go-fish"): {"preset": "uno", "target": 10, "highest": 9, "copies": 4, "parts": ["sums"]},
    }

    @settings(max_examples=200, suppress_health_check=[HealthCheck.too_slow])
    @given(st.one_of(st.tuples(st.just(route), spoiled(body)) for route, body in sound.items()))
    def send(case):
        (method, path), body = case
        answer = browser.request(method, f"api/{path}", content=json.dumps(body)).raise_for_status()
        if answer.headers["Content-Type"] == "application/json" and (refusal := answer.json().get("refusal")):
            assert refusal["code"] not in ("failed", "crashed", "too-slow")

    send()


def test_a_store_that_fails_answers_503_and_the_game_goes_on_afterwards(browser, store):
    browser.open(go_fish())
    view = browser.look()
    message = request(next_command(view, browser.rng))
    store._database.execute("PRAGMA query_only = ON")
    answer = browser.command(message)
    assert (answer.status_code, answer.json()["code"], browser.look()) == (503, "not-saved", view)
    store._database.execute("PRAGMA query_only = OFF")
    assert browser.command(message).json()["update"]["view"] != view
