"""`swapfish site`"""

from pathlib import Path
from typing import Annotated

import typer

from swapfish.cli.tables import printable


def site(
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write.", readable=False)],
    source: Annotated[
        str, typer.Option(help="The repository where visitors get the full edition.", show_default=False)
    ] = "",
) -> None:
    """Write the edition that needs no server, for any static host."""
    from swapfish.browser.build import build_site
    from swapfish.browser.runtime import cache_folder

    build_site(output.absolute(), cache_folder(), source)
    folder = printable(str(output))
    print(f'Wrote {folder}. Copy it to any static host, or try it:\n  python -m http.server -b 127.0.0.1 -d "{folder}"')
