"""The stated model of trading: each round, pupils pair off at random, and a pair makes at most one swap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from types import MappingProxyType

from swapfish import trading
from swapfish.trading.situation import Hand, Situation, Strategy

# A linear congruential generator (Knuth's MMIX), which the fast engine repeats so that both play the same games.
MULTIPLIER, INCREMENT = 6364136223846793005, 1442695040888963407
# One draw a pair tosses the coin and breaks ties, so a change of strategy never changes who meets whom.
LUCK = 2 * 720_720


class Dice:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * MULTIPLIER + INCREMENT) & 0xFFFF_FFFF_FFFF_FFFF
        return (self.state >> 32) * limit >> 32


@dataclass(frozen=True, slots=True)
class Option:
    """A swap that a pair would make, and what the first and the second of them gain by it."""

    gives: Hand
    gets: Hand
    gains: tuple[float, float]


def pair_off(students: int, dice: Dice) -> list[tuple[int, int, int]]:
    """The pairs of one round, each with its luck. In an odd class one pupil sits out."""
    order = list(range(students))
    for place in range(students - 1, 0, -1):
        other = dice.below(place + 1)
        order[place], order[other] = order[other], order[place]
    return [(order[place], order[place + 1], dice.below(LUCK)) for place in range(0, students - 1, 2)]


def options(
    hands: tuple[Hand, Hand], strategies: tuple[Strategy, Strategy], situation: Situation, cards: int, teammates: bool
) -> list[Option]:
    """The swaps of up to so many cards that both strictly prefer. Teammates go by the sum of their gains."""
    first, second = strategies
    mine, theirs = first(hands[0], situation), second(hands[1], situation)
    found = []
    for size in range(1, cards + 1):
        for gives, kept in _splits(hands[0], size):
            for gets, left in _splits(hands[1], size):
                if gives == gets or (size > 1 and not set(gives).isdisjoint(gets)):
                    continue
                gain = first(tuple(sorted(kept + gets)), situation) - mine
                if gain > 0 or teammates:
                    other = second(tuple(sorted(left + gives)), situation) - theirs
                    if teammates:
                        gain = other = gain + other
                    if other > 0:
                        found.append(Option(gives, gets, (gain, other)))
    return found


def pick(found: Sequence[Option], luck: int) -> Option:
    """The winner of the toss takes the swap that they like best, or any of the best."""
    tie, picker = divmod(luck, 2)
    most = max(option.gains[picker] for option in found)
    best = [option for option in found if option.gains[picker] == most]
    return best[tie % len(best)]


def swapped(hand: Hand, gives: Hand, gets: Hand) -> Hand:
    cards = [*hand, *gets]
    for card in gives:
        cards.remove(card)
    return tuple(sorted(cards))


class Floor:
    """A class in the middle of trading."""

    def __init__(self, deal: trading.Game, strategies: Sequence[Strategy], dice: Dice, cards: int = 1) -> None:
        self.deal, self.strategies, self.dice, self.cards = deal, strategies, dice, cards
        self.hands = list(deal.hands)
        self._team = {seat: number for number, team in enumerate(deal.teams) for seat in team}

    def situation(self, rounds_left: int) -> Situation:
        return Situation(MappingProxyType(self.deal.values), self.deal.rules, len(self.hands), rounds_left)

    def play(self, rounds: int) -> Iterator[list[trading.Swap]]:
        """Each round's swaps."""
        for left in reversed(range(rounds)):
            situation = self.situation(left)
            swaps = (self.meet(*pair, situation) for pair in pair_off(len(self.hands), self.dice))
            yield [swap for swap in swaps if swap]

    def meet(self, seat: int, partner: int, luck: int, situation: Situation) -> trading.Swap | None:
        teammates = seat in self._team and self._team[seat] == self._team.get(partner)
        hands, strategies = (self.hands[seat], self.hands[partner]), (self.strategies[seat], self.strategies[partner])
        found = options(hands, strategies, situation, self.cards, teammates)
        if not found:
            return None
        chosen = pick(found, luck)
        return self.swap(seat, partner, chosen.gives, chosen.gets)

    def swap(self, seat: int, partner: int, gives: Hand, gets: Hand) -> trading.Swap:
        self.hands[seat] = swapped(self.hands[seat], gives, gets)
        self.hands[partner] = swapped(self.hands[partner], gets, gives)
        return trading.Swap(seat, partner, gives, gets)

    def score(self, seat: int) -> int:
        return trading.tally(self.hands[seat], self.deal.values, self.deal.rules).score


@lru_cache(maxsize=4096)
def _splits(hand: Hand, size: int) -> tuple[tuple[Hand, Hand], ...]:
    """Each different way to give so many cards, with the cards that stay."""
    return tuple((gives, swapped(hand, gives, ())) for gives in dict.fromkeys(combinations(hand, size)))
