"""`swapfish sim go-fish`"""

import json
import sys
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING, Annotated

import typer

from swapfish import BadInput, records
from swapfish.cli.progress import tracked
from swapfish.cli.tables import print_table
from swapfish.core.errors import plural
from swapfish.core.reasons import Code

if TYPE_CHECKING:
    from swapfish.lab.gofish.tournament import FastTournament
    from swapfish.sim.gofish import Tournament


class Engine(StrEnum):
    reference = "reference"
    fast = "fast"


def go_fish(
    preset: Annotated[str, typer.Option(help="rook, standard, uno or a ready level, such as two-digit.")] = "rook",
    bots: Annotated[
        str, typer.Option(help="2 to 5 of gentle, steady, sharp, expert and your own FILE.py:function, with commas.")
    ] = "sharp,steady,steady",
    games: Annotated[int, typer.Option(min=1, help="How many games. The seats rotate.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    target: Annotated[int | None, typer.Option(help="Instead of the preset's target.")] = None,
    max_set: Annotated[int | None, typer.Option(help="The most cards in a set: 2 is pairs only.")] = None,
    sums: Annotated[str | None, typer.Option(help="add, plus-minus or two-digit.")] = None,
    out: Annotated[Path | None, typer.Option("--records", help="Write every game to this .jsonl file.")] = None,
    engine: Annotated[
        Engine | None,
        typer.Option(
            help="fast needs the lab extra. By default: reference, or fast if it can give expert its full search."
        ),
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, max=61, help="Cores to use. The result is the same.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print each bot's share of the wins at Addition Go Fish. Ties are split."""
    from swapfish.sim.gofish import Totals, Tournament

    names = tuple(name.strip() for name in bots.split(","))
    tournament = Tournament(names, preset, seed, target, max_set, sums)
    chosen = _on_engine(tournament, engine)
    total, seconds = Totals(0, (0,) * len(names), (0,) * len(names)), 0.0

    def played() -> Iterator[records.Record]:
        nonlocal total, seconds
        batches, resumed = -(-games // chosen.batch(out is not None)), perf_counter()
        for batch in tracked(chosen.play(games, jobs, out is not None), "Playing", batches):
            seconds += perf_counter() - resumed
            total += batch
            yield from batch.records
            resumed = perf_counter()

    if out:
        records.write(out, played())
    else:
        list(played())
    used = Engine.reference if chosen is tournament else Engine.fast
    if as_json:
        print(json.dumps({"games": games, "seconds": seconds, "win_share": total.win_share, "engine": used}))
        return
    print(f"{plural(games, 'game')} of {preset} in {seconds:.1f} s, seed {seed}, {used} engine")
    rows = zip(names, total.win_share, total.sets, strict=True)
    print_table(
        ["Bot", "Wins", "Sets a game"], ([name, f"{won:.1%}", f"{laid / games:.1f}"] for name, won, laid in rows)
    )


def _on_engine(tournament: "Tournament", engine: Engine | None) -> "Tournament | FastTournament":
    from swapfish.lab import need_lab
    from swapfish.lab.gofish import check_playable

    if engine is Engine.reference or (engine is None and "expert" not in tournament.bots):
        return tournament
    try:
        check_playable(tournament.deal(Random(0)).rules, tournament.bots)
        need_lab("--engine fast" if engine else "its full search", "numba")
    except BadInput as error:
        if engine:
            raise
        why = f": {error}" if error.code == Code.NO_LAB else ", as the fast engine cannot play this tournament"
        print(f"note: expert uses its small search{why}", file=sys.stderr)
        return tournament
    from swapfish.lab.gofish.tournament import FastTournament

    if sys.stderr.isatty():
        print("Loading the fast engine. The first run compiles it, which takes up to half a minute.", file=sys.stderr)
    return FastTournament(tournament)
