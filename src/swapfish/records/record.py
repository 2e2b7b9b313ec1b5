"""A record of either game, and what replaying it gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

from swapfish import gofish, trading
from swapfish.core.arguments import listed, misfit
from swapfish.core.errors import BadInput, Refused
from swapfish.core.reasons import Code
from swapfish.core.shapes import Json, need, quoted, read
from swapfish.records import gofish as gofish_format
from swapfish.records import trading as trading_format

FORMAT = 1

_FORMATS: dict[str, Any] = {"go-fish": gofish_format, "trading": trading_format}

AnyGame = gofish.Game | trading.Game
AnyMove = gofish.Move | trading.Move


@dataclass(frozen=True, slots=True)
class Replay:
    """The last legal position. If a move was illegal, its index and the reason."""

    game: AnyGame
    refused_move: int | None = None
    reason: str | None = None

    def to_json(self) -> dict[str, Json]:
        """What `swapfish replay --json` prints."""
        if self.refused_move is not None:
            return {"refused_move": self.refused_move, "reason": self.reason}
        result: dict[str, Json] = _FORMATS[_name(self.game)].result(self.game)
        return result


@dataclass(frozen=True, slots=True)
class Record:
    """A game as it was dealt, and the moves made since."""

    deal: AnyGame
    moves: Sequence[AnyMove] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.deal, AnyGame):
            raise misfit("the deal", "a gofish.Game or a trading.Game", self.deal)
        object.__setattr__(self, "moves", listed(self.moves, "moves"))
        kinds = gofish.Move if isinstance(self.deal, gofish.Game) else trading.Move
        for move in self.moves:
            if not isinstance(move, kinds):
                raise misfit("each move", f"a {_name(self.deal)} move", move)

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """Raises `BadInput` for a broken record. Illegal moves are not broken: `replay` judges them."""
        record = read(dict, data, "a record")
        version = need(int, record, "format")
        if version != FORMAT:
            advice = "it comes from a later Swapfish, so upgrade" if version > FORMAT else "no such format exists"
            raise BadInput(
                Code.FORMAT, f"the record has format {version}, and this version reads format {FORMAT}: {advice}"
            )
        name = need(str, record, "game")
        if name not in _FORMATS:
            raise BadInput(Code.UNKNOWN_GAME, f"unknown game {quoted(name)}: the games are {' and '.join(_FORMATS)}")
        deal = _FORMATS[name].read_deal(record)
        spelled = record.get("moves", [])
        if not isinstance(spelled, list):
            raise BadInput(Code.MALFORMED, f"moves must be a list, not {quoted(spelled)}")
        if len(spelled) > (most := _FORMATS[name].MOST_MOVES):
            raise BadInput(Code.TOO_MANY_MOVES, f"too many moves: {len(spelled):,}, and the limit is {most:,}")
        moves, seats = [], len(deal.hands)
        for index, move in enumerate(spelled):
            moves.append(_FORMATS[name].read_move(move, seats, f"moves[{index}]"))
            seats += isinstance(moves[-1], trading.Join)
        return cls(deal, moves)

    def to_json(self) -> dict[str, Json]:
        """The record as plain JSON values. A conversation is written as the swap that it led to."""
        name, deal = _name(self.deal), self.deal
        spelling = _FORMATS[name]
        written = spelling.write_deal(deal)
        if spelling.read_deal(written) != deal:
            raise BadInput(Code.NOT_A_DEAL, "a record starts from the deal, and this game is already under way")
        moves = self._without_talk() if any(isinstance(move, trading.moves.Talk) for move in self.moves) else self.moves
        return {"format": FORMAT, "game": name, **written, "moves": [spelling.write_move(move) for move in moves]}

    def replay(self) -> Replay:
        """Judge every move, stopping at the first illegal one."""
        game: Any = self.deal
        for index, move in enumerate(self.moves):
            try:
                game, _ = game.play(move)
            except Refused as refusal:
                return Replay(game, index, str(refusal))
        return Replay(game)

    def _without_talk(self) -> Iterator[AnyMove]:
        game: Any = self.deal
        for move in self.moves:
            before, (game, events) = game, game.play(move)
            if not isinstance(move, trading.moves.Talk):
                yield move
            elif events and isinstance(events[0], trading.Swapped):
                yield before.conversation(move.seat).swap


def _name(game: AnyGame) -> str:
    return "go-fish" if isinstance(game, gofish.Game) else "trading"
