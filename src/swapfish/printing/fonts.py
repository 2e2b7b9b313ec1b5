"""The fonts that can print a teacher's text, or the characters that none can."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path

import typst

from swapfish.core.errors import BadInput
from swapfish.core.shapes import quoted

FOLDER = Path(__file__).with_name("fonts")
MOST_REPORTED = 5
# Typst prints a box for a missing glyph without a word, unless the standard forbids it.
STANDARD: "typst.PDFStandard" = "a-2b"
PROOF = b'#set text(font: ("Andika", "Noto Sans JP"))\n#sys.inputs.text'


def tidy(text: str) -> str:
    """On one line, with each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def fonts_for(texts: Mapping[str, str]) -> typst.Fonts:
    """Our own fonts, and the system's if need be. `texts` maps each text to the words that tell a teacher its place."""
    unusual = [text for text in texts if not (text.isascii() and text.isprintable())]
    if not unusual or _prints(" ".join(unusual), _own()):
        return _own()
    # Not cached, so that a font installed after a refusal is found.
    fonts = typst.Fonts(include_embedded_fonts=False, font_paths=[FOLDER])
    failed = list(islice(_unprintable(unusual, fonts), MOST_REPORTED + 1))
    if not failed:
        return fonts
    places = [f"{_culprit(text, fonts)} in {texts[text]}" for text in failed[:MOST_REPORTED]]
    more = "; and others" if len(failed) > MOST_REPORTED else ""
    raise BadInput(
        "no-font",
        f"no font can print {'; '.join(places)}{more}: change the text, or install a font that has it "
        "on the computer that runs Swapfish",
    )


@cache
def _own() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[FOLDER])


def _prints(text: str, fonts: typst.Fonts) -> bool:
    if any(unicodedata.category(character) == "Cs" for character in text):
        return False
    try:
        typst.compile(PROOF, font_paths=fonts, sys_inputs={"text": text}, pdf_standards=STANDARD, pdf_tags=False)
    except typst.TypstError:
        return False
    return True


def _unprintable(texts: Sequence[str], fonts: typst.Fonts) -> Iterator[str]:
    """Found by halving, because Typst stops at the first and does not say where it was."""
    if _prints(" ".join(texts), fonts):
        return
    if len(texts) == 1:
        yield texts[0]
        return
    half = len(texts) // 2
    yield from _unprintable(texts[:half], fonts)
    yield from _unprintable(texts[half:], fonts)


def _culprit(text: str, fonts: typst.Fonts) -> str:
    character = next(_unprintable(list(dict.fromkeys(text)), fonts), None)
    if character is None:
        return "the letters and their marks together"
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"{quoted(character)} ({name})" if character.isprintable() else name
