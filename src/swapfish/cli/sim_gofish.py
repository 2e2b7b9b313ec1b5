"""`swapfish sim go-fish`"""

import json
import sys
from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction
from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer

from swapfish import BadInput, records
from swapfish.cli.tables import print_table
from swapfish.core.errors import plural


class Engine(StrEnum):
    reference = "reference"
    fast = "fast"


def go_fish(
    preset: Annotated[str, typer.Option(help="rook, standard, uno or a ready level, such as two-digit.")] = "rook",
    bots: Annotated[str, typer.Option(help="2 to 5 of gentle, steady and sharp, with commas.")] = "sharp,steady,steady",
    games: Annotated[int, typer.Option(min=1, help="How many games. The seats rotate.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    target: Annotated[int | None, typer.Option(help="Instead of the preset's target.")] = None,
    max_set: Annotated[int | None, typer.Option(help="The most cards in a set: 2 is pairs only.")] = None,
    sums: Annotated[str | None, typer.Option(help="add, plus-minus or two-digit.")] = None,
    out: Annotated[Path | None, typer.Option("--records", help="Write every game to this .jsonl file.")] = None,
    engine: Annotated[Engine, typer.Option(help="This version has only the reference engine.")] = Engine.reference,
    jobs: Annotated[int, typer.Option(min=1, max=61, help="Processes to use. The result is the same.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print each bot's share of the wins at Addition Go Fish. Ties are split."""
    from rich.console import Console
    from rich.progress import track

    from swapfish.sim.gofish import Tournament

    if engine is Engine.fast:
        raise BadInput("engine", "this version of Swapfish has no fast engine: use --engine reference")
    names = tuple(name.strip() for name in bots.split(","))
    tournament = Tournament(names, preset, seed, target, max_set, sums)
    wins, sets, seconds = [Fraction()] * len(names), [0] * len(names), 0.0

    def played() -> Iterator[records.Record]:
        nonlocal seconds
        results, quiet = tournament.play(games, jobs), not sys.stderr.isatty()
        resumed = perf_counter()
        for result in track(results, "Playing", games, console=Console(stderr=True), transient=True, disable=quiet):
            seconds += perf_counter() - resumed
            for bot in range(len(names)):
                wins[bot] += result.wins[bot]
                sets[bot] += result.sets[bot]
            yield result.record
            resumed = perf_counter()

    if out:
        records.write(out, played())
    else:
        for _ in played():
            pass
    shares = [float(won / games) for won in wins]
    if as_json:
        print(json.dumps({"games": games, "seconds": seconds, "win_share": shares}))
        return
    print(f"{plural(games, 'game')} of {preset} in {seconds:.1f} s, seed {seed}")
    rows = zip(names, shares, sets, strict=True)
    print_table(
        ["Bot", "Wins", "Sets a game"], ([name, f"{won:.1%}", f"{laid / games:.1f}"] for name, won, laid in rows)
    )
