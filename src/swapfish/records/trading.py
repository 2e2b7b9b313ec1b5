"""Trading Game deals and moves, as a record spells them."""

from collections.abc import Mapping

from swapfish import trading
from swapfish.core.errors import BadInput
from swapfish.core.game import End
from swapfish.core.reasons import Code
from swapfish.core.shapes import Json, need, plain, quoted, read
from swapfish.records.spelling import kind_of, read_end, seat_in

MOST_MOVES = 10_000

Words = tuple[str, ...]
Move = trading.Swap | trading.Join | End
"""A record holds the swap that a conversation led to, not its phrases."""


def read_deal(data: Mapping[str, Json]) -> trading.Game:
    rules = need(dict, data, "rules")
    multipliers = {}
    for alike, factor in need(dict, rules, "multipliers", "rules").items():
        if not (alike.isascii() and alike.isdigit() and len(alike) < 10):
            raise BadInput(Code.MALFORMED, f'rules.multipliers must have keys such as "3", not {quoted(alike)}')
        multipliers[int(alike)] = read(int, factor, f"rules.multipliers.{alike}")
    return trading.Game.from_hands(
        trading.Rules(need(int, rules, "hand", "rules"), multipliers),
        need(tuple[Words, ...], data, "hands"),
        need(Words, data, "leftover"),
        read(tuple[tuple[int, ...], ...] | None, data.get("teams"), "teams") or (),
    )


def write_deal(game: trading.Game) -> dict[str, Json]:
    teams = {"teams": plain(game.teams)} if game.teams else {}
    return {"rules": plain(game.rules), "hands": plain(game.hands), "leftover": plain(game.leftover), **teams}


def read_move(data: Json, seats: int, where: str) -> Move:
    move = read(dict, data, where)
    match kind_of(move, ("swap", "join", "end"), where):
        case "swap":
            seat, partner = (seat_in(each, seats, where) for each in need(tuple[int, int], move, "swap", where))
            return trading.Swap(seat, partner, *need(tuple[Words, Words], move, "cards", where))
        case "join":
            return trading.Join(need(Words, move, "join", where), read(int | None, move.get("team"), f"{where}.team"))
        case _:
            return read_end(move, where)


def write_move(move: Move) -> dict[str, Json]:
    match move:
        case trading.Swap(seat, partner, gives, gets):
            return {"swap": [seat, partner], "cards": [list(gives), list(gets)]}
        case trading.Join(hand, team):
            return {"join": list(hand)} | ({} if team is None else {"team": team})
        case End():
            return {"end": True}


def result(game: trading.Game) -> dict[str, Json]:
    teams = {"team_totals": [team.total for team in game.team_results]} if game.teams else {}
    return {**plain(game.outcome), "values": dict(game.values), "hands": plain(game.hands), **teams}
