"""What a study is given, and what it gives back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, TypeVar

from matplotlib.figure import Figure

from swapfish.sim.batches import in_batches
from swapfish.sim.estimates import Estimate

Case = TypeVar("Case")
Outcome = TypeVar("Outcome")
Cell = str | int | float | Estimate


@dataclass(frozen=True, slots=True)
class Run:
    games: int
    seed: int = 0
    jobs: int = 1
    track: Callable[[Iterable[Any], int], Iterable[Any]] = lambda steps, total: steps
    """Shows progress."""

    def each(self, measure: Callable[[int, int, Case], Outcome], cases: Sequence[Case]) -> list[Outcome]:
        """`measure(games, seed, case)` for each case. Other processes call it, so it cannot be a closure."""
        batch = partial(_measure, partial(measure, self.games, self.seed), cases)
        return list(self.track(in_batches(batch, len(cases), self.jobs, size=1), len(cases)))


def _measure(measure: Callable[[Case], Outcome], cases: Sequence[Case], numbers: range) -> list[Outcome]:
    return [measure(cases[number]) for number in numbers]


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    columns: dict[str, str]
    """Each heading with its format, such as `.1%`."""
    rows: Sequence[Sequence[Cell]]

    def markdown(self) -> str:
        cells = (
            [_shown(cell, spec) for cell, spec in zip(row, self.columns.values(), strict=True)] for row in self.rows
        )
        lines = ["| " + " | ".join(row) + " |" for row in (list(self.columns), *cells)]
        return "\n".join([lines[0], "|" + "---|" * len(self.columns), *lines[1:]])

    def to_json(self) -> dict[str, Any]:
        rows = ([asdict(cell) if isinstance(cell, Estimate) else cell for cell in row] for row in self.rows)
        return {"title": self.title, "rows": [dict(zip(self.columns, row, strict=True)) for row in rows]}


def _shown(cell: Cell, spec: str) -> str:
    return cell if isinstance(cell, str) else format(cell, spec)


@dataclass(frozen=True, slots=True)
class Findings:
    tables: Sequence[Table]
    figure: Figure
