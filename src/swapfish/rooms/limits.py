"""A room takes what fits on a screen. The library itself takes far more."""

from swapfish.core.errors import BadInput


def within(name: str, value: int, bounds: tuple[int, int]) -> int:
    least, most = bounds
    if not least <= value <= most:
        raise BadInput("out-of-range", f"{name} must be from {least} to {most}, not {value}")
    return value
