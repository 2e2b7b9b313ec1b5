"""Seeded nonsense for every route and every parser. The site's adapter lets a fault through as an exception."""

import dataclasses
import json
from pathlib import Path
from random import Random
from types import NoneType
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from swapfish.api.call import Call
from swapfish.api.lesson_kits import LessonKit
from swapfish.api.room_groups import GroupWanted
from swapfish.api.room_lessons import RoomLessonRequest, WhichRun
from swapfish.api.rooms import AddressRequest, LetIn
from swapfish.api.routes import ROUTES
from swapfish.games.registry import GAMES
from swapfish.printing.options import GoFishKit, TradingKit
from swapfish.rooms import commands
from swapfish.rooms.journal import RoomSetup
from swapfish.words.decks import Deck
from swapfish.words.planner import Lesson
from swapfish.words.word import Word
from tests.rooms.playing import go_fish
from tests.server.teaching import Teacher, deck, granted

TESTS = Path(__file__).parents[1]
BODIES = {
    "api/rooms": RoomSetup,
    "api/rooms/{code}/commands": commands.Request,
    "api/rooms/{code}/setup": commands.Request,
    "api/rooms/{code}/addresses": AddressRequest,
    "api/rooms/{code}/lesson": RoomLessonRequest,
    "api/rooms/{code}/groups": GroupWanted,
    "api/classes": WhichRun,
    "api/network": LetIn,
    "api/addresses": AddressRequest,
    "api/decks/{id}": Deck,
    "api/decks/export": Deck,
    "api/decks/combine": tuple[tuple[Word, ...], ...],
    "api/words/match": tuple[str, ...],
    "api/plans": Lesson,
    "api/kits/trading": TradingKit,
    "api/kits/go-fish": GoFishKit,
    "api/kits/lesson": LessonKit,
}
CLASS = {"kind": "class", "game": {"kind": "trading", "minutes": 5, "players": []}}
NO_JSON = ("api/lists", "api/photos", "api/saved", "api/calls/{name}", "api/rooms/{code}/ponds")
ODD = [None, True, -1, 0, 10**9, 2**53, -(2**53), 10**30, 1.5, "", " ", "\ud800", "\0", "e\u0301", [], [[]], {}]
MARKS = "a" + "\u0323\u0301\u0334" * 27_000


class Nonsense:
    """Values that mostly fit their type and name things that exist, and so get far."""

    def __init__(self, seed, names):
        self.rng, self.names = Random(seed), names

    def of(self, shape, field=""):
        rng = self.rng
        if rng.random() < 0.04:
            return rng.choice(ODD)
        shape = rng.choice(GAMES.variants.options(shape))
        shape = getattr(shape, "__supertype__", shape)
        origin, inner = get_origin(shape), get_args(shape)
        if origin is Literal:
            return rng.choice(inner)
        if origin is tuple:
            return [self.of(inner[0], field) for _ in range(rng.randrange(4) if inner[-1] is ... else len(inner))]
        if dataclasses.is_dataclass(shape):
            hints, missing = get_type_hints(shape), dataclasses.MISSING
            wanted = (
                each.name
                for each in dataclasses.fields(shape)
                if each.name == "kind" or each.default is each.default_factory is missing or rng.random() < 0.3
            )
            return {name: self.of(hints[name], name) for name in wanted}
        if shape is str:
            return rng.choice(self.names.get(field) or [each for some in self.names.values() for each in some])
        return {int: rng.choice([0, 1, 1, 2, 3, 4, 12, 201, -1]), bool: rng.random() < 0.5, NoneType: None}.get(
            shape, {}
        )

    def spoiled(self, value):
        """With one part, at any depth, replaced or missing."""
        if not value or not isinstance(value, dict | list) or self.rng.random() < 0.12:
            return self.rng.choice(ODD)
        value = value.copy()
        key = self.rng.choice([*value] if isinstance(value, dict) else range(len(value)))
        if self.rng.random() < 0.1:
            del value[key]
        else:
            value[key] = self.spoiled(value[key])
        return value

    def garbled(self, data):
        for _ in range(self.rng.randint(1, 4)):
            at, cut = self.rng.randrange(len(data) + 1), self.rng.choice([0, 1, 1, 9])
            new = self.rng.choice([b"", b'"', b"\t", b"\n", b",", b"(", b"<b", b"\0", b"9" * 30, self.rng.randbytes(2)])
            data = data[:at] + new + data[at + cut :]
        return data


