"""`swapfish backup`"""

from pathlib import Path
from typing import Annotated

import typer

from swapfish.cli.serve import DataFolder, data_folder


def backup(
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write.", readable=False)],
    data: DataFolder = None,
) -> None:
    """Copy all games, decks and progress to one file. The server can keep running."""
    from swapfish.store.backup import back_up
    from swapfish.store.sqlite import FILE_NAME

    back_up(data_folder(data), output)
    print(f"Saved {output}\nTo restore it, stop Swapfish and put it in an empty data folder as {FILE_NAME}.")
