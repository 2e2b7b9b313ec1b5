"""What Swapfish says: a folder of i18next JSON for each language. Python reads only the English problems."""

import json
import pkgutil
import re
from collections.abc import Mapping
from functools import cache

PLACEHOLDER = re.compile(r"\{\{(\w+)(, number)?\}\}")


def in_english(key: str, values: Mapping[str, int | str]) -> str:
    """A sentence of problems.json, filled in as i18next would."""
    sentences = _problems()
    sentence = sentences.get(key) or sentences[f"{key}_{'one' if values['count'] == 1 else 'other'}"]
    return PLACEHOLDER.sub(lambda found: format(values[found[1]], "," if found[2] else ""), sentence)


@cache
def _problems() -> dict[str, str]:
    # Not a path: in the browser the package is a zip.
    sentences: dict[str, str] = json.loads(pkgutil.get_data(__name__, "en/problems.json") or b"")
    return sentences
