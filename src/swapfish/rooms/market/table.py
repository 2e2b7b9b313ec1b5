"""A Trading Game table: the closing time, and classmates who trade at a child's speed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from swapfish import trading
from swapfish.core.errors import Refused
from swapfish.core.game import End
from swapfish.core.shapes import Json, plain, read
from swapfish.records import trading as spelling
from swapfish.rooms.facts import Maker, Moved, TableFact
from swapfish.rooms.market.commands import Agree, GoUpTo, SayReply, SayWant, StartTrading, WalkAway
from swapfish.rooms.market.facts import Started
from swapfish.rooms.market.setup import TradingSetup
from swapfish.rooms.market.views import Results, TalkView, TradingScreen
from swapfish.rooms.player import Player
from swapfish.rooms.table import RECENT_EVENTS, Held, Table, TableCommand
from swapfish.trading.moves import Talk
from swapfish.words.word import Word

_TALK = {
    "meet": trading.Meet,
    "want": trading.Want,
    "answer": trading.Answer,
    "confirm": trading.Confirm,
    "leave": trading.Leave,
}

# In beats: between a bot's phrases, its least and most rest between partners, and the peace that a person is given.
SPEAKING = 1.3
RESTING = (16, 36)
LEFT_IN_PEACE = 10


@dataclass(frozen=True, kw_only=True)
class Market(Table[trading.Game]):
    slips = ("cannot-give", "does-have")

    words: tuple[Word, ...]
    minutes: int
    opened_at: int | None = None
    stirred_at: tuple[int, ...] = ()
    """When each seat last spoke or was spoken to."""

    @classmethod
    def dealt(cls, setup: TradingSetup, seats: tuple[Player, ...], game: trading.Game, words: tuple[Word, ...]) -> Self:
        return cls(seats=seats, deal=game, game=game, words=words, minutes=setup.minutes)

    @property
    def closes_at(self) -> int | None:
        return None if self.opened_at is None else self.opened_at + self.minutes * 60_000

    def apply(self, fact: TableFact, clock: int) -> Self:
        match fact:
            case Started():
                if self.opened_at is not None or self.game.over:
                    raise Refused("already-started", "trading has already started")
                return replace(self, opened_at=clock, stirred_at=(clock,) * len(self.seats))
            case Moved(spelled) if "talk" in spelled:
                if self.opened_at is None:
                    raise Refused("not-started", "trading has not started yet")
                move = read(_TALK[spelled["talk"]], spelled, "move")
                table = self._played(move)
                talk = table.game.conversation(move.seat) or self.game.conversation(move.seat)
                pair = talk.seats if talk else ()
                stirred = tuple(clock if seat in pair else then for seat, then in enumerate(self.stirred_at))
                return replace(table, stirred_at=stirred)
            case Moved(spelled):
                return self._played(spelling.read_move(spelled, len(self.seats), "move"))
        return self

    def due(self, since: int, clock: int, beat: int, rng: Random) -> Iterator[tuple[TableFact, Maker]]:
        if self.game.over or self.closes_at is None:
            return
        if clock >= self.closes_at:
            yield self.moved(End()), "automatic"
            return
        for seat, player in enumerate(self.seats):
            if player.bot and self._stirs(seat, since, clock, beat):
                move = trading.BOTS[player.bot](self._bot_view(seat, clock, beat), self.history, rng)
                if move:
                    yield self.moved(move), "bot"

    def screen(self, held: Held) -> TradingScreen:
        game, seat = self.game, held[0]
        view = game.view(seat)
        talk = _talk_view(view.conversation, seat) if view.conversation else None
        results = Results(game.tallies, game.outcome.winners, game.team_results) if game.over else None
        return TradingScreen(
            view, self.words, self.minutes, self.closes_at, talk, results, self.history[-RECENT_EVENTS:]
        )

    def _stirs(self, seat: int, since: int, clock: int, beat: int) -> bool:
        """Whether one of this bot's regular moments to act falls between the two readings."""
        last = self.stirred_at[seat]
        if self.game.conversation(seat):
            every = SPEAKING * beat
        else:
            least, most = RESTING
            every = (least + (seat * 7 + last) % (most - least)) * beat
            if last == self.opened_at:
                every /= 1 + seat % 4  # so that the market is lively from the start
        return (clock - last) // every > max(0, since - last) // every

    def _bot_view(self, seat: int, clock: int, beat: int) -> trading.View:
        """So that a person has time to choose and someone to choose, some free seats look busy to a bot.

        They are a person who has only just finished talking, and every bot while half the class is talking.
        """
        view = self.game.view(seat)
        crowded = 4 * len(self.game.conversations) >= max(1, len(self.seats) - 2)

        def spared(other: int) -> bool:
            return clock < self.stirred_at[other] + LEFT_IN_PEACE * beat if other in self.people else crowded

        return replace(view, partners=tuple(n if spared(n) else whom for n, whom in enumerate(view.partners)))

    def _fact_for(self, command: TableCommand, held: Held, rng: Random) -> TableFact | None:
        match command:
            case StartTrading():
                return Started()
            case GoUpTo(seat, partner):
                return self.moved(trading.Meet(seat, partner))
            case SayWant(seat, word):
                return self.moved(trading.Want(seat, word))
            case SayReply(seat, reply):
                return self.moved(trading.Answer(seat, reply))
            case Agree(seat):
                return self.moved(trading.Confirm(seat))
            case WalkAway(seat):
                return self.moved(trading.Leave(seat))
        return None

    def _spell(self, move: trading.Move) -> dict[str, Json]:
        if isinstance(move, Talk):
            return {"talk": next(name for name, shape in _TALK.items() if isinstance(move, shape)), **plain(move)}
        return spelling.write_move(move)


def _talk_view(talk: trading.Conversation, seat: int) -> TalkView:
    partner = talk.partner(seat)
    return TalkView(
        partner=partner,
        lines=talk.lines,
        gives=talk.promised_by(seat),
        gets=talk.promised_by(partner),
        may_want=seat in talk.may_want,
        must_answer=talk.question is not None and talk.question.seat == partner,
        may_confirm=talk.swap is not None and seat not in talk.confirmed,
    )
