"""What a command would destroy. It is found by comparing states, so that no command can forget to ask."""

from hashlib import sha256

from swapfish.core.errors import Refused
from swapfish.core.reasons import Reason
from swapfish.rooms.classroom.state import ClassState


def check_loss(before: ClassState, after: ClassState, accepted: str) -> None:
    """The refusal's `loss` names what is at stake, so that a yes to it is no yes to more."""
    pupils = before.roster.pupils
    hands = [number for number in pupils if _loses_hand(before, after, number)]
    points = [number for number in pupils if _points(after, number) < _points(before, number)]
    sums = (before.ways - after.ways).total()
    loss = sha256(repr((hands, points, bool(sums))).encode()).hexdigest()[:16]
    if (hands or points or sums) and loss != accepted:
        whose_hands, whose_points = (" ".join(map(str, numbers)) for numbers in (hands, points))
        raise Refused(Reason.WOULD_LOSE, loss=loss, hands=whose_hands, points=whose_points, sums=sums)


def _loses_hand(before: ClassState, after: ClassState, pupil: int) -> bool:
    """Until a game has begun, one hand is as good as another."""
    place = before.hand_of(pupil)
    if place is None or not (sitting := before.sittings[place.table]).table.begun:
        return False
    return after.roster.places.get(pupil) != place or after.sittings[place.table].number != sitting.number


def _points(state: ClassState, pupil: int) -> int:
    return state.points_of(pupil) if pupil in state.roster.pupils else 0
