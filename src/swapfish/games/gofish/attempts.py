"""The sums that children worked in one game, read from its journal."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from swapfish import gofish
from swapfish.core.reasons import Reason
from swapfish.games.gofish.facts import Hinted
from swapfish.games.gofish.hints import aim_in
from swapfish.gofish.sums import Terms
from swapfish.records import gofish as spelling
from swapfish.rooms.facts import Moved, Slipped
from swapfish.rooms.journal import Entry

Result = Literal["unaided", "hinted", "missed"]

LARGEST_TWO_DIGIT = 99


@dataclass(frozen=True, slots=True)
class Attempt:
    seat: int
    move: Literal["ask", "lay"]
    terms: Terms
    """The true fact, greatest term first, so that 3 + 7 and 7 + 3 are one. For a miss, the fact that was needed."""
    target: int
    result: Result
    at: int
    """Milliseconds since 1970."""


def attempts(deal: gofish.Game, entries: Iterable[Entry]) -> tuple[Attempt, ...]:
    """Every sum that a person found or missed, in order. Moves made for them, and odd asks, are neither."""
    game, found = deal, list[Attempt]()
    hints: dict[int, list[Terms]] = {seat: [] for seat in range(len(deal.hands))}
    wrong: dict[int, list[gofish.Move]] = {seat: [] for seat in hints}
    for entry in entries:
        fact = entry.fact
        if isinstance(fact, Hinted):
            hints[fact.seat].append(fact.terms)
        if not isinstance(fact, Moved | Slipped):
            continue
        move = spelling.read_move(fact.move, len(deal.hands), "move")
        if isinstance(move, gofish.Ask | gofish.Lay) and entry.by == "person":
            seat, missed = move.seat, isinstance(fact, Slipped)
            # The same mistake made again is one miss, and so is asking for that card anyway.
            repeated = move in wrong[seat] and (missed or (isinstance(move, gofish.Ask) and "aim" not in fact.move))
            if not repeated and (terms := _fact_behind(move, fact, game.view(seat), hints[seat])):
                result: Result = "missed" if missed else "hinted" if _helped(terms, hints[seat]) else "unaided"
                kind: Literal["ask", "lay"] = "ask" if isinstance(move, gofish.Ask) else "lay"
                found.append(Attempt(seat, kind, _in_order(terms), game.rules.target, result, entry.at))
            if missed:
                wrong[seat].append(move)
        if isinstance(fact, Moved):
            game = game.after(move)
            if (mover := getattr(move, "seat", None)) is not None:
                wrong[mover].clear()
                # Laying the set that a hinted ask has just caught owes as much to the hint.
                if not (isinstance(move, gofish.Ask) and mover in game.must_lay):
                    hints[mover].clear()
    return tuple(found)


def _fact_behind(
    move: gofish.Ask | gofish.Lay, fact: Moved | Slipped, view: gofish.View, hints: list[Terms]
) -> Terms | None:
    if isinstance(move, gofish.Lay):
        if isinstance(fact, Moved):
            return tuple(move.terms)
        # A right sum of too many cards breaks a rule, but is no mistake in adding.
        return _needed(tuple(move.terms), view) if fact.code == Reason.WRONG_SUM.code else None
    if aim := aim_in(fact.move):
        return (*aim, view.rules.target - sum(aim))
    if hinted := [terms for terms in hints if abs(terms[-1]) == move.value]:
        return hinted[-1] if len(hinted[-1]) > 1 else None
    # With no aim, only a pair shows what the child had in mind: most values complete some longer set by luck.
    partner = view.rules.target - move.value
    return (partner, move.value) if partner > 0 and move.value and partner in view.hand else None


def _needed(tried: Terms, view: gofish.View) -> Terms | None:
    """The fact that a wrong lay was reaching for: as many of its first terms as one more term can complete."""
    for length in reversed(range(1, len(tried))):
        gap = view.rules.target - sum(tried[:length])
        size = gap if view.rules.sums == "add" else abs(gap)
        if size > 0 and (size in view.values or (view.rules.sums == "two-digit" and size <= LARGEST_TWO_DIGIT)):
            return (*tried[:length], gap)
    return None


def _helped(terms: Terms, hints: list[Terms]) -> bool:
    """Whether a hint lit a term of this fact."""
    return any(hint[0] in terms for hint in hints)


def _in_order(terms: Terms) -> Terms:
    return tuple(sorted(terms, reverse=True))
