"""Prints client/drawings/glyphs.json: the outlines of the characters that pictures may hold, on an em of 200."""

import json
import string
from pathlib import Path

from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent.parent / "src/swapfish/printing/fonts"
CHARACTERS = {"Andika-Bold.ttf": string.ascii_letters + string.digits + " !?$", "NotoSansJP-Regular.ttf": "あ"}
EM = 200


def main() -> None:
    outlines = {}
    for file, characters in CHARACTERS.items():
        font = TTFont(FONTS / file)
        glyphs, scale = font.getGlyphSet(), EM / font["head"].unitsPerEm
        for character in characters:
            glyph = glyphs[font.getBestCmap()[ord(character)]]
            pen = SVGPathPen(glyphs, lambda number: str(round(number)))
            whole = DecomposingRecordingPen(glyphs)
            glyph.draw(whole)
            whole.replay(TransformPen(pen, (scale, 0, 0, -scale, 0, 0)))
            outlines[character] = {"width": round(glyph.width * scale), "path": pen.getCommands()}
    print(json.dumps(outlines, ensure_ascii=False, indent=2))


if __name__ == "__main__":
    main()
