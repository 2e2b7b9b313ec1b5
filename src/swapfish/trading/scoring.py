"""Values, scores and team results."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from swapfish.core.arguments import check_kind, listed
from swapfish.core.errors import BadInput
from swapfish.core.game import leaders
from swapfish.core.reasons import Reason
from swapfish.trading.rules import Rules, check_rules, most_alike


@dataclass(frozen=True, slots=True)
class Tally:
    """A hand's score, step by step: `points` add up to `subtotal`, and `alike` cards earn the `multiplier`."""

    cards: tuple[str, ...]
    """The largest group first."""
    points: tuple[int, ...]
    subtotal: int
    alike: int
    multiplier: int
    score: int


@dataclass(frozen=True, slots=True)
class TeamResult:
    """Teams are ranked by average, so that a larger team has no edge. `wins` is false until the bell."""

    seats: tuple[int, ...]
    total: int
    average: float
    wins: bool


def values_of(words: Iterable[str], leftover: Iterable[str]) -> dict[str, int]:
    """A word is worth 1 point, plus 1 for each copy left over."""
    spare = Counter(leftover)
    return {word: 1 + spare[word] for word in sorted({*words, *spare})}


def tally(hand: Iterable[str], values: Mapping[str, int], rules: Rules) -> Tally:
    """Count out any hand, given the value of each word."""
    check_rules(rules)
    check_kind(values, Mapping, "values", "a mapping of each word to its points")
    held = listed(hand, "a hand")
    for word in held:
        if not isinstance(word, str) or word not in values:
            raise BadInput(Reason.NO_VALUE, text=repr(word))
    counts = Counter(held)
    cards = tuple(sorted(counts.elements(), key=lambda word: (-counts[word], word)))
    points = tuple(values[word] for word in cards)
    alike = most_alike(cards)
    multiplier = rules.multiplier(alike)
    return Tally(cards, points, sum(points), alike, multiplier, sum(points) * multiplier)


def rank_teams(teams: Sequence[tuple[int, ...]], scores: Sequence[int], over: bool) -> tuple[TeamResult, ...]:
    totals = [sum(scores[seat] for seat in team) for team in teams]
    averages = [Fraction(total, len(team)) for total, team in zip(totals, teams, strict=True)]
    winners = leaders(averages) if over and teams else ()
    return tuple(TeamResult(team, totals[n], float(averages[n]), n in winners) for n, team in enumerate(teams))
