"""`swapfish replay`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from swapfish import Outcome, gofish, records, trading
from swapfish.cli.tables import print_table, printable
from swapfish.core.errors import plural


def replay(
    file: Annotated[Path, typer.Argument(help="One record (.json), or one record a line (.jsonl).", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each record.")] = False,
) -> None:
    """Judge every move of recorded games and print how they stand. Exits 1 if a move is illegal."""
    refused = False
    for number, record in enumerate(records.read(file), start=1):
        result = record.replay()
        refused |= result.refused_move is not None
        if as_json:
            print(json.dumps(result.to_json()))
            continue
        print(f"Record {number}: ", end="")
        if result.refused_move is not None:
            move = json.dumps(record.to_json()["moves"][result.refused_move])
            print(f"move {result.refused_move} (counting from 0) is refused: {result.reason}\n  {move[:200]}")
        elif isinstance(result.game, gofish.Game):
            _print_go_fish(result.game, len(record.moves))
        else:
            _print_trading(result.game, len(record.moves))
        print()
    raise typer.Exit(int(refused))


def _print_go_fish(game: gofish.Game, moves: int) -> None:
    if game.outcome.over:
        state = _winners(game.outcome)
    else:
        state = f"Seat {game.must_lay[0]} must lay a set." if game.must_lay else f"Seat {game.turn} asks next."
    print(f"Addition Go Fish to {game.rules.target}, {plural(moves, 'move')}. {state}")
    print_table(
        ["Seat", "Score", "Hand", "Sets"],
        (
            [seat, len(sets), " ".join(map(str, hand)), "  ".join(_sum(terms) for terms in sets)]
            for seat, (hand, sets) in enumerate(zip(game.hands, game.sets, strict=True))
        ),
    )


def _sum(terms: tuple[int, ...]) -> str:
    return "".join(f"{term:+}" for term in terms).removeprefix("+")


def _print_trading(game: trading.Game, moves: int) -> None:
    state = _winners(game.outcome) if game.over else "The bell has not rung."
    print(f"The Trading Game, {plural(moves, 'move')}. {state}")
    print("Values:", printable(", ".join(f"{word} {value}" for word, value in game.values.items())))
    print_table(
        ["Seat", "Score", "Hand", "Count"],
        (
            [seat, tally.score, ", ".join(tally.cards), f"({' + '.join(map(str, tally.points))}) x {tally.multiplier}"]
            for seat, tally in enumerate(game.tallies)
        ),
    )
    for number, team in enumerate(game.team_results):
        seats = ", ".join(map(str, team.seats))
        print(f"Team {number} (seats {seats}): total {team.total}, average {team.average:.4g}{', wins' * team.wins}")


def _winners(outcome: Outcome) -> str:
    seats = ", ".join(map(str, outcome.winners))
    return f"Seat {seats} wins." if len(outcome.winners) == 1 else f"Seats {seats} share the win."
