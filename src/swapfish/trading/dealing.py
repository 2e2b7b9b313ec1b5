"""The dealer: the leftovers, which set the values, and then hands with no three alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from swapfish.core.arguments import check_kind, listed, whole
from swapfish.core.chance import Seed, generator, shuffled
from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Code, Reason
from swapfish.trading.deck import FEWEST_LEFTOVER, Deck, advice_for, check_deck, choose_words, dealable, deck_of
from swapfish.trading.engine import Game
from swapfish.trading.rules import (
    LARGEST_HAND,
    MOST_ALIKE_DEALT,
    MOST_STUDENTS,
    MULTIPLIERS,
    SMALLEST_HAND,
    Rules,
    check_multipliers,
    check_words,
    most_alike,
)
from swapfish.trading.scoring import values_of

# How the dealer tries for balanced values: so many times, with the leftovers spread evenly or not, and few or not.
# Chance comes first. Spreading brings the values closest together, and fewer leftovers lower the dearest.
REDEALS = ((100, False, False), (20, True, False), (20, True, True))
BALANCED_FROM = 4

Teams = int | Iterable[Iterable[int]]
Choose = Callable[..., Deck]


def deal(
    words: Iterable[str] | Mapping[str, int],
    students: int,
    *,
    hand: int = 4,
    copies: int = 8,
    multipliers: Mapping[int, int] | None = None,
    teams: int | Iterable[Iterable[int]] = (),
    seed: Seed = None,
) -> Game:
    """Deal to a class from a list of words, or from a mapping of each word to its copies.

    `multipliers` changes the defaults that it names. `teams` is a number of teams, or each team's seats.
    Raises `BadInput`, with what would mend it, if the deck cannot make a game.
    """
    return _deal(words, students, hand, copies, multipliers, teams, seed, choose_words)


def deal_all(deck: Deck, students: int, hand: int, multipliers: Mapping[int, int], teams: Teams, rng: Random) -> Game:
    """As `deal`, from stacks that have been chosen already: none is taken out."""
    return _deal(deck, students, hand, 1, multipliers, teams, rng, lambda whole_deck, *_, **__: whole_deck)


def _deal(
    words: Iterable[str] | Mapping[str, int],
    students: int,
    hand: int,
    copies: int,
    multipliers: Mapping[int, int] | None,
    teams: Teams,
    seed: Seed,
    choose: Choose,
) -> Game:
    if not SMALLEST_HAND <= whole(hand, "hand") <= LARGEST_HAND:
        raise BadInput(Reason.HAND, least=SMALLEST_HAND, most=LARGEST_HAND, hand=hand)
    if not 2 <= whole(students, "students") <= MOST_STUDENTS:
        raise BadInput(Reason.STUDENTS, most=MOST_STUDENTS, students=students)
    changed = {} if multipliers is None else multipliers
    check_multipliers(changed)
    rules = Rules(hand, {alike: factor for alike, factor in MULTIPLIERS.items() if alike <= hand} | {**changed})
    sides = _count_off(students, teams) if isinstance(teams, int) else teams
    deck = deck_of(words, copies)
    check_deck(deck, students, rules)
    rng = generator(seed)
    chosen, leftover = _balanced_leftover(deck, students, rules, rng, choose)
    hands = _hands(Counter(chosen) - leftover, students, rng)
    game = Game.from_hands(rules, hands, leftover.elements(), sides)
    return with_warnings(game, _warnings(deck, chosen, students, rules))


def with_warnings(game: Game, warnings: Iterable[Problem]) -> Game:
    problems = tuple(warnings)
    return replace(game, warnings=tuple(each.message for each in problems), warning_problems=problems)


def late_hand(game: Game, *, seed: Seed = None) -> tuple[str, ...]:
    """A legal hand for `Join`: from the leftovers first, then new copies of the cheapest words."""
    check_kind(game, Game, "the game", "a trading.Game")
    rng = generator(seed)
    cheapest_first = sorted(shuffled(game.values, rng), key=game.values.__getitem__)
    hand: list[str] = []
    for word in *shuffled(game.leftover, rng), *cheapest_first * MOST_ALIKE_DEALT:
        if len(hand) < game.rules.hand and hand.count(word) < MOST_ALIKE_DEALT:
            hand.append(word)
    if len(hand) < game.rules.hand:
        raise BadInput(Reason.NO_LATE_HAND, count=len(game.values))
    return tuple(sorted(hand))


def mend_hand(hand: Sequence[str], leftover: Sequence[str], *, seed: Seed = None) -> tuple[list[str], list[str]]:
    """For real cards: exchange a third card alike with the leftovers. Returns the new hand and leftovers."""
    cards, spare = list(listed(hand, "a hand")), shuffled(listed(leftover, "leftover"), generator(seed))
    check_words(cards + spare)
    while most_alike(cards) > MOST_ALIKE_DEALT:
        third = max(cards, key=cards.count)
        other = next((word for word in spare if cards.count(word) < MOST_ALIKE_DEALT), None)
        if other is None:
            raise BadInput(
                Code.CANNOT_MEND, f"no leftover can replace a third {third!r}: exchange it with another pupil"
            )
        _exchange(cards, third, spare, other)
    return sorted(cards), sorted(spare)


def _balanced_leftover(
    deck: Deck, students: int, rules: Rules, rng: Random, choose: Choose
) -> tuple[Deck, Counter[str]]:
    """Deal again until a full hand of the cheapest word beats one each of the dearest."""
    factors_needed = []
    for chosen, leftover in _redeals(deck, students, rules.hand, rng, choose):
        values = values_of(chosen, leftover.elements())
        collectable = [values[word] for word in chosen if chosen[word] - leftover[word] >= rules.hand]
        if not collectable:
            continue
        dearest = sum(sorted(values.values())[-rules.hand :]) * rules.multiplier(1)
        factors_needed.append(dearest // (min(collectable) * rules.hand) + 1)
        if rules.hand < BALANCED_FROM or rules.multiplier(rules.hand) >= factors_needed[-1]:
            return chosen, leftover
    raise BadInput(Reason.UNBALANCED, factor=rules.multiplier(rules.hand), hand=rules.hand, needed=min(factors_needed))


def _redeals(deck: Deck, students: int, hand: int, rng: Random, choose: Choose) -> Iterator[tuple[Deck, Counter[str]]]:
    for times, evenly, lean in REDEALS:
        for attempt in range(times):
            if attempt % 10 == 0:
                chosen = choose(deck, students, hand, rng, lean=lean)
            yield chosen, _leftover(chosen, students, hand, rng, evenly=evenly)


def _leftover(deck: Deck, students: int, hand: int, rng: Random, *, evenly: bool) -> Counter[str]:
    in_play = Counter({word: dealable(copies, students) for word, copies in deck.items()})
    pile = shuffled(in_play.elements(), rng)
    if evenly:
        # Whatever else is left over, one word keeps a full hand in play.
        keep = next(word for word in pile if in_play[word] >= hand)
        level = Counter(deck) - in_play
        ranks = []
        for word in pile:
            level[word] += 1
            ranks.append((word == keep and deck[word] - level[word] < hand, level[word]))
        pile = [pile[place] for place in sorted(range(len(pile)), key=ranks.__getitem__, reverse=True)]
    return Counter(deck) - Counter(pile[: students * hand])


def _hands(cards: Counter[str], students: int, rng: Random) -> list[list[str]]:
    pile = shuffled(cards.elements(), rng)
    hands = [pile[seat::students] for seat in range(students)]
    # No word has more than two copies a pupil, so such an exchange always exists, and each one mends something.
    while crowded := next((hand for hand in hands if most_alike(hand) > MOST_ALIKE_DEALT), None):
        third = max(crowded, key=crowded.count)
        other = rng.choice([hand for hand in hands if hand.count(third) < MOST_ALIKE_DEALT])
        back = rng.choice([word for word in other if other.count(word) > crowded.count(word)])
        _exchange(crowded, third, other, back)
    return hands


def _exchange(hand: list[str], card: str, other: list[str], back: str) -> None:
    hand[hand.index(card)] = back
    other[other.index(back)] = card


def _count_off(students: int, teams: int) -> list[range]:
    if not 0 <= whole(teams, "teams") <= students:
        raise BadInput(Reason.TEAMS, students=students, teams=teams)
    return [range(first, students, teams) for first in range(teams)]


def _warnings(deck: Deck, chosen: Deck, students: int, rules: Rules) -> Iterator[Problem]:
    leftover = sum(chosen.values()) - students * rules.hand
    if rules.hand == SMALLEST_HAND:
        yield Problem.of(Reason.HANDS_OF_THREE)
    if leftover < FEWEST_LEFTOVER:
        # If words were taken out, the stacks are too thick to leave about ten, and more of them would not help.
        advice = advice_for(deck, students, rules.hand) if chosen == deck else Problem.of(Reason.USE_FEWER_COPIES)
        yield Problem.of(Reason.FEW_LEFTOVER if leftover else Reason.NO_LEFTOVER, count=leftover, advice=advice)
    for more in range(2, rules.hand + 1):
        if (high := rules.multiplier(more - 1)) > (low := rules.multiplier(more)):
            yield Problem.of(Reason.FALLING_MULTIPLIERS, fewer=more - 1, high=high, more=more, low=low)
            break
