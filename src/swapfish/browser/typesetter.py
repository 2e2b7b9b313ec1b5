"""What a visitor fetches at her first print: Typst, and the fonts, templates and drawings that it sets."""

import gzip
import shutil
import tarfile
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from swapfish.browser.python import PACKAGE
from swapfish.browser.runtime import TYPST, files_of

FONTS = PACKAGE / "printing/fonts"
TEMPLATES = PACKAGE / "printing/templates"
PICTURES = PACKAGE / "pictures"


def write_typesetter(folder: Path, worker: Path, cache: Path) -> None:
    """The client's `worker` knows the files by these names."""
    script, wasm = files_of(TYPST, cache, "pkg/typst_ts_web_compiler.mjs", "pkg/typst_ts_web_compiler_bg.wasm")
    folder.mkdir()
    shutil.copy(worker, folder / "worker.js")
    (folder / "typst.js").write_bytes(script)
    # Some hosts take no file as large as Typst is unpacked.
    (folder / "typst.bin").write_bytes(_gzipped(wasm))
    (folder / "fonts.bin").write_bytes(_archive(FONTS, FONTS.glob("*.ttf")))
    (folder / "templates.bin").write_bytes(_archive(TEMPLATES, TEMPLATES.rglob("*.typ")))
    (folder / "drawings.bin").write_bytes(_archive(PICTURES, PICTURES.rglob("*.svg")))


def _archive(root: Path, files: Iterable[Path]) -> bytes:
    """A gzipped tar file with no dates or owners, so that the same files give the same bytes."""
    packed = BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for file in sorted(files):
            entry = tarfile.TarInfo(file.relative_to(root).as_posix())
            entry.size = file.stat().st_size
            archive.addfile(entry, BytesIO(file.read_bytes()))
    return _gzipped(packed.getvalue())


def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)
