"""Finding a database that was emptied or cut short. SQLite takes the one for new, and pads the other with zeros."""

import os
import sqlite3
import struct
from contextlib import closing, suppress
from pathlib import Path

from swapfish.store.migrations import check

_MAGIC = b"SQLite format 3\0"
_LOCK_BYTE = 2**30  # its page is never written


class Damaged(Exception):
    """The message continues the file's name."""


def check_whole(file: Path) -> None:
    """Changes neither the file nor its log. Where there is neither, there is nothing to find."""
    log = file.with_name(f"{file.name}-wal")
    logged, pages = _pages_in(log)
    if not file.is_file():
        if logged:
            raise Damaged(f"is missing, though {log.name} is there")
        return
    with file.open("rb") as opened:
        header = opened.read(100)
    if not header:
        raise Damaged("has been emptied")
    if not _MAGIC.startswith(header[: len(_MAGIC)]):
        raise sqlite3.DatabaseError("not a database")
    if len(header) < 100:
        raise Damaged("has been cut short")
    page_size, pages_in_header = struct.unpack_from(">H10xI", header, 16)
    page_size = page_size if page_size > 1 else 65_536
    beyond_end = range(file.stat().st_size // page_size + 1, (pages or pages_in_header) + 1)
    if any(page not in logged and page != _LOCK_BYTE // page_size + 1 for page in beyond_end):
        raise Damaged("has been cut short")
    if logged:
        # Read-only, since closing any other connection would write the log into a file that is being refused.
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as database:
            check(database)


def create_if_missing(file: Path) -> None:
    """Never as an empty file, so that a first start that is interrupted is not taken for damage."""
    if file.exists():
        return
    draft = file.with_name(f"new-{os.getpid()}-{file.name}")
    try:
        with closing(sqlite3.connect(draft)) as database:
            database.execute("PRAGMA user_version = 0")
        with suppress(OSError, AttributeError):
            os.link(draft, file)  # unlike renaming, it cannot replace what another process has just made
        if not file.exists():
            draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _pages_in(log: Path) -> tuple[set[int], int]:
    """The pages that a write-ahead log has committed, and how many the database had at its last commit."""
    pages: list[int] = []
    committed = total = 0
    with suppress(FileNotFoundError, NotADirectoryError, struct.error), log.open("rb") as opened:
        page_size, salt = struct.unpack(">8xI4x8s8x", opened.read(32))
        while True:
            page, total_after, frame_salt = struct.unpack(">II8s8x", opened.read(24))
            if frame_salt != salt or len(opened.read(min(page_size, 65_536))) < page_size:
                break
            pages.append(page)
            if total_after:
                committed, total = len(pages), total_after
    return set(pages[:committed]), total
