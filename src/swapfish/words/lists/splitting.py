"""Second stage: from lines to rows of cells, by finding what separates them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.words.lists.cells import MARKER, Row, Table, check_size, is_foreign, is_latin, is_number, share, unmarked
from swapfish.words.lists.cleaning import COMMENT, cleaned, without_settings
from swapfish.words.lists.hints import FAR_EAST, hint_likeness, split_hint
from swapfish.words.lists.lines import BRACKETS, LEADER, Cells, one_a_line, with_hints, without_and
from swapfish.words.lists.notes import Notes
from swapfish.words.lists.vocabulary import heading_of, is_known, sounds_like_title
from swapfish.words.word import shown

MOST_LINES = 50_000

# Programs write these, and put quotes around a cell that holds one.
_WRITTEN = ("\t", ",", ";", "|")
# People type these. The dashes and the colon need a space, so that "yo-yo" and "7:30" stay whole.
_COMMAS = "[、\uff0c\uff1b]"
_TYPED = (
    r"(?<=\S) {1,9}(?:--?|\u2212|\uff0d) |(?<=\w\w) -(?=\w)|(?<=\w\w)- "
    r"|[\u2013\u2014](?<=\S.)(?!\d)|(?<=\S) {1,9}[\u2013\u2014]",
    r"=>|<?-{1,2}>|={1,2}|[\uff1d→⇒↔]|:{2,3}",
    LEADER,
    r":(?= )|(?<=[^\W\d]):(?=[^\W\d])|\uff1a(?!\d)",
    _COMMAS,
    r" / |\uff0f",
)
# Only when nothing else separates: a hint in brackets, a wide gap, or English followed by another script.
_GAPS = (
    BRACKETS,
    r"(?<=[^\s.)\uff0e•*-])(?: {2,}|\u3000+)(?=\S)",
    rf"(?<=[A-Za-z.?!]{{2}})[ /-](?={FAR_EAST})|(?<={FAR_EAST}|ー)[ /-](?=[A-Za-z])",
)
_LINE_END = re.compile(r"\r\r?\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_QUOTED = re.compile(r'"[^"]*"')
_NUMBERED = re.compile(r"\s*(\d{1,4})( - |[\t,;、] ?|:(?!\d\d) ?)(.+)")
_SENTENCE = re.compile(r"[A-Z][A-Za-z' ]*, [A-Za-z' ,]+[.?!]")
_PAGE = re.compile(r"(?:[.·・]{3}|(?:\. ){2}\.|[…‥])\s*\d{1,4}$")
_SUFFIXES = {".csv": ",", ".tsv": "\t"}


def split(text: str, suffix: str = "", notes: Notes | None = None, *, across: bool = False) -> Table:
    """A lone line is a list of words, unless `across` says that it is one row of a table."""
    lines, notes = _LINE_END.split(text.rstrip()), notes or Notes()
    if len(lines) > MOST_LINES:
        raise BadInput(Reason.TOO_MANY_LINES, most=MOST_LINES)
    check_size(sum(1 for line in lines if line.strip(' \t,;"')), 0)
    lines, settings = without_settings(lines, notes)
    paged = share([line.strip()[-40:] for line in lines if line.strip()], _PAGE.search) > 0.5
    lines, separator = cleaned(lines, notes, html=settings.html), settings.separator
    # A comment or a Markdown heading has no say in the separator, and stays whole.
    comments = {
        n: [line] for n, line in enumerate(lines, 1) if COMMENT.match(line) and not re.match(r"#\s*[|,;\t]", line)
    }
    lines = ["" if number in comments else line for number, line in enumerate(lines, start=1)]
    spread = list(enumerate(lines, start=1)) if settings.stated else one_a_line(lines, notes)
    lines = [line for _, line in spread]
    check_size(sum(1 for line in lines if line.strip(' \t,;"')), 0)
    lines = lines if settings.stated else _renumbered(_untabbed(lines))
    filled = [(number, line) for number, line in enumerate(lines, start=1) if line.strip()]
    rows = _lone_line(*filled[0], notes) if len(filled) == 1 and not (settings.stated or across) else None
    if rows is None:
        separator = separator or _separator(lines, _SUFFIXES.get(suffix), notes) or "\t"
        rows = _rows(lines, separator, notes)
        if separator in (",", ";") and not settings.stated:
            rows = [(number, _sentence_ended(cells, notes)) for number, cells in _rejoined(rows, separator, notes)]
    rows = [(spread[number - 1][0], cells) for number, cells in (rows if settings.stated else with_hints(rows))]
    table = (
        Row(number, tuple(cell for place, cell in enumerate(cells) if place not in settings.own_columns))
        for number, cells in sorted([*rows, *comments.items()], key=lambda row: row[0])
    )
    return Table(tuple(table), notes, paged=paged)


def _rejoined(rows: list[Cells], separator: str, notes: Notes) -> list[Cells]:
    """Nobody types quotes around "a sour, yellow fruit". Its comma has a space after it, or makes its row too long."""

    def at_spaces(cells: list[str]) -> list[str]:
        return re.sub(r"\0(?= +[^\W\d])", separator, "\0".join(cells)).split("\0")

    def at_end(cells: list[str]) -> list[str]:
        alike = all(
            cell.strip() and is_foreign(cell) == is_foreign(cells[1]) and not is_number(cell.strip())
            for cell in cells[1:]
        )
        return [cells[0], separator.join(cells[1:])] if alike and len(cells) > 2 else cells

    table = [cells for _, cells in rows if len(cells) > 1 and not sounds_like_title(cells[0])][:200]
    for join in [at_spaces, at_end] if any(len(cells) == 2 for cells in table) else [at_spaces]:
        joined = [[cell.strip() for cell in join(cells)] for cells in table]
        if len(widths := {len(cells) for cells in joined}) != 1 or widths == {1}:
            continue
        clues = max(sum(hint_likeness(*cells[:2][::way]) for cells in joined) for way in (1, -1))
        sure = join is at_spaces or clues >= 0.4 * len(table) or all(map(heading_of, table[0]))
        if sure and share([cell.strip() for cells in table for cell in cells], is_known) < 0.7:
            for _, cells in rows:
                if len(join(cells)) < len(cells):
                    notes.count(Reason.SEPARATOR_IN_HINT, separator.join(cells))
            return [(number, join(cells)) for number, cells in rows]
    return rows


def _untabbed(lines: list[str]) -> list[str]:
    """Tabs that only indent, trail, or follow the bullets of a word processor's list separate nothing."""
    bare = [line.strip() for line in lines]
    if all(MARKER.fullmatch(line.rpartition("\t")[0]) for line in bare if "\t" in line) and not any(
        "\t" in line and heading_of(line.partition("\t")[0]) for line in bare
    ):
        return [line.replace("\t", " ") for line in bare]
    return lines


