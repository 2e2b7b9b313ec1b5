"""A progress bar for long runs."""

import sys
from collections.abc import Iterable
from typing import TypeVar

Step = TypeVar("Step")


def tracked(steps: Iterable[Step], doing: str, total: int) -> Iterable[Step]:
    """Shown on standard error, and only at a terminal."""
    from rich.console import Console
    from rich.progress import track

    return track(steps, doing, total, console=Console(stderr=True), transient=True) if sys.stderr.isatty() else steps
