from collections import Counter

import pytest

from swapfish import End
from swapfish.trading import Join, Joined, Rules, Swap, Swapped, Tally, deal, late_hand, tally
from tests.core.refusals import bad_input, refused
from tests.trading.classes import WORDS, class_with, shown

VALUES = {"egg": 1, "nut": 1, "pie": 3, "jam": 3, "ham": 3, "tea": 3}
PAIR = class_with("egg egg jam pie | egg jam pie pie", leftover="jam")


def test_a_word_is_worth_1_and_1_more_for_each_copy_left_over():
    assert class_with("egg jam pie", leftover="jam pie pie ham").values == {"egg": 1, "ham": 2, "jam": 2, "pie": 3}


@pytest.mark.parametrize(
    ("hand", "score"),
    [
        ("pie jam ham tea", 12),
        ("pie egg egg egg", 12),
        ("egg egg egg egg", 16),
        ("egg egg pie pie", 8),
        ("egg egg egg", 6),
        ("egg egg egg pie pie", 9 * 2),
        ("egg egg egg egg egg", 5 * 8),
        ("egg egg egg nut nut nut", 6 * 2),
        ("egg egg egg egg egg egg", 6 * 16),
    ],
)
def test_the_largest_group_multiplies_the_whole_hand(hand, score):
    assert tally(hand.split(), VALUES, Rules()).score == score


def test_a_score_is_counted_out_with_the_largest_group_first():
    cards = ("pie", "pie", "pie", "egg")
    assert tally(sorted(cards), VALUES, Rules()) == Tally(cards, (3, 3, 3, 1), 10, alike=3, multiplier=2, score=20)


def test_a_teacher_changes_the_multipliers_that_they_name():
    assert deal(WORDS, 10, multipliers={4: 5}).rules.multipliers == {3: 2, 4: 5}


def test_a_group_with_no_multiplier_of_its_own_takes_the_next_below():
    assert class_with("egg egg egg egg", multipliers={3: 10}).outcome.scores == (40,)


@pytest.mark.parametrize(
    ("gives", "gets", "then"),
    [
        ("pie", "egg", "egg egg egg jam | jam pie pie pie"),
        ("egg egg", "pie pie", "jam pie pie pie | egg egg egg jam"),
        ("egg egg jam pie", "egg jam pie pie", "egg jam pie pie | egg egg jam pie"),
    ],
)
def test_a_swap_is_n_for_n_and_the_class_sees_only_how_many(gives, gets, then):
    game, events = PAIR.play(Swap(0, 1, gives.split(), gets.split()))
    assert (shown(game), events) == (then, (Swapped(0, 1, len(gives.split())),))


@pytest.mark.parametrize(
    ("swap", "code"),
    [
        (Swap(0, 1, ["egg", "egg"], "pie"), "uneven-swap"),
        (Swap(0, 1, [], []), "uneven-swap"),
        (Swap(0, 1, "ham", "pie"), "not-held"),
        (Swap(0, 1, ["egg", "pie"], ["egg", "egg"]), "not-held"),
        (Swap(0, 0, "egg", "pie"), "trade-with-another"),
        (Swap(0, 2, "egg", "pie"), "no-such-seat"),
    ],
)
def test_an_illegal_swap(swap, code):
    with refused(code):
        PAIR.play(swap)


@pytest.mark.parametrize("move", [Swap(0, 1, "pie", "egg"), Join(["egg", "egg", "jam", "pie"]), End()])
def test_nothing_moves_after_the_bell(move):
    with refused("game-over"):
        PAIR.after(End()).play(move)


def test_hands_and_winners_are_shown_only_after_the_bell_and_ties_share_the_win():
    assert (PAIR.view(0).final_hands, PAIR.outcome.winners) == ((), ())
    assert (PAIR.after(End()).view(0).final_hands, PAIR.after(End()).outcome.winners) == (PAIR.hands, (0, 1))


def test_teams_of_unequal_size_are_ranked_by_average_with_totals_shown():
    game = class_with("egg egg egg | egg ham jam | ham jam pie | pie pie ham", teams=[[0], [1, 2, 3]])
    assert not any(team.wins for team in game.team_results)
    results = [(team.total, team.average, team.wins) for team in game.after(End()).team_results]
    assert results == [(6, 6, True), (9, 3, False)]


def test_teams_are_counted_off():
    assert deal(WORDS, 7, teams=3).teams == ((0, 3, 6), (1, 4), (2, 5))
    with bad_input("teams"):
        deal(WORDS, 7, teams=8)


@pytest.mark.parametrize("hand", [3, 4, 5, 6])
def test_late_pupils_get_legal_hands_from_the_leftovers_first_and_values_stay(hand):
    first = game = deal(WORDS, 12, hand=hand, seed=hand)
    for seat in range(12, 20):
        cards, spare = late_hand(game, seed=seat), Counter(game.leftover)
        game, events = game.play(Join(cards))
        assert (events, game.hands[seat], game.values) == ((Joined(seat),), cards, first.values)
        assert len(cards) == hand
        assert max(Counter(cards).values()) <= 2
        assert Counter(game.leftover) == spare - Counter(cards)
        assert Counter(cards) <= spare or all(cards.count(word) == 2 for word in game.leftover)
    assert game.leftover == ()


@pytest.mark.parametrize(
    ("hand", "team", "code"),
    [
        ("egg jam pie", None, "illegal-hand"),
        ("egg egg egg jam", None, "illegal-hand"),
        ("egg egg fig jam", None, "no-such-word"),
        ("egg egg pie pie", None, "leftovers-first"),
        ("egg egg jam pie", 0, "no-such-team"),
    ],
)
def test_an_illegal_late_hand(hand, team, code):
    with refused(code):
        PAIR.play(Join(hand.split(), team))


def test_a_late_pupil_joins_the_smallest_team_unless_one_is_named():
    game, hand = class_with("egg ham jam | egg ham jam | egg ham jam", teams=[[0, 1], [2]]), ["egg", "ham", "jam"]
    assert game.after(Join(hand)).teams == ((0, 1), (2, 3))
    assert game.after(Join(hand, team=0)).teams == ((0, 1, 3), (2,))


def test_a_late_hand_needs_enough_words_and_a_free_seat():
    with bad_input("too-few-words"):
        late_hand(class_with("egg egg egg"))
    with refused("class-full"):
        class_with("|".join(["egg"] * 1_000)).play(Join("egg"))
