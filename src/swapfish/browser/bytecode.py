"""Run by compile.mjs, inside Pyodide. Compiling is most of Python's start-up, so it is done ahead of time."""

import marshal
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# The flag that says not to look for a source, and an empty hash.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# Large, and of no use in a game. One is kept after all if Swapfish comes to import it.
SPARE = {
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "argparse", "bdb", "ctypes", "dbm", "difflib", "doctest"),
    *("email", "ftplib", "http", "imaplib", "mailbox", "optparse", "pdb", "pickletools", "pydoc", "pydoc_data"),
    *("smtplib", "tarfile", "unittest", "wsgiref", "xmlrpc", "zoneinfo"),
}


def repack(source: str, target: str, compiled: Callable[[str], bool], dropped: set[str]) -> None:
    """Not compressed here, since the whole packs smaller than its parts, and the browser unpacks it sooner."""
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if name.split("/")[0].removesuffix(".py") in dropped:
                continue
            if name.endswith(".py") and compiled(name):
                name, content = f"{name}c", _HEADER + marshal.dumps(compile(content, name, "exec", dont_inherit=True))
            new.writestr(ZipInfo(name), content)


def main() -> None:
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    repack("/source.zip", "/swapfish.zip", lambda _: True, set())
    sys.path.insert(0, "/swapfish.zip")
    with ZipFile("/source.zip") as source:
        for name in source.namelist():
            if name.endswith(".py"):
                import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    import_module("swapfish.words.packs").pack("food")
    # What has not been imported stays as source, which is smaller.
    loaded = {Path(getattr(module, "__file__", None) or "") for module in list(sys.modules.values())}
    repack(stdlib, "/stdlib.zip", lambda name: Path(stdlib, name) in loaded, SPARE - sys.modules.keys())


if __name__ == "__main__":
    main()