def _renumbered(lines: list[str]) -> list[str]:
    """In "1: apple - manzana", the first separator only ends the number."""
    found = [_NUMBERED.fullmatch(line) for line in lines]
    rests, ends = [each[3] for each in found if each], {each[2] for each in found if each}
    if len(rests) < 2 or len(ends) > 1 or "\n".join(lines).count(min(ends)) > len(rests):
        return lines
    inner = _separator(rests, None, Notes())
    if inner is None or not all(re.search(_pattern(inner), rest) for rest in rests):
        return lines
    return [f"{each[1]}. {each[3]}" if each else line for each, line in zip(found, lines, strict=True)]


def _pattern(separator: str) -> str:
    return re.escape(separator) if len(separator) == 1 else separator


def _separator(lines: list[str], expected: str | None, notes: Notes) -> str | None:
    """The one that most lines have. Of two that do equally well, the one that comes first in them."""
    bare = [unmarked(line.strip(" "))[:500] for line in _QUOTED.sub("x", "\n".join(lines)).split("\n") if line.strip()]
    if share(bare, lambda line: "\t" in line) >= 0.5 or share(bare, lambda line: "\t" in line.strip()) > 0.34:
        return "\t"
    if any(re.fullmatch(r"[-: ]*\|[-:| ]*--[-:| ]*", line[:100]) for line in bare):
        return "|"
    body = [line for line in bare if not sounds_like_title(line)] or bare

    def score(separator: str) -> tuple[int, int]:
        places = [found.start() for line in body if (found := re.search(_pattern(separator), line))]
        return len(places), -sum(places)

    for line in body[:5]:
        for separator in _WRITTEN:
            if sum(1 for cell in line.split(separator) if heading_of(cell)) >= 2:
                return separator
    best, gap = max((*_WRITTEN, *_TYPED), key=score), max(_GAPS, key=score)
    having = [line for line in body if re.search(_pattern(best), line)]
    if having and all(_is_within_hint(best, line) for line in having):
        return None
    phrases = best == "," and len(having) < len(body) and all(map(_SENTENCE.fullmatch, having))
    if not phrases and score(best)[0] * 2 >= len(body) and (best in _WRITTEN or score(best)[0] >= score(gap)[0]):
        return best
    if score(gap)[0] * 2 > len(body) or (gap == _GAPS[-1] and score(gap)[0] > score(best)[0]):
        return gap
    hyphened = [line for line in body if line.count("-") == 1 and is_known(line.split("-")[0]) and not is_known(line)]
    if len(hyphened) * 2 > len(body) > 1:
        return "-"
    # Only a few lines have it: either they alone have hints, or it is part of a phrase such as "Yes, please".
    pieces = [parts for line in body if len(parts := re.split(_pattern(best), line)) > 1]
    if not pieces:
        return None
    if best in ("\t", expected, _TYPED[0]) or all(
        not (hint := parts[1].strip()) or is_foreign(hint) or is_number(hint) for parts in pieces
    ):
        return best
    unsplit = {cells[0] for _, cells in with_hints([(0, [line]) for line in body]) if len(cells) == 1}
    if whole := [line for line in having if line in unsplit]:
        notes.add(Reason.LINES_KEPT_WHOLE, text=shown(whole[0]))
    return None