@pytest.fixture
def teacher(tab):
    with Teacher(tab) as teacher:
        yield teacher


@pytest.fixture
def names(teacher):
    """What the teacher has, by the fields that name it."""
    granted(teacher.save(deck()))
    granted(
        teacher.post("api/calls/keep-group", json={"id": "class41", "name": "class41", "members": [{"animal": "fox"}]})
    )
    lessons = []
    for game in "trading", "go-fish":
        lessons.append(granted(teacher.post("api/calls/new-lesson", json={"id": game, "kind": game}))["result"]["id"])
    codes = [teacher.post("api/rooms", json=setup).json()["code"] for setup in (go_fish(), CLASS)]
    assert all(codes)
    return {
        "code": codes,
        "lesson": lessons,
        "id": [*lessons, "mine", "class41", "home", "new"],
        "group": ["class41", "home"],
        "kind": ["deck", "lesson", "group", "house-rules"],
        "animal": ["fox", "otter", "owl"],
        "word": ["egg", "apple", "milk", "word 1"],
        "preset": ["standard", "pairs-to-5"],
        "pack": ["food"],
    }


def body_of(route):
    return route.handler.shapes["request"] if isinstance(route.handler, Call) else BODIES.get(route.path, dict)


def path_of(route, **parts):
    return route.path.format_map({"code": "", "id": "mine", "name": "x"} | parts)


def test_no_request_causes_a_fault(teacher, names):
    nonsense, accepted = Nonsense(0, names), set()
    for route in sorted(ROUTES, key=lambda route: route.method == "DELETE"):
        # A sound trial simulates for seconds.
        for _ in range(2 if "try-" in route.path else 30):
            code, role = nonsense.rng.choice([*zip(names["code"], ("player", "teacher"), strict=True)])
            query = {"as": role} | {key: "x" for key in ("hints", "zone", "choices") if nonsense.rng.random() < 0.05}
            body = json.dumps(nonsense.of(body_of(route)))
            answer = teacher.request(route.method, path_of(route, code=code), params=query, content=body)
            assert answer.status_code < 500, (route.path, body)
            if answer.status_code == 200 and answer.content[:12] != b'{"refusal":{':
                accepted.add(route)
    assert len(accepted) > 0.6 * len(ROUTES), "the nonsense no longer gets past the first checks"
    assert teacher.post("api/saved", content=teacher.get("api/saved").content).json()["imported"]["unreadable"] == 0


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (json.dumps({"id": MARKS[:5_000]}, ensure_ascii=False).encode(), "5,000 characters"),
        (b'{"content": ' + b"[" * 600 + b"]" * 600 + b"}", "nested too deeply"),
        (b'{"id": "\\ud800"}', "broken character"),
    ],
    ids=["marks", "deep", "half"],
)
def test_every_route_that_reads_json_refuses_it_at_the_door(teacher, names, body, cause):
    reading = [each for each in ROUTES if each.method in ("POST", "PUT") and each.path not in NO_JSON]
    for route in reading:
        if route.limit.longest_text < 5_000 or "characters" not in cause:
            answer = teacher.request(
                route.method, path_of(route, code=names["code"][1]), params={"as": "teacher"}, content=body
            )
            assert cause in answer.text, route.path


def test_no_garbled_list_causes_a_fault(teacher):
    nonsense, read = Nonsense(0, {}), 0
    files = [each for each in sorted(TESTS.rglob("wordlists/*")) if each.suffix != ".json"]
    for file in files * 4:
        read += teacher.read(nonsense.garbled(file.read_bytes()), name=file.name).json()["refusal"] is None
    assert len(files) < read < len(files) * 4


@pytest.mark.parametrize(
    "file", sorted((TESTS / "store" / "saved").glob("*.swapfish.json")), ids=lambda file: file.name
)
def test_no_spoiled_export_causes_a_fault_then_or_later(tab, file):
    nonsense, whole = Nonsense(0, {}), json.loads(file.read_bytes())
    for number in range(60):
        with Teacher(tab, key=f"the-key-of-teacher-{number}") as teacher:
            path = "api/lists" if whole["kind"] == "swapfish-deck" else "api/saved"
            assert teacher.post(path, content=json.dumps(nonsense.spoiled(whole))).status_code == 200
            for listing in "rooms", "decks", "saved":
                assert teacher.get(f"api/{listing}").status_code == 200
            for call, body in ("lessons", {}), ("groups", {}), ("group-report", {"id": "home"}):
                granted(teacher.post(f"api/calls/{call}", json=body))
