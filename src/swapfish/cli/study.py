"""`swapfish study`"""

import json
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from swapfish import BadInput
from swapfish.cli import lessons
from swapfish.cli.progress import tracked
from swapfish.cli.tables import print_table
from swapfish.core.reasons import Code

PLOT_KINDS = (".png", ".svg", ".pdf")


def study(
    name: Annotated[str | None, typer.Argument(help="With none, the studies are listed.")] = None,
    games: Annotated[int | None, typer.Option(min=2, help="Deals for each case, instead of the study's own.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, max=61, help="Processes to use. The figures are the same.")] = 1,
    plot: Annotated[Path | None, typer.Option(help="A .png, .svg or .pdf file.", show_default="NAME.png")] = None,
    as_json: lessons.AsJson = False,
) -> None:
    """Answer one question about the games, with 95% confidence intervals and a plot."""
    from swapfish.lab import need_lab
    from swapfish.lab.studies import QUESTIONS

    if name is None:
        if as_json:
            print(json.dumps(QUESTIONS))
        else:
            print_table(["Study", "Question"], QUESTIONS.items())
        return
    if name not in QUESTIONS:
        raise BadInput(Code.UNKNOWN_STUDY, f"unknown study {name!r}: the studies are {', '.join(QUESTIONS)}")
    plot = plot or Path(f"{name}.png")
    if plot.suffix.lower() not in PLOT_KINDS:
        raise BadInput(Code.PLOT, f"--plot must end in one of {', '.join(PLOT_KINDS)}, and {plot} does not")
    if not plot.parent.is_dir():
        raise BadInput(Code.UNWRITABLE, f"cannot write {plot}: there is no folder {plot.parent}")
    need_lab("a study", "numba", "matplotlib", "highspy")
    from swapfish.lab.studies.study import Run

    module = import_module(f"swapfish.lab.studies.{name.replace('-', '_')}")
    run = Run(games or module.GAMES, seed, jobs, lambda steps, total: tracked(steps, "Measuring", total))
    findings = module.study(run)
    if as_json:
        tables = [table.to_json() for table in findings.tables]
        print(json.dumps({"study": name, "games": run.games, "seed": seed, "plot": str(plot), "tables": tables}))
    else:
        print(f"{QUESTIONS[name]}\n{run.games:,} deals a case, seed {seed}. ± is the 95% interval. Plot: {plot}")
        for table in findings.tables:
            print(f"\n{table.title}\n\n{table.markdown()}")
    try:
        findings.figure.savefig(plot)
    except OSError as error:
        raise BadInput(Code.UNWRITABLE, f"cannot write {plot}: {(error.strerror or str(error)).lower()}") from None
