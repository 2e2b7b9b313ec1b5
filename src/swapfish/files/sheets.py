"""The sheet of a workbook that holds the list, as a table of text."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.files.workbooks import MOST_CELLS, MOST_TEXT, damaged, measured
from swapfish.words.lists.cells import LONGEST_CELL, Row, Table
from swapfish.words.lists.cleaning import cleaned
from swapfish.words.lists.notes import Notes
from swapfish.words.lists.rows import SEARCHED_ROWS
from swapfish.words.lists.vocabulary import is_header, is_known
from swapfish.words.word import shown

MOST_SHEETS = 100


def read_sheet(data: bytes, wanted: str | None, notes: Notes) -> Table:
    """The sheet of that name, or else the first that looks most like a word list."""
    packed, errors = measured(data)
    try:
        with CalamineWorkbook.from_filelike(packed) as book:
            found = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
            if len(found) > MOST_SHEETS:
                raise BadInput(Reason.TOO_MANY_SHEETS, most=MOST_SHEETS)
            sheets, area, text = {}, 0, 0
            for each in found:
                sheet = book.get_sheet_by_name(each.name)
                # Counted again here, since several sheets can name the same part of the file.
                if (area := area + sheet.height * sheet.width) > MOST_CELLS * 5:
                    raise BadInput(Reason.SHEETS_TOO_WIDE)
                values = sheet.to_python()
                if (text := text + sum(len(cell) for row in values for cell in row if type(cell) is str)) > MOST_TEXT:
                    raise BadInput(Reason.TOO_MUCH_TEXT, most=MOST_TEXT)
                if rows := _rows(values, sheet.start[0] if sheet.start else 0):
                    sheets[each.name] = rows
            hidden = {sheet.name for sheet in found if sheet.visible != SheetVisibleEnum.Visible}
    except BaseException as error:
        # The reader panics at some values, such as an impossible date, with an exception that cannot be imported.
        if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
            raise damaged() from None
        raise
    if not sheets:
        raise BadInput(Reason.EMPTY_WORKBOOK)
    if wanted is not None and wanted not in sheets:
        raise BadInput(Reason.NO_SUCH_SHEET, name=shown(wanted), sheets=", ".join(map(shown, sheets)))
    chosen = wanted or max(sheets, key=lambda name: (name not in hidden, *_likeness(sheets[name])))
    for name in [name for name in sheets if name != chosen]:
        notes.add(Reason.SHEET_LEFT_OUT, name=shown(name), count=len(sheets[name]), chosen=shown(chosen))
    if errors:
        notes.add(Reason.FORMULA_ERRORS, count=len(errors), place=errors[0])
    cells = iter(cleaned([cell for row in sheets[chosen] for cell in row.cells], notes))
    rows = tuple(Row(row.number, tuple(next(cells) for _ in row.cells)) for row in sheets[chosen])
    return Table(rows, notes, tuple(sheets), chosen)


def _likeness(rows: tuple[Row, ...]) -> tuple[bool, bool, int]:
    top = rows[:SEARCHED_ROWS]
    headed = any(is_header(row) for row in top[: len(rows) - 1])
    pictured = sum(1 for row in top if any(map(is_known, row.filled))) * 4 >= len(top)
    return headed, pictured, 0 if headed or pictured else len(rows)


def _rows(values: Sequence[Sequence[object]], top: int) -> tuple[Row, ...]:
    rows = (
        Row(number, tuple(map(_text, cells)))
        for number, cells in enumerate(values, start=top + 1)
        if cells.count("") < len(cells)
    )
    return tuple(row for row in rows if "".join(row.cells).strip())


def _text(value: object) -> str:
    """Near to what was typed: Excel turns "7:30" into a time, "8" into 8.0 and "true" into a truth value."""
    match value:
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.15g}"
        case datetime():
            return value.isoformat(" ", "minutes")
        case time():
            return f"{value.hour}:{value.minute:02}" + (f":{value.second:02}" if value.second else "")
        case timedelta():
            return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return str(value)[:LONGEST_CELL]
