"""`swapfish serve`"""

from pathlib import Path
from typing import Annotated

import typer

from swapfish.api import KEEP_DAYS, KEY_QUOTA, QUOTA

# Fixed, because a browser finds its games by the address it last used.
PORT = 8642

DataFolder = Annotated[Path | None, typer.Option(help="The folder for saved games.", readable=False)]


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")] = PORT,
    data: DataFolder = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on this network in.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    keep_days: Annotated[
        int, typer.Option(min=1, max=36_500, help="Delete a class's room unused for this many days of running.")
    ] = KEEP_DAYS,
    quota: Annotated[int, typer.Option(min=1, help="Save nothing new beyond this many megabytes in all.")] = QUOTA,
    key_quota: Annotated[int, typer.Option(min=1, help="The same, for one browser's key.")] = KEY_QUOTA,
) -> None:
    """Start the games and open them in a browser."""
    from swapfish.api.gate import Limits
    from swapfish.server.server import run

    limits = Limits(key_quota=key_quota, quota=quota)
    run(port, data_folder(data), lan=lan, browser=not no_browser, keep_days=keep_days, limits=limits)


def data_folder(chosen: Path | None) -> Path:
    from platformdirs import user_data_path

    return chosen or user_data_path("swapfish", appauthor=False)
