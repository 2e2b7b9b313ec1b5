"""Writing the folder. It is made beside its place and moved there, so a failure leaves the old one whole."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from swapfish.browser import page
from swapfish.browser.notices import notices
from swapfish.browser.pyodide import write_pyodide
from swapfish.browser.python import PACKAGE, write_chardet, write_python
from swapfish.browser.runtime import PYODIDE, unpack_pyodide
from swapfish.browser.typesetter import write_typesetter
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.core.shapes import quoted

CLIENT = PACKAGE / "server/static"
# Lists what a build wrote, so that the next one replaces that and nothing else.
RECEIPT = "swapfish-site.json"


def build_site(folder: Path, cache: Path, source: str) -> None:
    """`source` is where visitors can get the full edition, if anywhere. Raises `BadInput`."""
    if source and not source.startswith(("https://", "http://")):
        raise BadInput(Code.SOURCE, f"--source must be an address that begins with https://, not {quoted(source)}")
    try:
        earlier = _earlier_build(folder)
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".swapfish-", dir=folder) as scratch:
            draft = Path(scratch) / "site"
            _write(draft, Path(scratch) / "pyodide", cache, source)
            _move(draft, folder, earlier)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise BadInput(Code.UNWRITABLE, f"cannot write {error.filename or folder}: {cause}") from None


def _earlier_build(folder: Path) -> set[str]:
    if folder.is_file():
        raise BadInput(Code.UNWRITABLE, f"{folder} is a file: name a folder")
    here = {each.name for each in folder.iterdir()} if folder.exists() else set()
    if RECEIPT in here:
        with suppress(ValueError, LookupError, TypeError):
            return here & set(json.loads((folder / RECEIPT).read_bytes())["written"])
    if any(not name.startswith(".") and name != "CNAME" for name in here):
        raise BadInput(Code.UNWRITABLE, f"{folder} holds other files: name a new or empty folder")
    return set()


def _write(site: Path, runtime: Path, cache: Path, source: str) -> None:
    unpack_pyodide(runtime, cache)
    pyodide, typesetter = site / f"pyodide-{PYODIDE.version}", site / "typesetter"
    app = shutil.copytree(CLIENT / "assets", site / "app", ignore=shutil.ignore_patterns("offline.js", "typst.js"))
    write_pyodide(pyodide, runtime)
    with ThreadPoolExecutor(1) as pool:
        compiling = pool.submit(write_python, app, runtime, cache)
        write_typesetter(typesetter, CLIENT / "assets/typst.js", cache)
        write_chardet(app)
        compiling.result()
    shutil.copytree(PACKAGE / "pictures", site / "pictures", ignore=shutil.ignore_patterns("line"))
    for side in page.ICONS:
        (site / f"icon-{side}.png").write_bytes(page.icon(side))

    (app / "too-old.js").write_bytes(page.TOO_OLD_SCRIPT.encode())
    app, typesetter = _named_by_contents(app), _named_by_contents(typesetter)
    index, licenses, offline = (
        (CLIENT / name).read_text(encoding="utf-8") for name in ("index.html", "licenses.txt", "assets/offline.js")
    )
    texts = {
        "index.html": page.site_page(index, app, pyodide, typesetter, source),
        "licenses.txt": licenses + notices(),
        "manifest.json": page.manifest(),
    }
    for name, text in texts.items():
        (site / name).write_bytes(text.encode())
    (site / "offline.js").write_bytes(f"const FILES = {json.dumps(page.hashes(site))};\n{offline}".encode())
    # Not in that list, since the page of a class link has a service worker of its own.
    shutil.copytree(CLIENT / "class", site / "class")
    (site / ".nojekyll").touch()
    written = sorted([RECEIPT, *(each.name for each in site.iterdir())])
    (site / RECEIPT).write_bytes(json.dumps({"format": 1, "written": written}, indent=1).encode())


def _named_by_contents(folder: Path) -> Path:
    """So that no cache can pair one version's files with another's."""
    digest = sha256(json.dumps(page.hashes(folder)).encode()).hexdigest()[:10]
    return folder.rename(folder.with_name(f"{folder.name}-{digest}"))


def _move(draft: Path, folder: Path, earlier: set[str]) -> None:
    discarded = draft.with_name("discarded")
    discarded.mkdir()
    for name in earlier:
        (folder / name).rename(discarded / name)
    for each in sorted(draft.iterdir(), key=lambda each: each.name != RECEIPT):
        each.replace(folder / each.name)
