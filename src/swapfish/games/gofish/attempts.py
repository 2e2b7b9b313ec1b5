"""The asks and lays that children tried in one game, read from its journal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from swapfish import gofish
from swapfish.core.reasons import Reason
from swapfish.games.gofish.facts import Hinted
from swapfish.games.gofish.hints import aim_in, term_asked
from swapfish.gofish import sums
from swapfish.gofish.sums import Terms
from swapfish.progress.played import TableEntry
from swapfish.progress.tallies import only_pairs
from swapfish.records import gofish as spelling
from swapfish.rooms.facts import Moved, Slipped

Result = Literal["unaided", "hinted", "guided", "corrected", "missed", "repeated", "odd", "automatic"]
"""A corrected try follows a miss in the same turn, an odd one points to no fact, and a repeated one is the last
mistake again. A guided one had the help of a taught game, which the child may not have needed."""


class Attempt(NamedTuple):
    """A step of the evidence, so a change here is one of format. Any value in the game's deck could be asked for."""

    position: int
    after: int
    animal: str
    kind: Literal["ask", "lay"]
    tried: Terms
    """The value asked for, with its sign in the aim, or the terms as they were laid."""
    aim: Terms
    """The terms that the child chose for an ask to complete."""
    hand: Terms
    hint: Terms
    """The step and then the terms of the last hint given for this try."""
    refusal: str
    """Its code, if the rules refused the try."""
    fact: Terms
    """Greatest term first, so that 3 + 7 and 7 + 3 are one. For a miss, the fact that was needed, if any."""
    result: Result
    useful: Terms
    """For an ask, the values that would have completed a set."""
    unseen: Terms
    """For an ask, the values of the cards in other hands and in the stock."""


SHAPES = {"ask": Attempt, "lay": Attempt}


def attempts(deal: gofish.Game, entries: Iterable[TableEntry]) -> Iterator[Attempt]:
    """Every ask and lay that a child tried, in order, and the sets that were laid for them."""
    game = deal
    # By seat and child, so that nobody inherits the hints or mistakes of whoever sat there before.
    turns = defaultdict[tuple[int, str | None], _Turn](_Turn)
    for entry in entries:
        fact = entry.fact
        if isinstance(fact, Hinted):
            turns[fact.seat, entry.children.get(fact.seat)].hints.append(fact)
        if not isinstance(fact, Moved | Slipped):
            continue
        move = spelling.read_move(fact.move, len(deal.hands), "move")
        if isinstance(move, gofish.Ask | gofish.Lay) and (animal := entry.children.get(move.seat)):
            if entry.by == "person":
                yield _attempt(entry, fact, move, game.view(move.seat), turns[move.seat, animal])
            elif entry.by == "automatic" and isinstance(move, gofish.Lay):
                terms, head = tuple(move.terms), (entry.position, entry.after, animal)
                yield Attempt(*head, "lay", terms, (), (), (), "", in_order(terms), "automatic", (), ())
        if isinstance(fact, Moved):
            game = game.after(move)
            for (seat, _), turn in turns.items():
                turn.follow(seat, move, game)


@dataclass
class _Turn:
    """What one child has lately been told."""

    hints: list[Hinted] = field(default_factory=list)
    wrong: list[gofish.Move] = field(default_factory=list)
    """Since their last move."""
    given_away: dict[Terms, Result] = field(default_factory=dict)
    """The facts that a miss or a hint has shown since anybody else asked, and what finding one now counts as."""

    def follow(self, seat: int, move: gofish.Move, game: gofish.Game) -> None:
        asked = isinstance(move, gofish.Ask)
        if seat == getattr(move, "seat", None):
            self.wrong.clear()
            # Laying the set that a hinted ask has just caught owes as much to the hint.
            if not (asked and seat in game.must_lay):
                self.hints.clear()
        elif asked:
            self.given_away.clear()


