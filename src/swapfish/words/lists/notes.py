"""What the reader tells the teacher, and what she has answered."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from swapfish.core.errors import Problem
from swapfish.core.reasons import Reason
from swapfish.words.listing import Doubt, Reading
from swapfish.words.word import shown

Readings = Mapping[Reading, Reason]
"""The ways to read something, each with the note that says so."""


@dataclass(slots=True)
class Notes:
    choices: Mapping[str, Reading] = field(default_factory=dict)
    """By the key of a doubt."""
    doubts: list[Doubt] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    changes: dict[Reason, list[str]] = field(default_factory=dict)

    def add(self, reason: Reason, /, **values: int | str | Problem) -> None:
        self.problems.append(Problem.of(reason, **values))

    def count(self, change: Reason, typed: str) -> None:
        """Each kind of change gets one note, however long the list is."""
        self.changes.setdefault(change, []).append(typed)

    def choose(self, key: str, guess: Reading, readings: Readings, /, **values: int | str) -> Reading:
        """The teacher's choice, or else the guess. Either way she is offered the other readings."""
        chosen = self.choices[key] if self.choices.get(key) in readings else guess
        self.add(readings[chosen], **values)
        self.doubts.append(Doubt(self.problems[-1], key, tuple(each for each in readings if each != chosen)))
        return chosen

    def all(self) -> tuple[Problem, ...]:
        counted = (Problem.of(change, count=len(typed), text=shown(typed[0])) for change, typed in self.changes.items())
        return (*self.problems, *counted)
