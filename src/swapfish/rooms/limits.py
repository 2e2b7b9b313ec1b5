"""A room takes what fits on a screen. The library itself takes far more."""

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason


def within(setting: Reason | Problem, value: int, bounds: tuple[int, int]) -> int:
    least, most = bounds
    if not least <= value <= most:
        named = Problem.of(setting) if isinstance(setting, Reason) else setting
        raise BadInput(Reason.OUT_OF_RANGE, setting=named, least=least, most=most, value=value)
    return value
