"""The server's page made into the site's, with what an installable app needs."""

import json
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import Any

from swapfish.browser.python import PACKAGE
from swapfish.printing.installed import need_typst

WATER = "#bfeaf0"
ICONS = (180, 192, 512)
POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; base-uri 'none'"

TOO_OLD_SCRIPT = """window.addEventListener("load", function () {
  var able = window.WebAssembly && WebAssembly.Tag;
  var clientRuns = document.documentElement.hasAttribute("data-python");
  if (!able && !clientRuns) document.getElementById("too-old").removeAttribute("hidden");
});
"""


def site_page(page: str, app: Path, pyodide: Path, typesetter: Path, source: str) -> str:
    fetched = pyodide / "pyodide.asm.wasm", app / "stdlib.bin", app / "swapfish.bin"
    marks = {
        "site": app.name,
        "pyodide": pyodide.name,
        "bytes": sum(each.stat().st_size for each in fetched),
        "typesetter": typesetter.name,
        "typesetter-bytes": sum(each.stat().st_size for each in typesetter.glob("*.bin")),
        "source": source,
    }
    data = "".join(f'data-{name}="{escape(str(value))}" ' for name, value in marks.items())
    head = f"""<meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-{ICONS[0]}.png">
    <script defer src="{app.name}/too-old.js"></script>
    <title>"""
    changes = {
        "<html ": f"<html {data}",
        "<title>": head,
        "<noscript>": f"{_too_old()}\n    <noscript>",
        '"./assets/': f'"./{app.name}/',
    }
    for old, new in changes.items():
        assert old in page, old
        page = page.replace(old, new)
    return page


def _too_old() -> str:
    """For browsers that cannot even run the client, which otherwise explains in the visitor's own language."""
    catalogs = {
        file.parent.name: json.loads(file.read_bytes()) for file in sorted(PACKAGE.glob("messages/*/site.json"))
    }
    lines = "".join(f'<p lang="{language}">{escape(each["cannotRun"])}</p>' for language, each in catalogs.items())
    return f'<div id="too-old" hidden>{lines}</div>'


def manifest() -> str:
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
        for side in ICONS[1:]
    ]
    fields = {"name": "Swapfish", "short_name": "Swapfish", "start_url": "./", "scope": "./", "display": "standalone"}
    return json.dumps(fields | {"background_color": WATER, "theme_color": WATER, "icons": icons}, indent=1)


def icon(side: int) -> bytes:
    """The fish keeps to the middle, since a home screen may cut the corners off."""
    need_typst()
    import typst

    source = f"""#set page(width: {side}pt, height: {side}pt, margin: 0pt, fill: rgb("{WATER}"))
    #align(center + horizon, image("tropical-fish.svg", width: 62%))"""
    files: Any = {
        "main.typ": source.encode(),
        "tropical-fish.svg": (PACKAGE / "pictures/tropical-fish.svg").read_bytes(),
    }
    png = typst.compile(files, format="png", ppi=72, ignore_system_fonts=True)
    assert isinstance(png, bytes)
    return png


def hashes(folder: Path) -> dict[str, str]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): sha256(file.read_bytes()).hexdigest()[:16] for file in files}
