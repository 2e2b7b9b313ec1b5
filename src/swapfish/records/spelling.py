"""What the moves of both games have in common in a record."""

from collections.abc import Mapping
from typing import Literal

from swapfish.core.errors import BadInput
from swapfish.core.game import End
from swapfish.core.reasons import Code
from swapfish.core.shapes import Json, need, quoted


def kind_of(move: Mapping[str, Json], kinds: tuple[str, ...], where: str) -> str:
    """A move is named by the one key that only its kind has."""
    found = [kind for kind in kinds if kind in move]
    if not found:
        keys = ", ".join(map(quoted, list(move)[:4])) or "no keys"
        raise BadInput(
            Code.UNKNOWN_MOVE, f"{where} is an unknown kind of move: it has {keys}, but none of {', '.join(kinds)}"
        )
    if len(found) > 1:
        raise BadInput(Code.MALFORMED, f"{where} mixes several kinds of move: {' and '.join(found)}")
    return found[0]


def seat_in(seat: int, seats: int, where: str) -> int:
    if not 0 <= seat < seats:
        raise BadInput(
            Code.NO_SUCH_SEAT, f"{where} names seat {seat}, which does not exist: the seats are 0 to {seats - 1}"
        )
    return seat


def read_end(move: Mapping[str, Json], where: str) -> End:
    need(Literal[True], move, "end", where)
    return End()
