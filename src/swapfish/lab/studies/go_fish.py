"""Go Fish: what are memory, two-step catches and the first seat worth, and how long is each ready level?"""

from dataclasses import dataclass

import numpy as np

from swapfish import gofish
from swapfish.gofish.levels import LEVELS
from swapfish.lab.gofish.engine import Engine, Played
from swapfish.lab.gofish.playing import play_games
from swapfish.lab.studies import plots
from swapfish.lab.studies.study import Findings, Run, Table
from swapfish.sim.estimates import Estimate, estimate
from swapfish.sim.gofish import Tournament

GAMES = 40_000
# `expert`, and the reference engine that plays the variations, are slow. They play one game in so many.
FEWER = 20
SKILLS = {
    "steady": "steady",
    "sharp-forgetful": "sharp, no memory",
    "sharp-one-step": "sharp, no two-step",
    "sharp": "sharp",
    "expert": "expert",
}
FIELDS = ("steady", "sharp")
PLAYERS = (2, 3, 4, 5)
TABLES = (2, 4)
# The other games of pairs have decks much like that of `pairs-to-10`.
MEASURED = (
    *("pairs-to-5", "pairs-to-10", "standard", "uno", "rook"),
    *("pairs-to-20", "plus-minus-10", "plus-minus", "two-digit"),
)


@dataclass(frozen=True, slots=True)
class Case:
    preset: str
    bots: tuple[str, ...]


def measure(games: int, seed: int, case: Case) -> Played:
    slow = "expert" in case.bots or LEVELS[case.preset].sums != "add"
    games, players = max(2, games // FEWER) if slow else games, len(case.bots)
    if LEVELS[case.preset].sums == "add":
        return Engine(gofish.deal(case.preset, players=players), case.bots, seed).play(range(games))
    sets, asks = np.zeros((2, games, players), np.int32)
    batches = Tournament(case.bots, case.preset, seed).play(games, recorded=True)
    for number, record in enumerate(record for batch in batches for record in batch.records):
        for move in record.moves:
            if isinstance(move, gofish.Ask | gofish.Lay):
                (asks if isinstance(move, gofish.Ask) else sets)[number, (move.seat - number) % players] += 1
    return Played(sets, asks, (sets + asks).sum(axis=1), ())


def study(run: Run) -> Findings:
    play_games()  # compiled once here, rather than by every job
    skills = {(bot, field): Case("rook", (bot, *[field] * 3)) for bot in SKILLS for field in FIELDS}
    seats = {(bot, players): Case("rook", (bot,) * players) for bot in FIELDS for players in PLAYERS}
    lengths = {(name, players): Case(name, ("steady",) * players) for name in MEASURED for players in TABLES}
    cases = list(dict.fromkeys([*skills.values(), *seats.values(), *lengths.values()]))
    played = dict(zip(cases, run.each(measure, cases), strict=True))

    def edge(bot: str, players: int) -> Estimate:
        wins = played[seats[bot, players]].wins
        numbers = np.arange(len(wins))
        return estimate(wins[numbers, -numbers % players] - 1 / players)

    shares = {field: [estimate(played[skills[bot, field]].wins[:, 0]) for bot in SKILLS] for field in FIELDS}
    edges = {bot: [edge(bot, players) for players in PLAYERS] for bot in FIELDS}
    moves = {n: [estimate(played[lengths[name, n]].moves) for name in MEASURED] for n in TABLES}
    asks = {n: [estimate(played[lengths[name, n]].asks.mean(axis=1)) for name in MEASURED] for n in TABLES}
    sets = {n: [estimate(played[lengths[name, n]].sets.mean(axis=1)) for name in MEASURED] for n in TABLES}
    each = {
        f"{what}, {n} players": figures[n]
        for n in TABLES
        for what, figures in zip(("Moves", "Asks each", "Sets each"), (moves, asks, sets), strict=True)
    }
    tables = [
        Table(
            f"Share of the wins at rook, against three others. expert plays one deal in {FEWER}",
            {"Bot": "", **{f"Against {field}": ".1%" for field in FIELDS}},
            list(zip(SKILLS.values(), *shares.values(), strict=True)),
        ),
        Table(
            "The first seat's wins at rook, over an even share",
            {"Players": "d", **{f"All {bot}": "+.1%" for bot in FIELDS}},
            list(zip(PLAYERS, *edges.values(), strict=True)),
        ),
        Table(
            f"The length of a game between steady bots. The variations play one deal in {FEWER}",
            {"Level": "", **dict.fromkeys(each, ".1f")},
            list(zip(MEASURED, *each.values(), strict=True)),
        ),
    ]
    figure, (left, middle, right) = plots.panels("Wins against three others", "The first seat's edge", "A child's work")
    plots.bars(left, list(SKILLS.values()), {f"against {k}": v for k, v in shares.items()}, "Wins", percent=True)
    left.set_yticks(np.linspace(0, 1, 5))
    plots.lines(middle, PLAYERS, {f"all {k}": v for k, v in edges.items()}, "Players", "Extra wins", percent=True)
    middle.set_xticks(PLAYERS)
    plots.bars(right, list(MEASURED), {"asks": asks[4], "sets laid": sets[4]}, "In one game of four players")
    for axes in left, right:
        axes.set_xticks(
            axes.get_xticks(), [label.get_text() for label in axes.get_xticklabels()], rotation=35, ha="right"
        )
    return Findings(tables, figure)
