"""The two ways in which Swapfish says no."""

from typing import Any


class SwapfishError(Exception):
    """A sentence for people, with a code and its figures so that a page can word it in its own language."""

    def __init__(self, code: str, message: str, /, **details: int | str) -> None:
        super().__init__(message)
        self.code = code
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        # The default would drop the code on the way back from a worker process.
        return type(self), (self.code, str(self)), self.__dict__


class Refused(SwapfishError):
    """The rules do not allow this move now. The game is unchanged."""


class BadInput(SwapfishError, ValueError):
    """Rules, a deck, a deal or a record that cannot be played."""


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
