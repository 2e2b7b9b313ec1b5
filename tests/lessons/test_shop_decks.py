from collections import Counter

import pytest

from swapfish.games.gofish.boxes import BOXES
from swapfish.gofish.levels import LEVELS


def sorting(teacher, preset, box, pupils=24, **setup):
    teacher.switch(pupils, "go-fish", preset=preset, **setup)
    return teacher.settle(deck=box)["pond"]["sorting"]


def taken_out(sorted_out):
    return {face["name"]: face["take_out"] for face in sorted_out["faces"] if face["take_out"]}


def test_the_decks_are_those_in_the_shops():
    assert {box: sum(face.copies for face in faces) for box, faces in BOXES.items()} == {
        "standard": 54,
        "uno": 108,
        "rook": 57,
    }


@pytest.mark.parametrize(
    ("box", "out"),
    [
        ("standard", {"10": 4, "J": 4, "Q": 4, "K": 4, "joker": 2}),
        ("uno", {"0": 4, "action": 24, "wild": 8}),
        ("rook", {"bird": 1}),
    ],
)
def test_each_preset_is_its_own_deck_with_the_unused_cards_out(teacher, box, out):
    found = teacher.switch(24, "go-fish", preset=box)["pond"]["sorting"]
    assert (found["box"], found["decks"], taken_out(found), found["tables"]) == (box, 1, out, [4] * 6)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("box", BOXES)
def test_only_a_levels_own_cards_are_kept_and_they_fill_every_hand(teacher, level, box):
    teacher.switch(23, "go-fish", preset=level)
    view = teacher.settle(deck=box)
    if (level, box) == ("pairs-to-20", "uno"):
        assert view["problem"]["code"] == "no-set"
        return
    if (level, box) == ("pairs-to-18", "uno"):
        assert "has only the number 9 for this level" in view["problem"]["message"]
        return
    found = view["pond"]["sorting"]
    kept = Counter({face["value"]: face["keep"] for face in found["faces"] if face["keep"]})
    if box == "uno" and 11 < LEVELS[level].target < 20 and LEVELS[level].pairs:
        assert set(kept) == set(range(LEVELS[level].target - 9, 10))
    elif level == "pairs-to-20":
        assert kept == dict.fromkeys(range(7, 14) if box == "standard" else range(6, 15), 4)
    else:
        assert kept <= Counter(LEVELS[level].deck)
        assert set(LEVELS[level].deck) - set(kept) == set(found["lacking"])
    assert kept.total() == found["cards"] >= 6 * max(found["tables"])
    assert sum(found["tables"]) == 23


def test_a_level_that_one_deck_cannot_deal_takes_two(teacher):
    found = sorting(teacher, "pairs-to-5", "standard")
    assert (found["decks"], found["cards"], found["wanted"]) == (2, 32, 36)


def test_tens_stand_for_zeros_and_court_cards_for_the_teens(teacher):
    assert {"name": "10", "value": 0, "keep": 4, "take_out": 0} in sorting(teacher, "two-digit", "standard")["faces"]
    found = sorting(teacher, "rook", "standard")
    assert {"name": "Q", "value": 12, "keep": 4, "take_out": 0} in found["faces"]
    assert found["lacking"] == [14]


def test_a_small_deck_seats_smaller_tables_and_nobody_alone(teacher):
    assert sorting(teacher, "standard", "uno", 7, deck={"highest": 9, "copies": 2})["tables"] == [3, 2, 2]


def test_the_demonstration_has_the_rooms_rules_and_open_hands(teacher):
    pond = teacher.switch(24, "go-fish", preset="rook", target=12, max_set=2)["pond"]
    shown = pond["demonstration"]
    assert (shown["target"], shown["max_set"], shown["open_hands"], len(shown["players"])) == (12, 2, True, 2)
    assert pond["rules"] == {"target": 12, "max_set": 2, "sums": "add"}
