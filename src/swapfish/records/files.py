"""Records in files: one in a `.json`, one a line in a `.jsonl`."""

import codecs
import json
from collections.abc import Iterable, Iterator
from io import BufferedReader, TextIOWrapper
from os import PathLike
from pathlib import Path
from typing import TextIO

from swapfish.core.arguments import check_kind, misfit
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.core.shapes import parse
from swapfish.records.record import Record

LONGEST_RECORD = 2_000_000


def read(path: str | PathLike[str]) -> Iterator[Record]:
    """Each record in the file. Raises `BadInput`, naming the file and line, on reaching a broken one."""
    file, where, found = _path(path), str(path), False
    try:
        with file.open("rb") as raw, TextIOWrapper(raw, _encoding(raw), errors="surrogateescape") as stream:
            for line, text in _texts(stream, many=file.suffix.lower() in (".jsonl", ".ndjson")):
                where, found = f"{path}, line {line}" if line else str(path), True
                yield _record(text)
    except OSError as error:
        raise BadInput(Code.UNREADABLE, f"cannot read {path}: {(error.strerror or str(error)).lower()}") from None
    except UnicodeError:
        raise BadInput(Code.UNREADABLE, f"{where}: not UTF-8 text, so it cannot be a record") from None
    except BadInput as error:
        raise BadInput(error.code, f"{where}: {error}", **error.details) from None
    if not found:
        raise BadInput(Code.EMPTY, f"{path}: the file is empty")


def write(path: str | PathLike[str], records: Iterable[Record]) -> None:
    """Write one record a line. A file already there is replaced only once all of them are written."""
    file = _path(path)
    check_kind(records, Iterable, "records", "a list of records")
    try:
        # A pipe or a device cannot be replaced, and holds nothing to lose.
        if file.exists() and not file.is_file():
            _write_lines(file, records)
            return
        file = file.resolve()
        draft = file.with_name(f".{file.name}.partial")
        try:
            _write_lines(draft, records)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(Code.UNWRITABLE, f"cannot write {path}: {(error.strerror or str(error)).lower()}") from None


def _write_lines(file: Path, records: Iterable[Record]) -> None:
    # Half a surrogate pair cannot be UTF-8, and its backslash form is valid JSON.
    with file.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as stream:
        for record in records:
            check_kind(record, Record, "each record", "a Record")
            stream.write(json.dumps(record.to_json(), ensure_ascii=False) + "\n")


def _path(path: str | PathLike[str]) -> Path:
    if not isinstance(path, str | PathLike):
        raise misfit("the path", "a text or a Path", path)
    return Path(path)


def _encoding(raw: BufferedReader) -> str:
    # Windows PowerShell redirects into UTF-16.
    return "utf-16" if raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"


def _texts(stream: TextIO, *, many: bool) -> Iterator[tuple[int | None, str]]:
    """The text of each record, with its line where there is one a line.

    A file of any name has one a line if its first line is whole JSON and more follows, and one record in all
    if its first line is a lone bracket.
    """
    lines = enumerate(iter(lambda: stream.readline(LONGEST_RECORD + 1), ""), start=1)
    head, first = "", True
    for number, text in lines:
        # Files joined end to end keep their byte order marks.
        text = text.lstrip("\ufeff")
        if first and text.strip():
            many, first = many and text.strip() not in ("{", "["), False
        if many or _is_whole(text):
            many = True
            if text.strip():
                yield number, text
            continue
        head += text
        if text.strip() or len(head) > LONGEST_RECORD:
            yield None, head + stream.read(LONGEST_RECORD)
            return


def _is_whole(line: str) -> bool:
    try:
        return isinstance(parse(line), dict)
    except BadInput:
        return False


def _record(text: str) -> Record:
    if len(text) > LONGEST_RECORD:
        raise BadInput(Code.TOO_LARGE, f"the record is too large: the limit is {LONGEST_RECORD:,} characters")
    text.encode()  # fails on the bytes that were not text
    data = parse(text)
    if isinstance(data, list):
        raise BadInput(
            Code.MALFORMED, "a record must be an object, not a list: for many, put one a line in a .jsonl file"
        )
    return Record.from_json(data)
