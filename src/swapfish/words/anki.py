"""Anki's text export: lines such as `#separator:tab` on top, columns of its own, and HTML in the fields."""

import re
from dataclasses import dataclass
from html import unescape

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_BREAK = re.compile(r"</?(?:br|div|p|li|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")


@dataclass(frozen=True, slots=True)
class Export:
    lines: int
    """How many lines the settings take."""
    separator: str | None
    html: bool
    own_columns: dict[int, str]
    """What Anki keeps in each, by place from 0."""

    def fields(self, cells: list[str]) -> list[str]:
        return [self._text(cell) for place, cell in enumerate(cells) if place not in self.own_columns]

    def _text(self, cell: str) -> str:
        text = _CLOZE.sub(r"\1", _SOUND.sub("", cell))
        return unescape(_TAG.sub("", _BREAK.sub(" ", text))) if self.html else text


def export_of(lines: list[str]) -> Export | None:
    settings, taken = {}, 0
    for number, line in enumerate(lines, start=1):
        if found := _SETTING.match(line.strip()):
            # A spreadsheet that saved the file again has padded the line with separators.
            settings[found[1]], taken = found[2].strip(" \t,;").lower() or found[2].strip()[:1], number
        elif line.strip():
            break
    if not settings:
        # Older versions write no settings.
        return Export(0, None, True, {}) if any(_SOUND.search(line) for line in lines) else None
    named = settings.get("separator", "")
    own = {
        int(place) - 1: setting.removesuffix(" column")
        for setting, place in settings.items()
        if setting.endswith(" column") and place.isdecimal() and len(place) < 4
    }
    separator = _SEPARATORS.get(named, named if named in _SEPARATORS.values() else None)
    return Export(taken, separator, settings.get("html") != "false", own)
