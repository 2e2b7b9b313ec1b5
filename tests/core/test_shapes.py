import json
import pickle
from dataclasses import dataclass
from typing import Literal

import pytest

from swapfish import BadInput, Refused
from swapfish.core.shapes import parse, plain, quoted, read
from tests.core.refusals import bad_input


@dataclass(frozen=True)
class Fish:
    fins: tuple[int, ...]
    name: str | None = None
    kind: Literal["fish"] = "fish"


@dataclass(frozen=True)
class Frog:
    wet: bool
    kind: Literal["frog"] = "frog"


def test_values_come_back_from_json_with_their_types():
    pond = (Fish((1, 2), "Dot"), Frog(True), Fish(()))
    assert read(tuple[Fish | Frog, ...], parse(json.dumps(plain(pond))), "pond") == pond


def test_unknown_keys_are_ignored_and_defaults_filled_in():
    assert read(Fish, {"fins": [1], "age": 3}, "it") == Fish((1,))


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ([], "it must be an object, not a list"),
        ({"kind": "newt"}, 'it.kind must be "fish" or "frog", not "newt"'),
        ({"kind": "fish"}, "it.fins is missing"),
        ({"kind": "fish", "fins": [1, True]}, "it.fins[1] must be a whole number, not true"),
        ({"kind": "fish", "fins": [2**60]}, "it.fins[0] is a number that is far too large"),
        ({"kind": "frog", "wet": 1}, "it.wet must be true or false, not 1"),
    ],
)
def test_a_misfit_is_named_with_its_place(value, cause):
    with bad_input("malformed") as caught:
        read(Fish | Frog, value, "it")
    assert str(caught.value) == cause


def test_json_cut_at_any_point_is_called_cut_short():
    text = json.dumps({"a": [1, -20, True, False, None], "word": "egg"}, indent=1)
    for length in range(1, len(text)):
        with bad_input("malformed", "cut short"):
            parse(text[:length])


def test_quoted_text_is_short_and_cannot_drive_a_terminal():
    assert len(quoted("egg" * 100)) == 40
    assert quoted("\x9b2J") == r'"\u009b2J"'
    assert quoted("卵") == '"卵"'


@pytest.mark.parametrize("kind", [Refused, BadInput])
def test_an_objection_comes_back_whole_from_another_process(kind):
    back = pickle.loads(pickle.dumps(kind("wrong-sum", "not 15", total=14)))
    assert (type(back), back.code, str(back), back.details) == (kind, "wrong-sum", "not 15", {"total": 14})
