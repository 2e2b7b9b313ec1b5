"""A user's own function, entered in a tournament as `FILE.py:function`."""

import random
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from traceback import extract_tb
from types import ModuleType

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code


@dataclass(frozen=True, slots=True)
class Entry:
    """Calls the function, and turns whatever it raises into a message with the file and line.

    What it prints goes to standard error, since standard output may have to hold only JSON.
    """

    path: Path
    name: str
    function: Callable[..., object]

    def __call__(self, *arguments: object) -> object:
        try:
            with redirect_stdout(sys.stderr):
                return self.function(*arguments)
        except (Exception, SystemExit) as error:
            raise BadInput(Code.ENTRY, f"{self.name} failed in {_blame(error, self.path)}") from error


def entered(name: str) -> Entry | None:
    """`FILE.py` alone means the function that has the file's name. Gives `None` if this names no Python file."""
    file, _, function = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    if not file.endswith(".py"):
        return None
    path = Path(file)
    function = function or path.stem
    found = getattr(_load(path), function, None)
    if not callable(found):
        raise BadInput(Code.ENTRY, f"{path} has no function {function!r}: name one, as in {path}:function")
    return Entry(path, function, found)


def seed_entries(names: Iterable[str], seed: int, game: int) -> None:
    """A user's function may well call `random`, and a seed must still give the same game."""
    if any(map(entered, set(names))):
        random.seed(f"entries/{seed}/{game}")


@cache
def _load(path: Path) -> ModuleType:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise BadInput(Code.UNREADABLE, f"cannot read {path}: {(error.strerror or str(error)).lower()}") from None
    module = ModuleType(f"swapfish_entry_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    sys.path.append(str(path.resolve().parent))  # it may import its neighbours, but they hide nothing installed
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, path, "exec"), module.__dict__)
    except (Exception, SystemExit) as error:
        raise BadInput(Code.ENTRY, f"cannot load {_blame(error, path)}") from error
    return module


def _blame(error: BaseException, path: Path) -> str:
    lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == str(path)]
    return f"{path}{f', line {lines[-1]}' if lines else ''}: {type(error).__name__}: {error}"
