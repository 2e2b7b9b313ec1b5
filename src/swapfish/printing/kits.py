"""A kit for either game: its job, its sheets of paper and its file's name."""

import re
from collections.abc import Mapping
from types import MappingProxyType

from swapfish.printing import gofish, trading
from swapfish.printing.contents import Contents, TradingContents
from swapfish.printing.job import PrintJob, tidy
from swapfish.printing.options import PrintOptions

# A file system takes 255 bytes, and a character can be four.
LONGEST_NAME = 50
PAPERS = {"a4": "A4", "letter": "Letter"}


def kit_job(contents: Contents, options: PrintOptions, photos: Mapping[str, bytes] = MappingProxyType({})) -> PrintJob:
    """`photos` maps a picture's name to its JPEG. Raises `BadInput` for what cannot be printed."""
    if isinstance(contents, TradingContents):
        return trading.job_of(contents, options, photos)
    return gofish.job_of(contents, options)


def sheets_of(contents: Contents, options: PrintOptions) -> dict[str, int]:
    """For each of the game's parts, chosen or not. Backs take no more paper."""
    if isinstance(contents, TradingContents):
        return trading.sheets_of(contents, options.cards)
    return gofish.sheets_of(contents, options.cards)


def file_name(contents: Contents, options: PrintOptions) -> str:
    """The title keeps its letters and digits, in any script."""
    kept = "".join(each if each.isprintable() else " " for each in tidy(contents.title))
    name = re.sub(r"""[\s"'*/:<>?\\|%;.,#&$`~-]+""", "-", kept).strip("-")[:LONGEST_NAME].rstrip("-")
    game = "trading" if isinstance(contents, TradingContents) else "go-fish"
    new = "-new-cards" if contents.only_new and "cards" in options.parts else ""
    return f"{name or game}{new}-{PAPERS[options.paper]}-{options.ink}.pdf"
