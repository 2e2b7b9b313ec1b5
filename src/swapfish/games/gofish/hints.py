"""Aims and hints. They are worked out from one seat's view, so they give away no hidden card."""

from dataclasses import dataclass

from swapfish import gofish
from swapfish.core.game import without
from swapfish.core.shapes import Json, read
from swapfish.games.gofish.facts import Hinted
from swapfish.gofish import sums
from swapfish.gofish.sums import Terms

LIGHT, GAP, ANSWER = 1, 2, 3
TRIES_BEFORE_A_HINT = 2


@dataclass(frozen=True, slots=True)
class Effort:
    """How a child is getting on with the ask or the lay in front of them."""

    wrong_tries: int = 0
    """Since the last hint."""
    aim: Terms = ()
    hint: Hinted | None = None


def aim_in(move: dict[str, Json]) -> Terms:
    aim: Terms = read(Terms, move.get("aim", []), "move.aim")
    return aim


def missing_term(aim: Terms, view: gofish.View) -> int | None:
    """The one card, added or subtracted, that completes the aim. Refuses an aim that the hand cannot form."""
    gap = view.rules.target - sum(aim)
    if not aim or not gap or abs(gap) not in view.values or (gap < 0 and view.rules.sums == "add"):
        return None
    without((*view.hand, abs(gap)), sums.cards_of((*aim, gap), view.rules), view.seat or 0)
    return gap


def term_asked(ask: dict[str, Json], target: int) -> int:
    """The value of an ask in the journal, with the sign that it has in the child's sum."""
    aim, value = aim_in(ask), int(ask["value"])
    subtracting = ask["sign"] == "minus" if "sign" in ask else sum(aim) > target
    return -value if subtracting else value


def check_aim(ask: dict[str, Json], view: gofish.View) -> None:
    """Refuse, as a wrong sum, a card that does not complete the aim."""
    if missing_term(aim := aim_in(ask), view):
        sums.check_total((*aim, term_asked(ask, view.rules.target)), view.rules)


def next_hint(seat: int, view: gofish.View, aim: Terms, last: Hinted | None) -> Hinted:
    """One step more than the last hint, unless the child has since aimed at something else."""
    laying = seat in view.must_lay
    if not laying and (gap := missing_term(aim, view)) and (last is None or sorted(last.terms[:-1]) != sorted(aim)):
        # The child has chosen the cards already, so there is none to light.
        return Hinted(seat, GAP, (*aim, gap))
    if last:
        return Hinted(seat, min(last.step + 1, ANSWER), last.terms)
    terms = min(gofish.best_sets(view.hand, view.rules), key=len) if laying else _worth_asking(view)
    return Hinted(seat, LIGHT if len(terms) > 1 else ANSWER, terms)


def _worth_asking(view: gofish.View) -> Terms:
    """The shortest set that lacks one card, with that card last. Of equals, the card with most copies about."""
    unseen = view.unseen
    likeliest = sorted(unseen, key=lambda value: (-unseen[value], value))
    completing = sums.completing(view.hand, likeliest, view.rules)
    found = []
    for value in completing:
        terms = min(gofish.best_sets((*view.hand, value), view.rules), key=len)
        # In a two-digit game the card may be only half of a term, which makes no "7 + ? = 10". Nor does a card
        # that is above the target, since the rest would come to less than nothing.
        if lacking := [term for term in terms if abs(term) == value and term < view.rules.target]:
            found.append((*without(terms, lacking[-1:], 0), lacking[-1]))
    return min(found, key=len, default=((completing or likeliest)[0],))
