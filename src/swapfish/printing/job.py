"""All that Typst needs to make a kit. The templates get the data as JSON, so no text in it is ever read as Typst."""

import json
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.messages import catalog
from swapfish.printing.options import PrintOptions

MOST_CARDS = 2_000
LONGEST_TITLE = 200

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
    other_languages: Iterable[str] = (),
) -> PrintJob:
    """`game` names a folder of templates."""
    messages = {language: catalog(language, "kit") for language in (options.language, *other_languages)}
    # A new language may need a font that we do not bring.
    letters = "".join(sorted(set(json.dumps(messages, ensure_ascii=False))))
    inputs = {"kit": json.dumps({**asdict(options), **data, "messages": messages})}
    return PrintJob(f"{game}/kit.typ", inputs, pictures, texts | {letters: Problem.of(Reason.THE_PLAN_NOTE)})


def check_size(title: str, cards: int) -> None:
    if len(title) > LONGEST_TITLE:
        raise BadInput(Reason.TOO_LONG, what=Problem.of(Reason.THE_TITLE), length=len(title), most=LONGEST_TITLE)
    if cards > MOST_CARDS:
        raise BadInput(Reason.KIT_TOO_LARGE, cards=cards, most=MOST_CARDS)


def tidy(text: str) -> str:
    """On one line, with each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", text).split())
