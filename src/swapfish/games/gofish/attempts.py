"""The asks and lays that children tried in one game, read from its journal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from swapfish import gofish
from swapfish.core.reasons import Reason
from swapfish.games.gofish.facts import Hinted
from swapfish.games.gofish.hints import aim_in
from swapfish.gofish.sums import Terms
from swapfish.progress.played import TableEntry
from swapfish.records import gofish as spelling
from swapfish.rooms.facts import Moved, Slipped

Result = Literal["unaided", "hinted", "missed", "repeated", "odd"]
"""An odd try points to no fact, and a repeated one is the last mistake again. Reports count neither."""

LARGEST_TWO_DIGIT = 99


class Attempt(NamedTuple):
    """A step of the evidence, so a change here is one of format. Any value in the game's deck could be asked for."""

    position: int
    after: int
    animal: str
    kind: Literal["ask", "lay"]
    tried: Terms
    """The value asked for, or the terms as they were laid."""
    aim: Terms
    """The terms that the child chose for an ask to complete."""
    hand: Terms
    hint: Terms
    """The step and then the terms of the last hint given for this try."""
    refusal: str
    """Its code, if the rules refused the try."""
    fact: Terms
    """Greatest term first, so that 3 + 7 and 7 + 3 are one. For a miss, the fact that was needed."""
    result: Result


SHAPES = {"ask": Attempt, "lay": Attempt}


def attempts(deal: gofish.Game, entries: Iterable[TableEntry]) -> Iterator[Attempt]:
    """Every ask and lay that a child tried, in order. Moves made for them are not theirs."""
    game = deal
    # By seat and child, so that nobody inherits the hints or mistakes of whoever sat there before.
    hints = defaultdict[tuple[int, str | None], list[Hinted]](list)
    wrong = defaultdict[tuple[int, str | None], list[gofish.Move]](list)
    for position, after, fact, by, children in entries:
        if isinstance(fact, Hinted):
            hints[fact.seat, children.get(fact.seat)].append(fact)
        if not isinstance(fact, Moved | Slipped):
            continue
        move = spelling.read_move(fact.move, len(deal.hands), "move")
        if isinstance(move, gofish.Ask | gofish.Lay) and by == "person" and (animal := children.get(move.seat)):
            child, view = (move.seat, animal), game.view(move.seat)
            terms, result = _judged(move, fact, view, [hint.terms for hint in hints[child]], wrong[child])
            kind: Literal["ask", "lay"] = "ask" if isinstance(move, gofish.Ask) else "lay"
            tried = (move.value,) if isinstance(move, gofish.Ask) else tuple(move.terms)
            hint = (hints[child][-1].step, *hints[child][-1].terms) if hints[child] else ()
            refusal = fact.code if isinstance(fact, Slipped) else ""
            yield Attempt(
                position, after, animal, kind, tried, aim_in(fact.move), view.hand, hint, refusal, terms, result
            )
            if refusal:
                wrong[child].append(move)
        if isinstance(fact, Moved):
            game = game.after(move)
            for child_there in [each for each in (*wrong, *hints) if each[0] == getattr(move, "seat", None)]:
                wrong.pop(child_there, None)
                # Laying the set that a hinted ask has just caught owes as much to the hint.
                if not (isinstance(move, gofish.Ask) and move.seat in game.must_lay):
                    hints.pop(child_there, None)


def _judged(
    move: gofish.Ask | gofish.Lay,
    fact: Moved | Slipped,
    view: gofish.View,
    hints: list[Terms],
    wrong: list[gofish.Move],
) -> tuple[Terms, Result]:
    missed, terms = isinstance(fact, Slipped), _in_order(_fact_behind(move, fact, view, hints) or ())
    # The same mistake made again is one miss, and so is asking for that card anyway.
    if move in wrong and (missed or (isinstance(move, gofish.Ask) and "aim" not in fact.move)):
        return terms, "repeated"
    return terms, "odd" if not terms else "missed" if missed else "hinted" if _helped(terms, hints) else "unaided"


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
