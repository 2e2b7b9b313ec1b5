"""The fonts that can print a teacher's text, or the characters that none can."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

import typst

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.printing.unprintable import listed

FOLDER = Path(__file__).with_name("fonts")
# Typst prints a box for a missing glyph without a word, unless the standard forbids it.
STANDARD: "typst.PDFStandard" = "a-2b"
PROOF = b'#set text(font: ("Andika", "Noto Sans JP"))\n#sys.inputs.text'


def fonts_for(texts: Mapping[str, Problem]) -> typst.Fonts:
    """Our own fonts, and the system's if need be. `texts` maps each text to its place."""
    unusual = [text for text in texts if not (text.isascii() and text.isprintable())]
    if not unusual or _prints(" ".join(unusual), _own()):
        return _own()
    # Not cached, so that a font installed after a refusal is found.
    fonts = typst.Fonts(include_embedded_fonts=False, font_paths=[FOLDER])
    places = listed((_culprit(text, fonts), texts[text]) for text in _unprintable(unusual, fonts))
    if not places:
        return fonts
    raise BadInput(Reason.NO_FONT, places=places)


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


def _culprit(text: str, fonts: typst.Fonts) -> str | None:
    return next(_unprintable(list(dict.fromkeys(text)), fonts), None)
