"""`swapfish sim`"""

import typer

from swapfish.cli import sim_gofish, sim_trading

app = typer.Typer(help="Play many games between bots.", no_args_is_help=True, rich_markup_mode=None)
app.command("go-fish")(sim_gofish.go_fish)
app.command("trading")(sim_trading.trading)
