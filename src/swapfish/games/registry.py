"""The games that there are, and what joins them to rooms."""

from collections.abc import Sequence
from random import Random
from typing import Any, cast

from swapfish.core.shapes import Json, read
from swapfish.games.trading.setup import TradingSetup
from swapfish.rooms.classroom.commands import Configure
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.clock import GRACE
from swapfish.rooms.commands import Request
from swapfish.rooms.journal import RoomSetup, Store, read_entries
from swapfish.rooms.lobby import Lobby
from swapfish.rooms.room import Delegate
from swapfish.rooms.solo import SoloRoom
from swapfish.words.word import Word


def open_lobby(store: Store, rng: Random, grace: int = GRACE, delegate: Delegate | None = None) -> Lobby:
    return Lobby(store, rng, grace, delegate)


def read_json(shape: Any, value: Json, where: str) -> Any:  # noqa: ANN401
    return read(shape, value, where)


def read_setup(message: Json) -> RoomSetup:
    setup: RoomSetup = read(RoomSetup, message, "setup")
    return setup


def read_request(message: Json) -> Request:
    request: Request = read(Request, message, "request")
    return request


def words_in(holder: RoomSetup | Request) -> tuple[Word, ...]:
    """The teacher's own deck that a setup holds, or the setup that a command carries."""
    setup = holder.command.setup if isinstance(holder, Request) and isinstance(holder.command, Configure) else holder
    game = setup.game if isinstance(setup, ClassSetup) else setup
    return game.words or () if isinstance(game, TradingSetup) else ()


def check_solo_journal(code: str, journal: Sequence[Json]) -> None:
    """The rules judge every move. A room that is only looked at never touches its store."""
    SoloRoom(code, read_entries(journal), cast(Store, None), Random(0), GRACE).update()
