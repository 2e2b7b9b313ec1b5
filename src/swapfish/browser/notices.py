"""The notices for what a site holds and the full edition does not."""

from pathlib import Path

from swapfish.browser.pyodide import GUARD
from swapfish.browser.runtime import PYODIDE, TYPST
from swapfish.browser.typesetter import FONTS, PICTURES

# The npm packages of Pyodide and Typst come without these texts.
TEXTS = Path(__file__).with_name("licenses")

ABOUT = f"""

Pyodide {PYODIDE.version}

Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide.
It holds CPython and the libraries whose licenses follow, and SQLite and liblzma, which ask for no notice.
The smaller works within CPython are listed at https://docs.python.org/3/license.html.
In stdlib.bin, some of CPython's modules are compiled to bytecode and some are left out.
In pyodide.asm.js, getPyEMTrampolinePtr begins with one more statement: {GUARD.decode()}
Nothing else has been changed.

chardet, in chardet.zip

Under the Zero-Clause BSD license. Its source is at https://github.com/chardet/chardet.

Typst, as {TYPST.name} {TYPST.version}

By the Typst project and Myriad-Dreamin, under the Apache License 2.0, whose text ends pictures/LICENSE.txt.
Its source is at https://github.com/Myriad-Dreamin/typst.ts. It is compressed, and otherwise unchanged.
"""


def notices() -> str:
    files = {f"{file.stem}, in Pyodide": file for file in sorted(TEXTS.glob("pyodide/*.txt"))}
    files["Typst's NOTICE"] = TEXTS / "typst/NOTICE.txt"
    files |= {f"The font {file.name.split('-')[0]}": file for file in sorted(FONTS.glob("*-LICENSE.txt"))}
    files["The line art in drawings.bin"] = PICTURES / "line/LICENSE.txt"
    return "\n\n".join([ABOUT, *(f"{what}\n\n{file.read_text(encoding='utf-8')}" for what, file in files.items())])
