"""A child's way along the levels, and the game to play next. It chooses a level, and never touches the deal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from swapfish.gofish.levels import LEVELS, Level
from swapfish.gofish.rules import Terms
from swapfish.progress.groups import Member
from swapfish.progress.standing import GamePlayed, Standing

PATIENCE = 3
"""The games at one level after which the path goes on, known or not."""
MOST_WAITING = 3
"""With so many levels waiting to come back, no new one is begun."""
GAP_GAMES, GAP_MS = 3, 2 * 24 * 3_600_000
ENOUGH_SETS = 3
# The big deck is `standard` made longer, and teaches nothing more.
ROUTE = tuple(name for name in LEVELS if name != "uno")

Mark = Literal["new", "begun", "shaky", "known"]
Why = Literal["first", "again", "next", "change", "return", "refresh", "picked", "fixed"]


@dataclass(frozen=True, slots=True)
class Proposal:
    level: str
    why: Why
    animal: str
    """The child for whom it was picked."""
    after: str | None = None
    """The level that is known ("next"), or is left for now ("change")."""
    facts: tuple[Terms, ...] = ()
    """Those of this level that need practice."""


def marks_of(standing: Standing) -> dict[str, Mark]:
    played = set(map(_level_of, standing.games))
    return {name: _mark(level, standing, name in played) for name, level in LEVELS.items()}


def propose(animal: str, standing: Standing, now: int) -> Proposal:
    games = [(name, game.at) for game in standing.games if (name := _level_of(game))]
    if not games:
        return Proposal(ROUTE[0], "first", animal)
    marks, counts, last = marks_of(standing), Counter(name for name, _ in games), games[-1][0]
    latest = {name: (number, at) for number, (name, at) in enumerate(games, start=1)}

    def proposal(name: str, why: Why, after: str | None = None) -> Proposal:
        return Proposal(name, why, animal, after, _to_practice(LEVELS[name], standing))

    # A child who was started further on is not sent back to the beginning.
    start = max((place + 1 for place, name in enumerate(ROUTE) if marks[name] == "known"), default=0)
    ahead = next((name for name in ROUTE[start:] if counts[name] < PATIENCE), None)
    behind = ROUTE[: ROUTE.index(ahead)] if ahead else ROUTE
    waiting = sorted(
        (name for name in behind if counts[name] and _unsettled(name, marks[name])), key=latest.__getitem__
    )

    due = [name for name in waiting if len(games) - latest[name][0] >= GAP_GAMES or now - latest[name][1] >= GAP_MS]
    if len(waiting) >= MOST_WAITING:
        return proposal(waiting[0], "return")
    if due and last not in waiting:  # so that new work comes between two returns
        return proposal(due[0], "return")
    if ahead is None:
        skipped = [name for name in ROUTE if not counts[name]]
        return proposal(skipped[0] if skipped else min(ROUTE, key=latest.__getitem__), "refresh")
    if counts[ahead]:
        return proposal(ahead, "again")
    if not behind:
        return proposal(ahead, "first")
    return proposal(ahead, "next" if marks[behind[-1]] == "known" else "change", behind[-1])


def next_game(member: Member, standing: Standing, now: int) -> Proposal:
    """A level picked on the path lasts a few games, and one that the adult has fixed lasts until it is changed."""
    pick = member.picked
    if pick and pick.level in LEVELS and len(standing.games) < pick.games + PATIENCE:
        return Proposal(pick.level, "picked", member.animal)
    if member.level and member.level in LEVELS:
        return Proposal(member.level, "fixed", member.animal)
    return propose(member.animal, standing, now)


def shared(proposals: Sequence[Proposal]) -> Proposal:
    """For children at one table: the earliest on the path, so that nobody is out of their depth."""
    return min(proposals, key=lambda each: list(LEVELS).index(each.level))


def _level_of(game: GamePlayed) -> str | None:
    """House rules count as the level whose sets they make."""
    kind = game.target, game.sums, game.max_set == 2
    return next((name for name in ROUTE if kind == _kind(LEVELS[name])), None)


def _kind(level: Level) -> tuple[int, str, bool]:
    return level.target, level.sums, level.max_set == 2


def _facts(level: Level, standing: Standing) -> list[Terms]:
    """Every pair of a game of pairs. Other levels have too many sets to meet, so theirs are those that were met."""
    if level.pairs:
        return [(high, low) for low, high in level.pairs]
    met = [terms for terms in standing.facts if sum(terms) == level.target]
    if level.sums == "add":
        return [terms for terms in met if len(terms) > 2 and min(terms) > 0]
    return [terms for terms in met if level.sums == "two-digit" or min(terms) < 0]


def _to_practice(level: Level, standing: Standing) -> tuple[Terms, ...]:
    return tuple(terms for terms in _facts(level, standing) if standing.status(terms) == "learning")


def _mark(level: Level, standing: Standing, played: bool) -> Mark:
    statuses = Counter(map(standing.status, _facts(level, standing)))
    known, learning = statuses["known"], statuses["learning"]
    if learning > (0 if level.pairs else known):
        return "shaky"
    if _pairs_known(level, standing) if level.pairs else known >= ENOUGH_SETS and known > 2 * learning:
        return "known"
    return "begun" if played else "new"


def _pairs_known(level: Level, standing: Standing) -> bool:
    """The shuffle may keep a pair from a child for many games, so most will do, with half of the one-digit facts."""
    known = {pair for pair in level.pairs if standing.status(pair) == "known"}
    one_digit = {pair for pair in level.pairs if max(pair) < 10}
    return 2 * len(known) > len(level.pairs) and 2 * len(known & one_digit) >= len(one_digit)


def _unsettled(name: str, mark: Mark) -> bool:
    """Longer sets seldom come twice, so there it takes mistakes to bring a level back."""
    return mark == "shaky" or (mark == "begun" and bool(LEVELS[name].pairs))