def _is_within_hint(separator: str, line: str) -> bool:
    """As the comma is in "dog 犬、いぬ"."""
    first, *rest = re.split(_pattern(separator), line)
    return (
        separator in (",", _COMMAS)
        and bool(split_hint(first))
        and all(is_foreign(e) and not split_hint(e) for e in rest)
    )


def _sentence_ended(cells: list[str], notes: Notes) -> list[str]:
    """Only among words that we know, since a hint may well have an "and"."""
    items = [cell.strip() for cell in cells]
    if len(items) > 2 and "and " in items[-1] and all(map(is_known, items[:-1])):
        return without_and(items, notes)
    return cells


def _rows(lines: list[str], separator: str, notes: Notes) -> list[Cells]:
    if len(separator) == 1:
        return list(_written_rows(lines, separator, notes))
    pattern = re.compile(separator)
    # A hint may hold the separator again, so lines are cut only as often as most of them can be.
    counts = Counter(count for line in lines if (count := len(pattern.findall(unmarked(line.strip())))))
    cuts = 0 if separator == _COMMAS else min(counts, key=lambda count: (-counts[count], count), default=1)
    rows: list[Cells] = []
    for number, line in enumerate(lines, start=1):
        text = unmarked(line := line.strip())
        cells = [text] if sounds_like_title(text) and not rows else pattern.split(text, maxsplit=cuts)
        if separator == BRACKETS and len(cells) > 1:
            cells[-1] = cells[-1][:-1]
        if line:
            rows.append((number, [line.removesuffix(text) + _unquoted(cells[0]), *map(_unquoted, cells[1:])]))
    return rows


def _written_rows(lines: list[str], separator: str, notes: Notes) -> Iterator[Cells]:
    start = 0
    while start < len(lines):
        if '"' not in lines[start]:
            cells, taken = lines[start].split(separator), 1
        else:
            # A quoted cell may run over a few lines. One that never closes must not swallow the rest of the list.
            source = (line + "\n" for line in lines[start : start + 20])
            reader = csv.reader(source, delimiter=separator, skipinitialspace=separator != " ", strict=True)
            try:
                cells, taken = next(reader), reader.line_num
            except csv.Error:
                cells, taken = _loosely(lines[start], separator), 1
                if lines[start].count('"') % 2:
                    notes.add(Reason.OPEN_QUOTE, row=start + 1)
        if any(cells):
            yield start + 1, cells
        start += taken


def _loosely(line: str, separator: str) -> list[str]:
    """For a line that is not quite CSV, such as one with spaces after its quotes."""
    cells, hidden, start = [], _QUOTED.sub(lambda found: "x" * len(found[0]), line), 0
    for piece in hidden.split(separator):
        cells.append(_unquoted(line[start : start + len(piece)]))
        start += len(piece) + 1
    return cells


def _unquoted(cell: str) -> str:
    return cell.strip()[1:-1] if _QUOTED.fullmatch(cell.strip()) else cell


def _lone_line(number: int, line: str, notes: Notes) -> list[Cells] | None:
    """Words in a row, or Quizlet's export with a separator between cards. `None` if it is one row of a table."""
    title, colon, rest = line.partition(": ")
    if colon and ": " not in rest and rest.count(",") > 1 and "," not in title and not is_known(title):
        notes.add(Reason.TITLE_LEFT_OUT, text=shown(title))
        line = rest
    for separator in ";", "|", "\t", ",", _COMMAS, " / ", "・":
        if len(separator) == 1 and '"' in line:
            pieces = _loosely(line, separator)
        else:
            pieces = re.split(_pattern(separator), line)
        pieces = [piece.strip() for piece in pieces if piece.strip()]
        if len(pieces) < 2:
            continue
        check_size(len(pieces), 0)
        inner = None if '"' in line else _separator(pieces, None, Notes())
        if inner and all(re.search(_pattern(inner), piece) for piece in pieces):
            return [(number, cells) for _, cells in _rows(pieces, inner, notes)]
        if _is_within_hint(separator, line):
            return None
        paired = len(pieces) <= 3 and (separator == "\t" or len({is_latin(piece) for piece in pieces}) > 1)
        if paired or all(map(heading_of, pieces)):
            return None
        if separator == "," and '"' not in line:
            pieces = without_and(pieces, notes)
        return [(number, [piece]) for piece in pieces]
    pieces = [line]
    spaced = line.split()[:200]
    if len(spaced) > 2 and sum(1 for each in spaced if is_known(each)) * 3 > len(spaced) * 2:
        notes.add(Reason.CUT_AT_SPACES)
        pieces = line.split()
        check_size(len(pieces), 0)
    return [(number, [piece]) for piece in pieces] if len(pieces) > 1 else None