def _attempt(
    entry: TableEntry, fact: Moved | Slipped, move: gofish.Ask | gofish.Lay, view: gofish.View, turn: _Turn
) -> Attempt:
    terms = in_order(_fact_behind(move, fact, view, [hint.terms for hint in turn.hints]) or ())
    result = _result(move, fact, terms, turn)
    hint = (turn.hints[-1].step, *turn.hints[-1].terms) if turn.hints else ()
    refusal = fact.code if isinstance(fact, Slipped) else ""
    if refusal:
        turn.wrong.append(move)
    if terms and result in ("missed", "hinted"):
        turn.given_away[terms] = "corrected" if result == "missed" else result
    elif terms and result == "guided":
        turn.given_away.setdefault(terms, result)
    kind: Literal["ask", "lay"]
    if isinstance(move, gofish.Lay):
        kind, tried, useful, unseen = "lay", tuple(move.terms), [], []
    else:
        kind, tried = "ask", (term_asked(fact.move, view.rules.target),)
        useful, unseen = sums.completing(view.hand, view.values, view.rules), sorted(view.unseen)
    head, aim = (entry.position, entry.after, entry.children[move.seat]), aim_in(fact.move)
    return Attempt(*head, kind, tried, aim, view.hand, hint, refusal, terms, result, tuple(useful), tuple(unseen))


def _result(move: gofish.Ask | gofish.Lay, fact: Moved | Slipped, terms: Terms, turn: _Turn) -> Result:
    slipped, asked = isinstance(fact, Slipped), isinstance(move, gofish.Ask)
    # The same mistake made again is one miss, and so is asking for that card anyway.
    if move in turn.wrong and (slipped or (asked and "aim" not in fact.move)):
        return "repeated"
    if isinstance(fact, Slipped):
        # A right sum of too many cards breaks a rule, but is no mistake in adding.
        return "missed" if fact.code == Reason.WRONG_SUM.code else "odd"
    # A hint helps with any fact that has the term which it lit.
    if any(not terms or hint.terms[0] in terms for hint in turn.hints):
        return "hinted"
    if "taught" in fact.move:
        return "guided"
    if not terms:
        return "odd"
    mended = not asked and any(sum(each.terms) != sum(terms) for each in turn.wrong if isinstance(each, gofish.Lay))
    return turn.given_away.get(terms, "corrected" if mended else "unaided")


def _fact_behind(
    move: gofish.Ask | gofish.Lay, fact: Moved | Slipped, view: gofish.View, hints: list[Terms]
) -> Terms | None:
    if isinstance(move, gofish.Lay):
        if isinstance(fact, Moved):
            return tuple(move.terms)
        return _needed(tuple(move.terms), view) if fact.code == Reason.WRONG_SUM.code else None
    if aim := aim_in(fact.move):
        return (*aim, view.rules.target - sum(aim))
    if hinted := [terms for terms in hints if abs(terms[-1]) == move.value]:
        return hinted[-1] if len(hinted[-1]) > 1 else None
    # With no aim, only a pair shows what the child had in mind: most values complete some longer set by luck.
    partner = view.rules.target - move.value
    return (partner, move.value) if partner > 0 and move.value and partner in view.hand else None


def _needed(tried: Terms, view: gofish.View) -> Terms | None:
    """The fact that a wrong lay was reaching for, if that is plain: another last card would have made it right."""
    *kept, last = tried
    gap = view.rules.target - sum(kept)
    if only_pairs(view.rules.sums, view.rules.max_set):
        return (*kept, gap) if gap > 0 and gap in view.values else None
    spare = Counter(view.hand) - Counter(sums.cards_in(kept, view.rules))
    possible = gap > 0 or (gap < 0 and view.rules.sums != "add")
    return (*kept, gap) if possible and abs(gap) in spare and abs(last) in view.values else None


def in_order(terms: Terms) -> Terms:
    return tuple(sorted(terms, reverse=True))
