"""The games that there are, and what joins them to rooms."""

from collections.abc import Sequence
from random import Random
from typing import Any, cast

from swapfish.core.shapes import Json
from swapfish.games.game import Games
from swapfish.games.gofish.game import GoFish
from swapfish.games.trading.game import Trading
from swapfish.rooms.classroom.commands import Configure
from swapfish.rooms.classroom.setup import ClassSetup
from swapfish.rooms.clock import GRACE
from swapfish.rooms.commands import Request
from swapfish.rooms.journal import RoomSetup, Store
from swapfish.rooms.lobby import Lobby
from swapfish.rooms.replaying import replayed
from swapfish.rooms.room import Delegate
from swapfish.rooms.solo import SoloRoom
from swapfish.rooms.state import State
from swapfish.words.word import Word

GAMES = Games(
    GoFish(),
    Trading(),
)


def open_lobby(store: Store, rng: Random, grace: int = GRACE, delegate: Delegate | None = None) -> Lobby:
    return Lobby(GAMES, store, rng, grace, delegate)


def read_json(shape: Any, value: Json, where: str) -> Any:  # noqa: ANN401
    """`shapes.read`, for a type that may hold a game's setup or command."""
    return GAMES.read(shape, value, where)


def read_setup(message: Json) -> RoomSetup:
    setup: RoomSetup = GAMES.read(RoomSetup, message, "setup")
    return setup


def read_request(message: Json) -> Request:
    request: Request = GAMES.read(Request, message, "request")
    return request


def words_in(holder: RoomSetup | Request) -> tuple[Word, ...]:
    """The teacher's own deck that a setup holds, or the setup that a command carries."""
    if isinstance(holder, Request):
        return words_in(holder.command.setup) if isinstance(holder.command, Configure) else ()
    return (holder.game if isinstance(holder, ClassSetup) else holder).own_words


def check_solo_journal(code: str, journal: Sequence[Json]) -> None:
    """The rules judge every move. A room that is only looked at never touches its store."""
    whole = replayed(GAMES, journal)
    if not isinstance(whole.state, State):
        raise TypeError("the journal is a class's")
    SoloRoom(code, whole, cast(Store, None), Random(0), GRACE).update()
