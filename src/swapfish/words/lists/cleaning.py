"""First stage: taking out what is not the list's own text, such as a program's settings, markup and pronunciations."""

import re
from dataclasses import dataclass, field
from html import unescape

from swapfish.core.reasons import Reason
from swapfish.words.lists.cells import is_foreign, share
from swapfish.words.lists.notes import Notes, Readings
from swapfish.words.lists.vocabulary import is_part_of_speech
from swapfish.words.word import shown

COMMENT = re.compile(r" {0,3}(?:#{1,6}|//) +\S")
IPA = re.compile(r"[\u0250-\u02af\u02c8\u02cc\u02d0æǽðŋθ]")

# A spreadsheet that saved the file again may have put quotes around the line, and separators after it.
_SETTING = re.compile(r'"?(?:#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):|(sep)=)([^"]*)')
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SPACES = re.compile(r"[\u00a0\u2000-\u200a\u202f\u205f]|(?<!\.)\.{4,99}(?= *\t)")
_ANKI = re.compile(
    r"\[sound:[^\[\]]{0,200}\]|\{\{c\d+::([^{}:]{0,200})(?:::[^{}]{0,200})?\}\}|(?<=[一-龥])\[[ぁ-ん]+\]"
)
_TAG = re.compile(r"(?i)<(r[tp])>.{0,200}?</\1>|</?(?:(br|div|p|li|hr)|[a-z][a-z0-9]{0,9})(?:[ /][^<>\t]{0,500})?>")
_SURE_HTML = re.compile(
    r"(?i)&(?:nbsp|quot|#\w{2,6}|[a-z](?:acute|tilde|uml));| &amp; |\w ?<br ?/?>|</(?:div|p|li|span|font|ruby)>"
)
_MAYBE_HTML = re.compile(r"&[a-z]{2,6};|</(?:b|i|u|em|strong|a|su[bp])>", re.IGNORECASE)
_EMPHASIS = re.compile(
    r"(?<![A-Za-z0-9*_`])(\*{1,3}|_{1,2}|`)([^\s*_`](?:[^*_`\t]{0,200}[^\s*_`])?)\1(?![A-Za-z0-9*_`])"
)
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\(https?:[^()\s]{1,500}\)|^> |^```.*")
_BOLD_LINE = re.compile(r"\s*(\*\*|__)[^*_]+\1:?\s*")
# Beside other text. As a whole cell, it is left to `columns`.
_ASIDE = r"(?<![^\s,;|])(?:{0})(?= ?[\w¿(])|(?<=[\w.)]) {{0,3}}(?:{0})"
_SOUND = re.compile(_ASIDE.format(r"\[[^\[\]\t]{1,60}\]|(?<!\w)/[^/\s][^/\t,]{0,60}(?<! )/(?![a-z])|\([^()\t]{1,60}\)"))
_BRACKETED = r"(?<!\ba)[(\uff08\uff3b\[【](?![amf]\))[\w. ,/]{1,16}[)\uff09\uff3d\]】]"
_LABEL = re.compile(_ASIDE.format(rf"{_BRACKETED}|(?<= )(?:[a-z]{{1,4}}\.|\w{{1,3}}詞)(?= )"))


@dataclass(frozen=True, slots=True)
class Settings:
    """What Anki or Excel wrote above the list."""

    stated: bool = False
    separator: str | None = None
    html: bool | None = None
    own_columns: dict[int, str] = field(default_factory=dict)
    """What Anki keeps in each, by place from 0."""


def without_settings(lines: list[str], notes: Notes) -> tuple[list[str], Settings]:
    stated, lines = {}, list(lines)
    for place, line in enumerate(lines):
        if found := _SETTING.match(line.strip(" \ufeff")):
            stated[found[1] or found[2]], lines[place] = found[3].strip(" \t,;").lower() or found[3][:1], ""
        elif line.strip(' \t,;"'):
            break
    if not stated:
        # Older versions of Anki write no settings.
        return lines, Settings(html=any("[sound:" in line for line in lines) or None)
    named = stated.get("separator") or stated.get("sep", "")
    separator = _SEPARATORS.get(named, named)
    # A file that was saved again may no longer use the separator that it names.
    used = len(separator) == 1 and not separator.isalnum() and any(separator in line for line in lines)
    own = {
        int(at) - 1: name[:-7]
        for name, at in stated.items()
        if name.endswith(" column") and re.fullmatch(r"\d{1,3}", at)
    }
    if own:
        notes.add(Reason.ANKI_COLUMNS, names=", ".join(own.values()))
    return lines, Settings(
        True, separator if used else None, None if "sep" in stated else stated.get("html") != "false", own
    )


def cleaned(texts: list[str], notes: Notes, *, html: bool | None = None) -> list[str]:
    """Lines, or the cells of a sheet. `html` is what the file says of itself."""
    if html is not None:
        texts = [_ANKI.sub(r"\1", text) for text in texts]
    elif marked := [text for text in texts if _SURE_HTML.search(text) or _MAYBE_HTML.search(text)]:
        sure = len(marked) > 1 or _SURE_HTML.search(marked[0])
        readings: Readings = {"cleaned": Reason.HTML_REMOVED, "typed": Reason.HTML_KEPT}
        html = notes.choose("html", "cleaned" if sure else "typed", readings, text=shown(marked[0])) == "cleaned"
    if html:
        texts = [
            unescape(_TAG.sub(lambda tag: " " if tag[2] else "", re.sub(r"(?<=&#)\d{9,}", "", text))) for text in texts
        ]
    bold_titles = share([text for text in texts if text.strip()], _BOLD_LINE.fullmatch) < 0.4
    phonetic, lettered = any(map(IPA.search, texts)), any(text.startswith("(b)") for text in texts)

    def sound(found: re.Match[str]) -> bool:
        first = found[0].lstrip()[0]
        between = found.start() < 40 and found.string[: found.start()].isalpha() and found.string[found.end() :].strip()
        return bool(
            first == "/"
            or IPA.search(found[0])
            or ((phonetic or between) and first == "[" and re.search("[a-z]{2}", found[0]))
        )

    def label(found: re.Match[str]) -> bool:
        """As against the hint in "shape (形)", or the fourteenth letter of a list."""
        only_hint = (
            is_foreign(found[0]) and found.end() == len(found.string) and found.string[: found.start()].isascii()
        )
        return is_part_of_speech(found[0]) and not only_hint and not (lettered and found.start() == 0)

    def clean(typed: str) -> str:
        text = _LINK.sub(r"\1", _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", _SPACES.sub(" ", typed))))
        # The gap that is left may be all that separates the word from its hint.
        silent = _SOUND.sub(lambda found: "  " if sound(found) else found[0], text)
        plain = _LABEL.sub(lambda found: "  " if label(found) else found[0], silent)
        if silent != text:
            notes.count(Reason.PHONETICS_REMOVED, text)
        if plain != silent:
            notes.count(Reason.PART_OF_SPEECH_REMOVED, text)
        return (
            f"# {plain.strip()}"
            if bold_titles and _BOLD_LINE.fullmatch(typed) and not re.search(r"[,|\t]", plain)
            else plain
        )

    return [text and clean(text) for text in texts]
