"""From a game's data to a PDF. The templates get the data as JSON, so no text in it is ever read as Typst."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import typst

from swapfish.core.errors import BadInput
from swapfish.core.shapes import quoted
from swapfish.printing.fonts import STANDARD, fonts_for
from swapfish.printing.options import GoFishKit, Ink, Paper, TradingKit

TEMPLATES = Path(__file__).with_name("templates")


def check_options(kit: TradingKit | GoFishKit, parts: Sequence[str]) -> None:
    if not kit.parts:
        raise BadInput("part", f"there is nothing to print: choose from {', '.join(parts)}")
    _check_choice("paper", kit.paper, get_args(Paper))
    _check_choice("ink", kit.ink, get_args(Ink))
    for part in kit.parts:
        _check_choice("part", part, parts)


def typeset(
    game: str,
    kit: TradingKit | GoFishKit,
    data: Mapping[str, object],
    pictures: Mapping[str, bytes],
    texts: Mapping[str, str],
) -> bytes:
    """`game` names a folder of templates, and `texts` is what the teacher wrote, as `fonts_for` takes it."""
    fonts = fonts_for(texts)
    options = {"paper": kit.paper, "ink": kit.ink, "parts": kit.parts, "backs": kit.backs}
    # Typst reads only below one root, which holds nothing but this kit.
    with TemporaryDirectory(prefix="swapfish-kit-") as folder:
        root = Path(folder)
        files = {path.relative_to(TEMPLATES): path.read_bytes() for path in TEMPLATES.rglob("*.typ")}
        files |= {Path("pictures", name): picture for name, picture in pictures.items()}
        for path, content in files.items():
            (root / path).parent.mkdir(exist_ok=True)
            (root / path).write_bytes(content)
        return typst.compile(
            root / game / "kit.typ",
            root=root,
            font_paths=fonts,
            sys_inputs={"kit": json.dumps({**options, **data})},
            pdf_standards=STANDARD,
            pdf_tags=False,
            timestamp=0,  # So that one seed gives one file.
        )


def _check_choice(what: str, choice: str, choices: Sequence[str]) -> None:
    if choice not in choices:
        raise BadInput(what, f"there is no {what} {quoted(choice)}: choose from {', '.join(choices)}")
