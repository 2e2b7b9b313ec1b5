"""The pupil's page reads what Python writes, and nothing else."""

import json
from pathlib import Path
from random import Random
from zlib import crc32

from swapfish.games.trading.link import lesson_link
from swapfish.games.trading.link.digits import BASE, CHECK_DIGITS, DIGITS, Writer
from swapfish.games.trading.settings import TradingSettings
from swapfish.words.dialogues import DIALOGUES, Dialogue, DialogueLines
from swapfish.words.packs import PACKS
from swapfish.words.planner import Multiplier
from tests.class_link.reading import ODD_WORDS, meant, read
from tests.cli.running import swapfish

OWN_LINES = DialogueLines("thing", "¿Qué?", "Can I have a ___?", "___? Take it!", "No $& way", "The ___ is gone.")
FAULTS = {"missing", "cut", "mistyped", "tooLong", "later"}
GOOD = lesson_link(TradingSettings(words=ODD_WORDS[:5]), 6, absent=[2], teams=2).fragment


def sealed(version, body):
    start = version + DIGITS[len(body) // BASE] + DIGITS[len(body) % BASE] + body
    return start + "".join(DIGITS[crc32(start.encode()) // BASE**place % BASE] for place in range(CHECK_DIGITS))[::-1]


def test_the_page_reads_what_python_meant():
    rng, dialogues = Random(1), [*map(Dialogue, DIALOGUES), Dialogue("please", OWN_LINES)]
    packs = rng.sample(sorted(PACKS), 20)
    lessons = [
        *(TradingSettings(pack=name, hints=rng.choice([None, "ja", "es"]), hand=rng.randint(3, 6)) for name in packs),
        *(TradingSettings(words=ODD_WORDS, dialogue=each) for each in dialogues),
        *(TradingSettings(pack="sports", dialogue=each, multipliers=(Multiplier(4, 10_000),)) for each in dialogues),
    ]
    fragments, expected = [], []
    for settings, pupils in zip(lessons, [200, *(rng.randint(6, 40) for _ in lessons[1:])], strict=True):
        absent = rng.sample(range(1, pupils + 1), rng.randrange(3))
        made = lesson_link(settings, pupils, absent=absent, seed=rng.randrange(99), teams=rng.randrange(13))
        fragments.append(made.fragment)
        expected.append(meant(made, settings.spoken_dialogue, pupils))
    for found, wanted in zip(read(fragments), expected, strict=True):
        assert found == wanted


def test_pupil_n_holds_hand_n_minus_1_of_the_deal_command():
    flags = "--students", 40, "--pack", "food", "--seed", 9, "--json"
    link = json.loads(swapfish("link", "trading", "--site", "http://school", *flags)[1])["link"]
    hands = read([link.partition("#")[2]])[0]["rounds"][0]["hands"]
    dealt = json.loads(swapfish("deal", *flags)[1])["hands"]
    assert [hands[str(number)] for number in range(1, 41)] == [sorted(hand) for hand in dealt]


def test_links_that_were_given_out_keep_their_meaning():
    """Never edit format-1.json."""
    given = json.loads(Path(__file__).with_name("format-1.json").read_bytes())
    for found, wanted in zip(read(list(given)), given.values(), strict=True):
        assert found | {"rounds": [found["rounds"][at] for at in (0, 1, 4, 19)]} == wanted


def test_a_link_that_is_cut_or_mistyped_anywhere_is_refused():
    cut = [GOOD[:length] for length in range(1, len(GOOD))]
    assert set(read(cut)) == {"cut"}
    places = range(len(GOOD))
    mistyped = [GOOD[:at] + DIGITS[DIGITS.index(GOOD[at]) - 1] + GOOD[at + 1 :] for at in places]
    mistyped += [GOOD[:at] + slip + GOOD[at + skipped :] for at in places for slip, skipped in (("", 1), ("_", 0))]
    assert set(read([*mistyped, GOOD + "x", GOOD.lower()])) == {"cut", "mistyped"}


def test_each_fault_has_its_name_and_punctuation_after_a_link_is_none():
    later_words = Writer()
    for chosen, among in (0, 2**24), (2, 201), (0, 2), (0, 2), (0, 4), (0, 2**3):
        later_words.choice(chosen, among)
    later_words.count(10)
    later_words.choice(2**20 - 1, 2**20)
    faults = {
        "": "missing",
        "1" * 2_801: "tooLong",
        "%" * 1_000_000: "tooLong",
        sealed("2", GOOD[3:-5]): "later",
        later_words.sealed(1): "later",
        sealed("0", GOOD[3:-5]): "mistyped",
        "/lessons": "mistyped",
    }
    whole, *found = read([GOOD, *faults, f"{GOOD}).", f"{GOOD}%E3%80%82"])
    assert found == [*faults.values(), whole, whole]


def test_any_contents_with_a_right_checksum_are_refused_or_can_be_played():
    rng, body = Random(2), GOOD[3:-5]

    def spoiled():
        at = rng.randrange(len(body))
        return body[:at] + "".join(rng.choices(DIGITS, k=rng.randint(0, 2))) + body[at + rng.randint(0, 2) :]

    noise = ("".join(rng.choices(rng.choice([DIGITS, "0", "z", "01"]), k=rng.randrange(2_790))) for _ in range(150))
    links = read([sealed("1", each) for each in (*noise, *(spoiled() for _ in range(1_000)))])
    assert {"mistyped", "later"} <= {each for each in links if isinstance(each, str)} <= FAULTS
    playable = [each for each in links if isinstance(each, dict)]
    assert len(playable) > 20
    for link in playable:
        for played in link["rounds"]:
            assert len(played["hands"]) >= 2
            for hand in played["hands"].values():
                assert len(hand) == len(link["multipliers"])
                assert set(hand) <= set(played["values"])
