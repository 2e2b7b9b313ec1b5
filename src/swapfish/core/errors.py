"""Errors, and the problems that they and warnings carry to a page."""

from dataclasses import dataclass
from typing import Any, Self, overload

from swapfish.core.reasons import Reason
from swapfish.messages import sentence


@dataclass(frozen=True, slots=True)
class Problem:
    """A refusal, a warning or a note, in English and as the data from which a page words it in its own language."""

    code: str
    message: str
    details: dict[str, int | str]
    reason: str
    """The key of its sentence in problems.json."""
    parts: dict[str, "Problem"]
    """The placeholders that are filled with other sentences."""

    @staticmethod
    def of(reason: Reason, /, **values: "int | str | Problem") -> "Problem":
        parts = {name: value for name, value in values.items() if isinstance(value, Problem)}
        details = {name: value for name, value in values.items() if not isinstance(value, Problem)}
        message = sentence("en", reason.key, details | {name: part.message for name, part in parts.items()})
        if reason.frames_a_cause:
            return Problem(parts["cause"].code, message, parts["cause"].details | details, reason.key, parts)
        return Problem(reason.code, message, details, reason.key, parts)

    def worded(self, language: str) -> str:
        parts = {name: part.worded(language) for name, part in self.parts.items()}
        return sentence(language, self.reason, self.details | parts)


def either(first: Problem, second: Problem | None) -> Problem:
    """One way out, or two."""
    return Problem.of(Reason.EITHER, first=first, second=second) if second else first


class SwapfishError(Exception):
    """A sentence for people, with a `code` and `details` for programs."""

    @overload
    def __init__(self, code: Reason, /, **details: int | str | Problem) -> None: ...
    @overload
    def __init__(self, code: str, message: str, /, **details: int | str) -> None: ...
    def __init__(self, code: Reason | str, message: str = "", /, **details: Any) -> None:
        if isinstance(code, Reason):
            self.reason, self.problem = code, Problem.of(code, **details)
            details = self.problem.details
        else:
            self.reason = Reason.TECHNICAL
            self.problem = Problem(str(code), message, details | {"fault": message}, self.reason.key, {})
        super().__init__(self.problem.message)
        self.code: str = self.problem.code
        self.details: dict[str, int | str] = details

    @classmethod
    def of(cls, problem: Problem) -> Self:
        error = cls(problem.code, problem.message, **problem.details)
        error.problem = problem
        return error

    def __reduce__(self) -> tuple[Any, ...]:
        # The default would drop the code on the way back from a worker process.
        return type(self), (self.code, str(self)), self.__dict__


class Refused(SwapfishError):
    """The rules do not allow this move now. The game is unchanged."""


class BadInput(SwapfishError, ValueError):
    """Rules, a deck, a deal or a record that cannot be played."""


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
