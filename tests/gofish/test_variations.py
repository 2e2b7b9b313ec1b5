"""`plus-minus` and `two-digit`: the search against brute force, the deal, and whole games."""

from collections import Counter
from functools import cache
from itertools import permutations, product
from random import Random

import pytest

from swapfish import End, Refused
from swapfish.gofish import PRESETS, Game, Lay, Rules, best_sets, deal, find_set, play_out
from swapfish.gofish.levels import LEVELS
from swapfish.gofish.sums import cards_of, completing, every_set, holds_set
from swapfish.records import Record
from tests.core.refusals import bad_input
from tests.gofish.tables import QUICK

each_kind = pytest.mark.parametrize(("sums", "max_set"), list(product(["plus-minus", "two-digit"], range(2, 7))))


@cache
def totals(cards, sums, terms=0):
    """By brute force: what all of these cards can make, taken a term at a time."""
    if not cards:
        return {0} if terms >= 2 else set()
    found = set()
    for width in (1, 2) if sums == "two-digit" else (1,):
        for places in permutations(range(len(cards)), width):
            if 0 in places and cards[places[0]]:
                number = int("".join(str(cards[place]) for place in places))
                rest = totals(tuple(card for at, card in enumerate(cards) if at not in places), sums, min(2, terms + 1))
                found |= {total + sign * number for total in rest for sign in (1, -1)}
    return found


def groups(hand, rules):
    picks = product(*([(), (card,)] for card in sorted(hand)))
    some = {sum(pick, ()) for pick in picks}
    return {group for group in some if len(group) <= rules.max_set and rules.target in totals(group, rules.sums)}


def most_sets(hand, rules):
    """How many sets, and minus the fewest cards that they need."""
    rests = ((group, list((Counter(hand) - Counter(group)).elements())) for group in groups(hand, rules))
    found = ((most_sets(rest, rules), len(group)) for group, rest in rests)
    return max(((sets + 1, cards - size) for (sets, cards), size in found), default=(0, 0))


def hands(sums, max_set):
    rng = Random(f"{sums} {max_set}")
    values, targets = ([0, *range(10)], [12, 60, 130, 300]) if sums == "two-digit" else (range(17), [8, 20, 45])
    for _ in range(120):
        yield rng.choices(values, k=rng.randint(0, 7)), Rules(rng.randint(2, rng.choice(targets)), max_set, sums)


def used(terms, rules):
    assert sum(terms) == rules.target
    return tuple(sorted(cards_of(terms, rules)))


@each_kind
def test_the_search_finds_just_the_sets_that_there_are(sums, max_set):
    for hand, rules in hands(sums, max_set):
        expected, found = groups(hand, rules), find_set(hand, rules)
        assert holds_set(hand, rules) == bool(expected), (hand, rules)
        assert (found and used(found, rules)) in (expected or {None}), (hand, rules)
        assert sorted(used(terms, rules) for terms in every_set(hand, rules)) == sorted(expected), (hand, rules)


@each_kind
def test_the_best_sets_are_the_most_with_the_fewest_cards(sums, max_set):
    for hand, rules in hands(sums, max_set):
        best = [used(terms, rules) for terms in best_sets(hand, rules)]
        assert Counter(sum(best, ())) <= Counter(hand)
        assert (len(best), -sum(map(len, best))) == most_sets(hand, rules), (hand, rules)


@each_kind
def test_a_completing_card_is_part_of_a_set_with_the_hand(sums, max_set):
    values = range(10 if sums == "two-digit" else 24)
    for hand, rules in hands(sums, max_set):
        wanted = [card for card in values if any(card in group for group in groups([*hand[:5], card], rules))]
        assert completing(hand[:5], values, rules) == wanted, (hand, rules)


@pytest.mark.parametrize(
    ("terms", "code", "reason"),
    [
        ([47, 8, 5], "wrong-sum", r"47 \+ 8 \+ 5 = 60, not 50"),
        ([48, -5], "wrong-sum", "48 - 5 = 43, not 50"),
        ([55, -5], "not-held", "another 5"),
        ([104, -54], "too-many-digits", "99 at most"),
        ([50], "too-few-cards", "2 numbers"),
        ([50, 0], "zero", "ones digit"),
        ([47, 8, -4, -1], "too-many-cards", "at most 4 cards here, not 5"),
    ],
)
def test_a_wrong_two_digit_lay_is_refused_with_its_reason(terms, code, reason):
    with pytest.raises(Refused, match=reason) as caught:
        Game.from_hands(Rules(50, 4, "two-digit"), [[4, 7, 8, 5, 0, 1], [2]]).play(Lay(0, terms))
    assert caught.value.code == code


def test_the_cards_of_a_laid_number_are_no_longer_unseen():
    game = Game.from_hands(Rules(50, 4, "two-digit"), [[4, 7, 8, 5, 1], [2]], [4]).after(Lay(0, [47, 8, -5]))
    assert game.view(1).unseen == {1: 1, 4: 1}


@pytest.mark.parametrize("max_set", [None, 7])
def test_a_variation_needs_a_size_limit(max_set):
    with bad_input("max-set", "from 2 to 6"):
        Rules(15, max_set, "plus-minus")


def test_each_variation_brings_its_defaults():
    digits, signs = deal(sums="two-digit").view(None), deal("standard", sums="plus-minus").view(None)
    assert (digits.rules, Counter(digits.deck)) == (Rules(50, 4, "two-digit"), dict.fromkeys(range(10), 4))
    assert (signs.rules, signs.deck) == (Rules(10, 3, "plus-minus"), PRESETS["standard"].deck)


def test_high_cards_stay_in_when_they_can_be_subtracted_from():
    assert deal(sums="plus-minus", target=5, deck=list(range(9)) * 2).view(None).values == tuple(range(1, 9))


def test_a_variation_with_no_set_is_refused_with_a_way_out():
    with bad_input("no-set", "no 3 cards or fewer in this deck make 150: .*allow larger sets, or choose .* 18"):
        deal("two-digit", target=150, max_set=3)


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_a_ready_level_seats_five_with_its_whole_deck(level):
    view = deal(level.name, players=5).view(None)
    assert (view.rules, view.deck) == (level.rules, level.deck)


@pytest.mark.parametrize("seed", range(48))
def test_any_table_reaches_the_rules_own_end_and_its_record_replays(seed):
    rng, sums = Random(seed), ["plus-minus", "two-digit"][seed % 2]
    players = rng.randint(2, 5)
    levels = rng.choices(QUICK, k=players) if seed % 3 else [QUICK[seed // 6 % len(QUICK)]] * players
    target, max_set = rng.choice([(None, None), (None, None), (12, 2), (37, 3), (60, 6)])
    game = deal(players=players, sums=sums, target=target, max_set=max_set, seed=rng)
    end, moves = play_out(game, levels, seed=rng)
    assert End() not in moves
    assert (end.stock, find_set(sum(end.hands, ()), end.rules)) == ((), None)
    assert Record.from_json(Record(game, moves).to_json()).replay().game == end
