"""From a job to a PDF, with Typst's Python package."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.printing.installed import need_typst
from swapfish.printing.job import PrintJob

TEMPLATES = Path(__file__).with_name("templates")
DRAWINGS = Path(__file__).parent.with_name("pictures")


def pdf_of(job: PrintJob) -> bytes:
    """Raises `BadInput` for text that no font on this computer can print, and where there is no Typst."""
    need_typst()
    import typst

    from swapfish.printing.fonts import STANDARD, fonts_for

    fonts = fonts_for(job.texts)
    files = {path.relative_to(TEMPLATES): path.read_bytes() for path in TEMPLATES.rglob("*.typ")}
    for name, picture in job.pictures.items():
        files[Path("pictures", name)] = (DRAWINGS / picture).read_bytes() if isinstance(picture, str) else picture
    with _root_holding(files) as root:
        return typst.compile(
            root / job.main,
            root=root,
            font_paths=fonts,
            sys_inputs=job.inputs,
            pdf_standards=STANDARD,
            pdf_tags=False,
            timestamp=0,  # So that one seed gives one file.
        )


@contextmanager
def _root_holding(files: dict[Path, bytes]) -> Iterator[Path]:
    """Typst reads only below one root, which holds nothing but this kit."""
    try:
        with TemporaryDirectory(prefix="swapfish-kit-") as folder:
            for path, content in files.items():
                (folder / path).parent.mkdir(exist_ok=True)
                (folder / path).write_bytes(content)
            yield Path(folder)
    except OSError as error:
        raise BadInput(Reason.NO_DISK_SPACE, doing=Problem.of(Reason.MAKING_KIT), fault=str(error.strerror)) from None
