"""`swapfish words`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from swapfish.cli.lessons import AsJson, Columns, Encoding, Header, Hints, Sheet, listed_words
from swapfish.cli.tables import print_table
from swapfish.core.errors import plural


def words(
    file: Annotated[
        Path, typer.Argument(help="Text, CSV, TSV, XLSX or an exported deck; - for standard input.", readable=False)
    ],
    hints: Hints = None,
    columns: Columns = None,
    header: Header = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Read a word list, and print each word with its hint, copies and picture."""
    found, _ = listed_words(file, hints, columns, header, sheet, encoding)
    if as_json:
        print(json.dumps([{"word": w.word, "hint": w.hint, "copies": w.copies, "picture": w.picture} for w in found]))
        return
    print(f"{plural(len(found), 'word')}, {sum(1 for each in found if each.picture):,} with a picture")
    print_table(
        ["Word", "Spoken", "Hint", "Copies", "Picture"],
        ([each.word, each.spoken, each.hint or "", each.copies or "", each.picture or "(text card)"] for each in found),
    )
