"""What the start of a journal adds up to, as bytes. The journal stays the truth: a doubtful checkpoint is not used."""

import pickle
import sys
from collections import Counter
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import swapfish
from swapfish.core.changes import changed
from swapfish.rooms.catalog import AnyCatalog
from swapfish.rooms.facts import Slipped

# A room gets a checkpoint after so many entries, and sooner once everyone has left.
CHECKPOINT_AFTER, CHECKPOINT_AT_REST_AFTER = 500, 50
# About a lesson's. A device retries a command within seconds.
COMMANDS_KEPT = 2_000
_SEAL_BYTES = sha256().digest_size


class Checkpoint(NamedTuple):
    state: Any
    owner: str
    length: int
    """How many entries it stands for."""
    clock: int
    """Of the last of them."""
    done: dict[str, Slipped | None]
    """The ids of commands, the latest last, each with the slip that it was refused for."""
    stored: int = 0
    """The length of the checkpoint that the store has."""


def pack(checkpoint: Checkpoint) -> bytes:
    done = dict(list(checkpoint.done.items())[-COMMANDS_KEPT:])
    data = pickle.dumps(checkpoint._replace(state=changed(checkpoint.state, catalog=None), done=done))
    return _seal(data) + data


def unpack(catalog: AnyCatalog, packed: bytes) -> Checkpoint | None:
    """`None` unless it is whole, and this very code made it."""
    seal, data = packed[:_SEAL_BYTES], packed[_SEAL_BYTES:]
    if seal != _seal(data):
        return None
    try:
        checkpoint: Checkpoint = _ValuesOnly(BytesIO(data)).load()
        return checkpoint._replace(state=changed(checkpoint.state, catalog=catalog), stored=checkpoint.length)
    except Exception:  # pickle promises no narrower kind
        return None


@cache
def code_version() -> bytes:
    """Any change to the code may change what a journal adds up to, so nobody has a number to remember to raise."""
    package, digest = Path(swapfish.__file__).parent, sha256(sys.version.encode())
    # The site imports from a ZIP file.
    files = (
        [package.parent] if package.parent.is_file() else [*package.rglob("*.py"), *package.glob("words/data/**/*.csv")]
    )
    for file in sorted(files):
        digest.update(file.read_bytes())
    return digest.digest()


def _seal(data: bytes) -> bytes:
    return sha256(code_version() + data).digest()


class _ValuesOnly(pickle.Unpickler):
    """A database may have come from anywhere, so a checkpoint can name no function and import nothing."""

    def find_class(self, module: str, name: str) -> type:
        found = getattr(sys.modules.get(module), name, None)
        if isinstance(found, type) and (found is Counter or is_dataclass(found) or issubclass(found, tuple | Enum)):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is not a plain value")
