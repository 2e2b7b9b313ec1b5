"""The words and lines that links name by their row. Rows are only ever added, so a link outlives changes to packs."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from swapfish.words.dialogues import DIALOGUES
from swapfish.words.forms import form_of
from swapfish.words.packs import PACKS, pack

Row = tuple[str, ...]
"""A line of dialogue; or a word, its picture, its hints in Japanese and Spanish, and its five forms."""

CELLS = 9
SPOKEN = 4


@cache
def rows() -> tuple[Row, ...]:
    text = (files("swapfish.games.trading.link") / "table.tsv").read_text(encoding="utf-8")
    return tuple(_filled(line.split("\t")) for line in text.splitlines())


def missing_lines() -> list[str]:
    """What table.tsv needs at its end to cover the packs and dialogues as they are."""
    known = set(rows())
    return [_line_of(row) for row in dict.fromkeys(_wanted()) if row not in known]


def _filled(cells: list[str]) -> Row:
    """A form that is left out is the spoken one."""
    cells += [""] * (CELLS - len(cells))
    return (*cells[:SPOKEN], *(form or cells[SPOKEN] for form in cells[SPOKEN:]))


def _line_of(row: Row) -> str:
    others = ("" if form == row[SPOKEN] else form for form in row[SPOKEN + 1 :])
    return "\t".join((*row[: SPOKEN + 1], *others)).rstrip("\t")


def _wanted() -> Iterator[Row]:
    for lines in DIALOGUES.values():
        yield from (_filled([line]) for line in lines.named.values() if line)
    for name in PACKS:
        for word, spanish in zip(pack(name, "ja"), pack(name, "es"), strict=True):
            forms = (form_of(word, form) for form in ("spoken", "thing", "liked", "place", "role"))
            yield (word.word, word.picture or "", word.hint or "", spanish.hint or "", *forms)
