"""Trading with a teacher's own words."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

from swapfish import BadInput
from swapfish.games.registry import open_lobby
from swapfish.games.trading.drawing import MOST_HELD, SPARE_CARDS, WORDS_DEALT_FROM, WORDS_KEPT
from swapfish.trading import dealing
from swapfish.words.packs import PACKS, pack
from tests.rooms.playing import KEY, Device, MemoryStore, opened, trading


def words(*copies):
    return [
        {"word": f"<b>{n}", "spoken": f"a {n}", "picture": None, "hint": "ヒント", "copies": each, "forms": None}
        for n, each in enumerate(copies)
    ]


def cards(device):
    record = next(entry["fact"]["record"] for entry in reversed(device.journal) if entry["fact"]["kind"] == "dealt")
    return Counter(chain(record["leftover"], *record["hands"]))


def test_a_room_plays_and_plays_again_with_the_decks_words_copies_and_multipliers():
    deck = words(4, 10, None, None, None)
    device = Device(trading(words=deck, copies=6, multipliers=[{"alike": 4, "factor": 9}]))
    for _ in range(2):
        assert device.screen["words"] == deck
        assert cards(device) == {each["word"]: each["copies"] or 6 for each in deck}
        assert device.play() == device.reopened().view
        assert device.room.record()["rules"]["multipliers"] == {"3": 2, "4": 9}
        device = device.reopened()
        assert device.send("again") is None


def test_a_next_game_that_cannot_be_dealt_is_refused_and_can_be_tried_again(monkeypatch):
    def unbalanced(*arguments):
        raise BadInput("unbalanced", "raise the multiplier")

    device = Device(trading())
    device.send("finish")
    with monkeypatch.context() as patch:
        patch.setattr(dealing, "_balanced_leftover", unbalanced)
        assert device.send("again") == "unbalanced"
    assert (device.send("again"), device.view["game"]) == (None, 2)


@pytest.mark.parametrize("name", PACKS)
def test_every_pack_can_be_played(name):
    dealt = Device(trading(pack=name)).screen["words"]
    assert {each["word"] for each in dealt} <= {each.word for each in pack(name)}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pack": "../food"}, "there is no pack"),
        ({"copies": 0}, "copies must be from 1 to 100"),
        ({"multipliers": [{"alike": 4, "factor": 4}] * 2}, "only one multiplier"),
        ({"multipliers": [{"alike": 4, "factor": 0}]}, "from 1 to 10,000"),
        ({"words": []}, "word"),
        ({"words": words(8, 8)}, "add 2 words"),
        ({"words": words(8, 8, 8, 8) * 2}, "<b>0"),
        ({"words": [words(8)[0] | {"picture": "../x"}]}, "does not have"),
    ],
)
def test_a_deck_that_cannot_be_played_opens_no_room(options, cause):
    store = MemoryStore()
    opening = opened(open_lobby(store, Random(0)), trading(**options), KEY, 0)
    assert cause in opening["refusal"]["message"]
    assert store.journals == {}


@pytest.mark.parametrize(
    ("copies", "most"),
    [([8] * 2_000, WORDS_DEALT_FROM), ([100] * 2_000, WORDS_DEALT_FROM), ([1] * 1_999 + [20], 201)],
    ids=["usual", "thick", "one full stack"],
)
def test_the_dealer_and_the_journal_get_only_part_of_a_large_deck(copies, most, monkeypatch):
    sizes, choose = [], dealing.choose_words
    monkeypatch.setattr(dealing, "choose_words", lambda deck, *a, **k: sizes.append(len(deck)) or choose(deck, *a, **k))
    device = Device(trading(23, hand=6, words=words(*copies), multipliers=[{"alike": 6, "factor": 1_000}]))
    kept = WORDS_KEPT if copies[0] > 1 else MOST_HELD + SPARE_CARDS + 1
    assert (len(device.journal[0]["fact"]["setup"]["words"]), max(sizes)) == (kept, most)
    first = cards(device)
    assert (device.send("finish"), device.send("again")) == (None, None)
    assert cards(device).keys() != first.keys()
