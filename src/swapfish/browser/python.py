"""The part of Swapfish that runs in the browser, and the standard library, as two gzipped ZIP files; and chardet."""

from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from swapfish.browser.runtime import run_node
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code

PACKAGE = Path(__file__).parent.parent
LEFT_OUT = (
    *("__main__.py", "browser/", "cli/", "lab/", "messages/", "pictures/", "server/"),
    # Typst's worker has these.
    *("printing/fonts/", "printing/templates/"),
    # These need packages that are not pure Python.
    *("files/photos.py", "files/sheets.py", "printing/fonts.py", "printing/typeset.py"),
)
KEPT_AFTER_ALL = (
    *("browser/__init__.py", "browser/inside/"),
    *("messages/__init__.py", "printing/fonts/coverage.json"),
)
# What a kit is worded from, and packs are found by, in every language.
CATALOGS = ("/gofish.json", "/kit.json", "/problems.json", "/teacher.json")


def write_python(folder: Path, pyodide: Path, cache: Path) -> None:
    with TemporaryDirectory() as scratch:
        source = Path(scratch) / "source.zip"
        with ZipFile(source, "w") as archive:
            for name in sorted(file.relative_to(PACKAGE).as_posix() for file in PACKAGE.rglob("*") if file.is_file()):
                if _shipped(name):
                    archive.writestr(f"swapfish/{name}", (PACKAGE / name).read_bytes())
        done = run_node("node", Path(__file__).with_name("compile.mjs"), pyodide, source, folder, cache=cache)
    if done.returncode:
        raise BadInput(Code.FAILED, f"Pyodide could not compile Swapfish:\n{done.stderr[-1500:]}")


def write_chardet(folder: Path) -> None:
    """Fetched apart, since only a file of words needs it. Each compiled module has its source beside it."""
    package = Path(str(files("chardet")))
    with ZipFile(folder / "chardet.zip", "w") as archive:
        for file in sorted([*package.rglob("*.py"), *package.rglob("*.bin")]):
            archive.writestr(ZipInfo(file.relative_to(package.parent).as_posix()), file.read_bytes(), ZIP_DEFLATED)


def _shipped(name: str) -> bool:
    if name.startswith("messages/") and name.endswith(CATALOGS):
        return True
    return (name.startswith(KEPT_AFTER_ALL) or not name.startswith(LEFT_OUT)) and "__pycache__" not in name
