"""Private. The `swapfish` command; its flags and JSON output are public."""

import io
import sys
from typing import Annotated

import typer

from swapfish import BadInput, __version__
from swapfish.cli import backup, deal, kits, link, replay, serve, sim, site, study, words

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(replay.replay)
app.command()(words.words)
app.command()(deal.deal)
app.command()(site.site)
app.command()(study.study)
app.add_typer(kits.app, name="print")
app.add_typer(link.app, name="link")
app.add_typer(sim.app, name="sim")


@app.callback(invoke_without_command=True)
def swapfish(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """Addition Go Fish and the Trading Game. With no command, this runs `serve`."""
    if version:
        print(__version__)
        raise typer.Exit


def main(args: list[str] | None = None) -> None:
    args = sys.argv[1:] if args is None else args
    if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
        args = ["serve", *args]
    # A console that cannot show a teacher's words should still show the rest.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(args, prog_name="swapfish")
    except BadInput as error:
        print(f"swapfish: {error}", file=sys.stderr)
        sys.exit(2)
