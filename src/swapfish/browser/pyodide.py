"""Pyodide as the site serves it, with one change so that it starts on an iPad."""

from pathlib import Path

from swapfish.browser.runtime import PYODIDE
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code

# Python calls C through a trampoline in wasm-gc, which crashed Safari on iPadOS 18. Given 0, it uses one in JavaScript.
CHOOSER = b"function getPyEMTrampolinePtr(){"
FALLBACK = b"let trampolineModule;try{trampolineModule=getWasmTrampolineModule()}catch(e){return 0}"
# A worker cannot tell an iPad from a Mac, so this is for all of WebKit. Chromium claims to be its version 537.36.
GUARD = rb"if(/AppleWebKit\/(?!537\.36)/.test(navigator.userAgent))return 0;"


def write_pyodide(folder: Path, unpacked: Path) -> None:
    folder.mkdir()
    for name in "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json":
        content = (unpacked / name).read_bytes()
        # Some hosts do not know that ".mjs" is JavaScript.
        (folder / name.replace(".mjs", ".js")).write_bytes(_guarded(content) if name == "pyodide.asm.mjs" else content)


def _guarded(script: bytes) -> bytes:
    if script.count(CHOOSER + FALLBACK) != 1:
        message = f"Pyodide {PYODIDE.version} chooses its trampoline in a new way: update the guard for iPads"
        raise BadInput(Code.FAILED, message)
    return script.replace(CHOOSER, CHOOSER + GUARD)
