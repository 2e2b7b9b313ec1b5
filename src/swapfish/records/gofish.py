"""Go Fish deals and moves, as a record spells them."""

from collections.abc import Mapping

from swapfish import gofish
from swapfish.core.game import End
from swapfish.core.shapes import Json, need, plain, read
from swapfish.records.spelling import kind_of, read_end, seat_in

MOST_MOVES = 5_000


def read_deal(data: Mapping[str, Json]) -> gofish.Game:
    rules = need(gofish.Rules, data, "rules")
    hands = need(tuple[tuple[int, ...], ...], data, "hands")
    return gofish.Game.from_hands(rules, hands, need(tuple[int, ...], data, "stock"))


def write_deal(game: gofish.Game) -> dict[str, Json]:
    rules = {"target": game.rules.target, "sums": game.rules.sums, "max_set": game.rules.max_set}
    return {"rules": rules, "hands": plain(game.hands), "stock": plain(game.stock)}


def read_move(data: Json, seats: int, where: str) -> gofish.Move:
    move = read(dict, data, where)

    def seat(key: str) -> int:
        return seat_in(need(int, move, key, where), seats, where)

    match kind_of(move, ("ask", "lay", "skip", "end"), where):
        case "ask":
            return gofish.Ask(seat("seat"), seat("ask"), need(int, move, "value", where))
        case "lay":
            return gofish.Lay(seat("seat"), need(tuple[int, ...], move, "lay", where))
        case "skip":
            return gofish.Skip(seat("skip"))
        case _:
            return read_end(move, where)


def write_move(move: gofish.Move) -> dict[str, Json]:
    match move:
        case gofish.Ask(seat, whom, value):
            return {"seat": seat, "ask": whom, "value": value}
        case gofish.Lay(seat, terms):
            return {"seat": seat, "lay": list(terms)}
        case gofish.Skip(seat):
            return {"skip": seat}
        case End():
            return {"end": True}


def result(game: gofish.Game) -> dict[str, Json]:
    return {**plain(game.outcome), "turn": game.turn, "hands": plain(game.hands)}
