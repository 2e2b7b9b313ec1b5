import json
from collections import Counter
from hashlib import sha256
from itertools import chain, pairwise

import pytest

from swapfish import BadInput, trading
from swapfish.games.trading.link import class_link, lesson_link, table
from swapfish.games.trading.settings import TradingSettings
from swapfish.words.dialogues import Dialogue
from swapfish.words.packs import PACKS, pack
from swapfish.words.planner import Lesson
from swapfish.words.word import Word
from tests.cli.running import swapfish

SITE = "https://example.org/games/"
# Words that no pack has, so that each is spelled out.
OWN = (
    "thermometer 温度計, microscope 顕微鏡, test tube 試験管, magnet 磁石, battery 電池, volcano 火山, fossil 化石, "
    "skeleton がい骨, telescope 望遠鏡, satellite 人工衛星, compass 方位磁針, beaker ビーカー, pendulum ふりこ, "
    "lever てこ, tadpole おたまじゃくし, seedling なえ, crystal 結晶, shadow かげ, pulley かっ車, circuit 回路"
)


def link_by_command(*flags):
    status, out, _ = swapfish("link", "trading", "--site", SITE, "--json", *flags)
    assert status == 0
    return json.loads(out)


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_for_forty_takes_at_most_300_characters(name):
    # "___, please." begins with the word, and so changes it most.
    for dialogue in None, Dialogue("please"):
        made = lesson_link(TradingSettings(pack=name, hints="ja", dialogue=dialogue), 40, absent=[7], teams=6)
        assert len(made.at(SITE).removeprefix(SITE)) <= 300


def test_twenty_own_words_with_hints_take_at_most_800_characters():
    words = tuple(
        Word(word, f"a {word}", None, hint) for word, _, hint in (each.rpartition(" ") for each in OWN.split(", "))
    )
    made = lesson_link(TradingSettings(words=words), 40)
    assert len(made.plan.words) == 20
    assert len(made.at(SITE).removeprefix(SITE)) <= 800


def test_the_command_prints_the_link_of_the_dealers_deal():
    flags = "--students", 30, "--pack", "jobs", "--hand", 5, "--copies", 9, "--seed", 4
    dealt, printed = json.loads(swapfish("deal", "--json", *flags)[1]), link_by_command(*flags)
    assert printed["link"].startswith(f"{SITE}class/#1")
    assert printed["rounds"][0]["values"] == dealt["values"]
    assert swapfish("link", "trading", "--site", f"{SITE}index.html#/lessons", *flags)[1] == printed["link"] + "\n"
    others = ("--seed", 5), ("--dialogue", "please"), ("--occasion", "5B"), ("--absent", "3, 17"), ("--teams", 4)
    assert len({printed["link"], *(link_by_command(*flags, *each)["link"] for each in others)}) == 1 + len(others)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--site", "example.org"), "--site must be an address"),
        (("--absent", "31"), "no pupil number 31 in a class of 30"),
        (("--absent", "Ann"), "--absent takes pupils' numbers"),
        (("--students", 2, "--absent", "1"), "at least 2 pupils"),
        (("--students", 201), "at most 200 pupils"),
        (("--students", -1), "at least 2 pupils"),
        (("--teams", 13), "12"),
    ],
)
def test_the_command_names_what_is_wrong(flags, cause):
    status, out, err = swapfish("link", "trading", "--site", SITE, "--students", 30, "--pack", "food", *flags)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(("pupils", "hand"), [(6, 4), (23, 3), (35, 4), (40, 5), (31, 6)])
def test_every_round_is_a_new_and_legal_deal_of_the_same_cards(pupils, hand):
    made = lesson_link(TradingSettings(hand=hand), pupils, absent=[2], seed=pupils)
    deck, rules = Counter({each.word: each.copies for each in made.plan.words}), made.plan.game.rules
    for played in made.rounds:
        assert list(played.hands) == [1, *range(3, pupils + 1)]
        assert Counter(chain(played.leftover, *played.hands.values())) == deck
        assert played.values == {word: 1 + played.leftover.count(word) for word in deck}
        assert list(played.spare_hands)[:1] == [pupils + 1]
        assert Counter(chain(*played.spare_hands.values())) <= Counter(played.leftover)
        for cards in (played.hands | played.spare_hands).values():
            assert len(cards) == hand
            assert max(Counter(cards).values()) <= 2
        collectable = [word for word in deck if deck[word] - played.leftover.count(word) >= hand]
        full = min(trading.tally([word] * hand, played.values, rules).score for word in collectable)
        assert hand == 3 or full > sum(sorted(played.values.values())[-hand:])
    assert len({tuple(played.values.values()) for played in made.rounds[:5]}) == 5
    for before, after in pairwise(made.rounds[:5]):
        assert sum(before.hands[number] == cards for number, cards in after.hands.items()) <= pupils // 3


def test_a_deck_that_is_used_up_still_has_its_rounds():
    used_up = class_link(Lesson(pack("food")[:20], 40, 1))
    assert {value for played in used_up.rounds for value in played.values.values()} == {1}
    assert used_up.rounds[0].spare_hands == {}
    assert used_up.rounds[0].hands != used_up.rounds[1].hands


@pytest.mark.parametrize(("photos", "picture"), [("pictures", "red-apple"), ("text", None)])
def test_a_photo_becomes_a_picture_or_text(photos, picture):
    words = Word("apple", "an apple", "photo-" + "a" * 32), Word("Rex", "Rex", "photo-" + "b" * 32), *pack("jobs")[:3]
    made = lesson_link(TradingSettings(words=words), 8, photos=photos)
    assert made.photos == ("apple", "Rex")
    assert [each.picture for each in made.plan.words[:2]] == [picture, None]


def test_a_lesson_too_long_for_a_qr_code_is_refused():
    words = tuple(Word(f"word {n}", "a word", None, "語" * 200) for n in range(20))
    with pytest.raises(BadInput, match="at most 2,800 characters"):
        lesson_link(TradingSettings(words=words), 40)


def test_the_table_only_grows_and_covers_the_packs():
    released = json.dumps(table.rows()[:900]).encode()
    assert sha256(released).hexdigest()[:16] == "d3301a27f1874ad6", "links name these rows: add rows, and change none"
    assert table.missing_lines() == [], "run python -m scripts.link_table"
