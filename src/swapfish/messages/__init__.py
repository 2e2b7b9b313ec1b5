"""What Swapfish says: a folder of i18next JSON for each language. Python reads the problems and the kits' words."""

import json
import pkgutil
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

PLACEHOLDER = re.compile(r"\{\{(\w+)(, number)?\}\}")


@cache
def languages() -> tuple[str, ...]:
    # Slow to import, and only a kit asks.
    from importlib.resources import files

    return tuple(sorted(each.name for each in files(__name__).iterdir() if each.joinpath("problems.json").is_file()))


def sentence(language: str, key: str, values: Mapping[str, int | str]) -> str:
    """One of problems.json, filled in as i18next would."""
    sentences = catalog(language, "problems")
    singular = sentences.get(f"{key}_one") if values.get("count") == 1 else None
    text = sentences.get(key) or singular or sentences[f"{key}_other"]
    return PLACEHOLDER.sub(lambda found: format(values[found[1]], "," if found[2] else ""), text)


@cache
def catalog(language: str, topic: str) -> dict[str, Any]:
    # Not a path: in the browser the package is a zip.
    messages: dict[str, Any] = json.loads(pkgutil.get_data(__name__, f"{language}/{topic}.json") or b"")
    return messages
