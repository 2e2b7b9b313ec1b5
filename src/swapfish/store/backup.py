"""A copy of everything, taken while games go on."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.rooms.journal import StoreError
from swapfish.store.damage import Damaged, check_whole
from swapfish.store.migrations import check
from swapfish.store.sqlite import FILE_NAME


def back_up(folder: Path, target: Path) -> None:
    """The target is replaced only by a copy that is whole and sound."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise BadInput(Code.DATA_FOLDER, f"there are no saved games in {folder}: name their folder with --data DIR")
    if target.is_dir():
        raise BadInput(Code.BACKUP, f"{target} is a folder: name a file, such as {target / 'backup.sqlite3'}")
    if target.resolve().parent == folder.resolve() and target.name.startswith(FILE_NAME):
        raise BadInput(Code.BACKUP, f"{target} is part of the saved games: choose another name")
    try:
        check_whole(source)
        with TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch) / FILE_NAME
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, which can be read where it cannot be written
                check(copy)
            draft.replace(target)
    except Damaged as damage:
        raise BadInput(Code.BACKUP, f"cannot copy {source}: it {damage}") from None
    except OSError as error:
        raise BadInput(Code.BACKUP, f"cannot write {target}: {(error.strerror or str(error)).lower()}") from None
    except (sqlite3.Error, StoreError) as error:
        raise BadInput(Code.BACKUP, f"cannot copy {source}: {error}") from None
