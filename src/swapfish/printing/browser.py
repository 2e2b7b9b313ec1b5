"""A job for the Typst that runs in a browser, which has only our own fonts."""

import json
import pkgutil
import re
import unicodedata
from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import accumulate

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.printing.job import PrintJob
from swapfish.printing.unprintable import listed

# Joiners, variation selectors and their like, which are drawn as nothing in any font.
INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)


def job_json(job: PrintJob) -> bytes:
    """What the client's `typeset` takes. Raises `BadInput` for text that our own fonts cannot print."""
    if places := listed(_faults(job.texts)):
        raise BadInput(Reason.NO_FONT_ON_SITE, places=places)
    drawings = {name: each for name, each in job.pictures.items() if isinstance(each, str)}
    photos = {name: b64encode(each).decode() for name, each in job.pictures.items() if isinstance(each, bytes)}
    return json.dumps({"main": job.main, "inputs": job.inputs, "drawings": drawings, "photos": photos}).encode()


def _faults(texts: Mapping[str, Problem]) -> Iterator[tuple[str, Problem]]:
    for text, place in texts.items():
        if character := next((each for each in INVISIBLE.sub("", text) if not _covered(each)), None):
            yield character, place


def _covered(character: str) -> bool:
    # Typst builds an accented letter from its parts if the font lacks the whole.
    spellings = character, unicodedata.normalize("NFD", character)
    return any(font.issuperset(map(ord, spelling)) for font in _fonts() for spelling in spellings)


@cache
def _fonts() -> list[set[int]]:
    """For each font, the table has the lengths of the runs of code points that it lacks and has, in turn."""
    table = json.loads(pkgutil.get_data("swapfish.printing", "fonts/coverage.json") or b"")
    edges = (list(accumulate(runs)) for runs in table.values())
    return [{point for run in map(range, each[::2], each[1::2]) for point in run} for each in edges]
