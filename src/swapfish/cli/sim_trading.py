"""`swapfish sim trading`"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from enum import StrEnum
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer

from swapfish import records
from swapfish.cli import lessons
from swapfish.cli.progress import tracked
from swapfish.cli.tables import print_table
from swapfish.core.errors import plural


class Engine(StrEnum):
    reference = "reference"
    fast = "fast"


def trading(
    students: lessons.Students = 30,
    rounds: Annotated[int, typer.Option(help="How often the pupils pair off.")] = 10,
    me: Annotated[
        str, typer.Option(help="Seat 0: planner, pocket, thumb, collector, scorer, or your own FILE.py:function.")
    ] = "planner",
    others: Annotated[str, typer.Option(help="The other seats in turn, with commas.")] = "collector,scorer",
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    hand: lessons.Hand = 4,
    copies: Annotated[int, typer.Option(help="Copies of each word.")] = 8,
    multipliers: lessons.Multipliers = "",
    teams: Annotated[int, typer.Option(help="How many teams. Teammates swap for their joint gain.")] = 0,
    cards: Annotated[int, typer.Option(help="The most cards that each gives in one swap, up to 3.")] = 1,
    out: Annotated[Path | None, typer.Option("--records", help="Write every game to this .jsonl file.")] = None,
    engine: Annotated[Engine, typer.Option(help="fast needs the lab extra. The games are the same.")] = (
        Engine.reference
    ),
    jobs: Annotated[int, typer.Option(min=1, max=61, help="Processes to use. The games are the same.")] = 1,
    as_json: lessons.AsJson = False,
) -> None:
    """Print the mean score of each strategy at the Trading Game, on the food pack."""
    from swapfish.lab import need_lab
    from swapfish.sim.batches import in_batches
    from swapfish.sim.estimates import FEWEST_TRUSTED, estimate
    from swapfish.sim.trading import Experiment, play
    from swapfish.words.planner import factors_of

    names = tuple(name.strip() for name in others.split(",") if name.strip())
    factors = factors_of(lessons.multipliers_of(multipliers))
    experiment = Experiment(me.strip(), names, students, rounds, seed, hand, copies, factors, teams, cards)
    lessons.tell("warning", experiment.deal(0)[0].warnings)
    size = 25
    if engine is Engine.fast:
        need_lab("--engine fast", "numba")
        from swapfish.lab.trading import engine as fast

        fast.prepare(experiment)
        play, size = fast.play, 500
    results = in_batches(partial(play, experiment, out is not None), games, jobs, size)

    groups = {name: [n for n, each in enumerate(experiment.seats) if n and each == name] for name in names}
    means: dict[str, list[float]] = {name: [] for name, seats in groups.items() if seats}
    mine: list[int] = []
    swaps: list[int] = []
    seconds = 0.0

    def played() -> Iterator[records.Record]:
        nonlocal seconds
        resumed = perf_counter()
        for result in tracked(results, "Playing", games):
            seconds += perf_counter() - resumed
            mine.append(result.scores[0])
            swaps.append(result.swaps)
            for name, figures in means.items():
                figures.append(sum(result.scores[seat] for seat in groups[name]) / len(groups[name]))
            if result.record:
                yield result.record
            resumed = perf_counter()

    if out:
        records.write(out, played())
    else:
        list(played())
    scores = {name: estimate(figures) for name, figures in means.items()}
    if as_json:
        answer = {"games": games, "seconds": seconds, "me": estimate(mine), "others": scores, "swaps": estimate(swaps)}
        print(json.dumps(answer, default=asdict))
        return
    print(f"{plural(games, 'game')} of {plural(rounds, 'round')} for {students} pupils in {seconds:.1f} s, seed {seed}")
    rows = [[f"{experiment.me} (me)", 1, f"{estimate(mine):.2f}"]]
    rows += [[name, len(groups[name]), f"{score:.2f}"] for name, score in scores.items()]
    print_table(["Strategy", "Pupils", "Mean score (95%)"], rows)
    print(f"Swaps in a game: {estimate(swaps):.1f}")
    if games < FEWEST_TRUSTED:
        print(f"With fewer than {FEWEST_TRUSTED} games, the intervals are too narrow to trust.")
