"""All that Typst needs to make a kit. The templates get the data as JSON, so no text in it is ever read as Typst."""

import json
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from swapfish.core.errors import Problem
from swapfish.printing.options import PrintOptions

Picture = str | bytes
"""The path of one of our drawings in `swapfish/pictures`, or the contents of a file."""


@dataclass(frozen=True, slots=True)
class PrintJob:
    main: str
    """A path in `templates`."""
    inputs: dict[str, str]
    pictures: dict[str, Picture]
    """By the names that the templates know them by."""
    texts: dict[str, Problem]
    """All that the teacher wrote, each with the words that tell her its place."""


def print_job(
    game: str,
    options: PrintOptions,
    data: Mapping[str, object],
    pictures: dict[str, Picture],
    texts: dict[str, Problem],
) -> PrintJob:
    """`game` names a folder of templates."""
    return PrintJob(f"{game}/kit.typ", {"kit": json.dumps({**asdict(options), **data})}, pictures, texts)


def tidy(text: str) -> str:
    """On one line, with each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", text).split())
