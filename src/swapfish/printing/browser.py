"""A job for the Typst that runs in a browser, which has only our own fonts."""

import json
import re
import unicodedata
from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import accumulate, chain

from swapfish.core.errors import BadInput
from swapfish.printing.job import PrintJob
from swapfish.printing.unprintable import listed

# Joiners, variation selectors and their like, which are drawn as nothing in any font.
INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)


def job_json(job: PrintJob) -> bytes:
    """What the client's `typeset` takes. Raises `BadInput` for text that our own fonts cannot print."""
    if places := listed(_faults(job.texts)):
        raise BadInput(
            "no-font",
            f"this site has no font that can print {places}: change the text, or print with the full Swapfish",
        )
    drawings = {name: each for name, each in job.pictures.items() if isinstance(each, str)}
    photos = {name: b64encode(each).decode() for name, each in job.pictures.items() if isinstance(each, bytes)}
    return json.dumps({"main": job.main, "inputs": job.inputs, "drawings": drawings, "photos": photos}).encode()


def _faults(texts: Mapping[str, str]) -> Iterator[tuple[str | None, str]]:
    for text, place in texts.items():
        cluster = next((each for each in _clusters(INVISIBLE.sub("", text)) if not _covered(each)), None)
        if cluster:
            yield next((character for character in cluster if not _covered(character)), None), place


def _clusters(text: str) -> list[str]:
    """Each letter with its marks, which must all come from one font."""
    clusters: list[str] = []
    for character in text:
        is_mark = unicodedata.category(character).startswith("M")
        clusters.append(clusters.pop() + character if is_mark and clusters else character)
    return clusters


def _covered(cluster: str) -> bool:
    # Typst builds an accented letter from its parts if the font lacks the whole.
    spellings = cluster, unicodedata.normalize("NFD", cluster)
    return any(font.issuperset(map(ord, spelling)) for font in _fonts() for spelling in spellings)


@cache
def _fonts() -> list[set[int]]:
    """The code points of each font. The table has the lengths of runs that it lacks and has, in turn."""
    table = json.loads((files("swapfish.printing") / "fonts/coverage.json").read_bytes())
    edges = (list(accumulate(runs)) for runs in table.values())
    return [set(chain.from_iterable(map(range, each[::2], each[1::2]))) for each in edges]
