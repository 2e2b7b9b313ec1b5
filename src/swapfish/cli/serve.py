"""`swapfish serve`"""

from pathlib import Path
from typing import Annotated

import typer

# Fixed, because a browser finds its games by the address it last used.
PORT = 8642


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")] = PORT,
    data: Annotated[Path | None, typer.Option(help="The folder for saved games.", readable=False)] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on this network in.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Start the games and open them in a browser."""
    from platformdirs import user_data_path

    from swapfish.web.server import run

    run(port, data or user_data_path("swapfish", appauthor=False), lan=lan, browser=not no_browser)
