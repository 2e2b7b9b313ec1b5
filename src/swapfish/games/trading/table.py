"""A Trading Game table: the closing time, how pupils meet, and what each of them is shown."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from swapfish import trading
from swapfish.core.changes import changed
from swapfish.core.errors import Refused
from swapfish.core.game import End, Ended, check_seat, put
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, plain, read
from swapfish.games.trading import classmates
from swapfish.games.trading.badges import Badge, badge_of
from swapfish.games.trading.commands import Agree, GoUpTo, Greet, SayReply, SayWant, WalkAway
from swapfish.games.trading.facts import Arrived, Extended, Started
from swapfish.games.trading.setup import TradingSetup
from swapfish.games.trading.views import Results, TalkView, TradingScreen
from swapfish.records import Record
from swapfish.records import trading as spelling
from swapfish.rooms.bases import SeatCommand
from swapfish.rooms.commands import Start
from swapfish.rooms.facts import Maker, Moved, TableFact
from swapfish.rooms.player import Player
from swapfish.rooms.table import RECENT_EVENTS, DealtCards, Held, Table, TeamTotal
from swapfish.trading.coach import Advice, advise
from swapfish.trading.moves import Talk
from swapfish.words.script import Script
from swapfish.words.word import Word

TALK: dict[str, type[Talk]] = {
    "meet": trading.Meet,
    "want": trading.Want,
    "answer": trading.Answer,
    "confirm": trading.Confirm,
    "leave": trading.Leave,
}
_TALK_NAMES = {shape: name for name, shape in TALK.items()}


@dataclass(frozen=True, slots=True)
class SeatHistory:
    """What one seat has taken part in."""

    events: tuple[trading.Event, ...] = ()
    talks: int = 0
    """The conversations that have ended."""
    swaps: int = 0
    """Those that a person made."""

    def after(self, event: trading.Event, by_bot: bool) -> "SeatHistory":
        swapped, parted = isinstance(event, trading.Swapped), isinstance(event, trading.Parted)
        swaps = self.swaps + (swapped and not by_bot)
        return SeatHistory((*self.events, event), self.talks + (swapped or parted), swaps)


@dataclass(frozen=True, kw_only=True)
class TradingTable(Table[trading.Game]):
    """In a class, a pupil is shown only their own dealings, so that two who talk disturb no other device."""

    slips = (Reason.CANNOT_GIVE.code, Reason.DOES_HAVE.code)

    setup: TradingSetup
    words: tuple[Word, ...]
    script: Script
    secret: int | None
    """Draws the badges. Only a class has them."""
    by_seat: tuple[SeatHistory, ...]
    last_active: tuple[int, ...]
    """When each seat last spoke or was spoken to."""
    opened_at: int | None = None
    added: int = 0
    pair: tuple[int, ...] = ()
    """Who took part in the last fact, if it was a step of a conversation."""

    @property
    def begun(self) -> bool:
        return self.opened_at is not None

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def closes_at(self) -> int | None:
        return None if self.opened_at is None else self.opened_at + self.setup.minutes * 60_000 + self.added

    @cached_property
    def results(self) -> Results | None:
        game = self.game
        return Results(game.tallies, game.outcome.winners, game.team_results) if game.over else None

    @property
    def team_totals(self) -> tuple[TeamTotal, ...] | None:
        return tuple(TeamTotal(team.total, len(team.seats)) for team in self.game.team_results) if self.begun else None

    @property
    def dealt_cards(self) -> DealtCards:
        return DealtCards(tuple(self.deal.values), self.deal.leftover)

    def how_far(self, clock: int) -> tuple[int, int]:
        if self.opened_at is None or self.closes_at is None:
            return 0, 0
        percent = 100 * (clock - self.opened_at) // (self.closes_at - self.opened_at)
        return min(100, percent), sum(self.by_seat[seat].swaps for seat in self.people)

    def arriving(self, player: Player, team: int | None, rng: Random) -> Arrived:
        return Arrived(player, self._spell(trading.Join(trading.late_hand(self.game, seed=rng), team)))

    def apply(self, fact: TableFact, clock: int) -> Self:
        match fact:
            case Moved(spelled) if "talk" in spelled:
                return self._said(read(TALK[spelled["talk"]], spelled, "move"), clock)
            case Moved(spelled):
                return self._for_all(spelled)
            case Started():
                if self.opened_at is not None or self.over:
                    raise Refused(Reason.ALREADY_STARTED)
                return changed(self, opened_at=clock, last_active=(clock,) * len(self.seats), pair=())
            case Extended(seconds):
                if self.over:
                    raise Refused(Reason.BELL_RUNG)
                return changed(self, added=self.added + seconds * 1000, pair=())
            case Arrived(player, spelled):
                seats, by_seat = (*self.seats, player), (*self.by_seat, SeatHistory())
                table = changed(self._for_all(spelled), pupils=(*self.pupils, None))
                return changed(table, seats=seats, by_seat=by_seat, last_active=(*self.last_active, clock))
        return self

    def due(self, since: int, clock: int, beat: int, rng: Random) -> Iterator[tuple[TableFact, Maker]]:
        if self.over or self.closes_at is None:
            return
        if clock >= self.closes_at:
            yield self.moved(End()), "automatic"
            return
        peace = (classmates.LEFT_IN_PEACE if self.secret is None else classmates.LEFT_TO_WALK) * beat
        for seat, player in enumerate(self.seats):
            if not player.bot:
                continue
            last, pause = self.last_active[seat], classmates.pause_in(self.game.conversation(seat), self.seats)
            first = last == self.opened_at
            if classmates.acts_between(seat, pause=pause, last=last, first=first, since=since, clock=clock, beat=beat):
                view = classmates.with_seats_spared(self.game.view(seat), self.seats, self.last_active, clock - peace)
                view = replace(view, rounds_left=classmates.rounds_in(self.closes_at - clock))
                if move := trading.BOTS[player.bot](view, self.events((seat,)), rng):
                    yield self.moved(move), "bot"

    def touched(self) -> Iterable[int]:
        """In a class, the seats whose screens the last move may have changed."""
        if not self.pair or any(self.seats[seat].bot for seat in self.pair):
            return range(len(self.seats))
        return self.pair

    def events(self, held: Held) -> tuple[trading.Event, ...]:
        if self.secret is None:
            return self.history
        own = self.by_seat[held[0]].events if held else ()
        return (*own, Ended()) if self.over else own

    def screen(self, held: Held) -> TradingScreen:
        seat = held[0] if held else None
        view = self.game.view(seat) if self.secret is None else self._class_view(seat)
        talk = TalkView.of(view.conversation, seat) if view.conversation and seat is not None else None
        return TradingScreen(
            market=view,
            words=self.words,
            script=self.script,
            minutes=self.setup.minutes,
            closes_at=self.closes_at,
            talk=talk,
            results=self.results,
            events=self.events(held)[-RECENT_EVENTS:],
            in_class=self.secret is not None,
            badge=None if seat is None or talk or self.opened_at is None or self.over else self._badge(seat),
            advice=self._advice(view),
        )

    def _class_view(self, seat: int | None) -> trading.View:
        """Of others' conversations it shows only that a bot is busy, which it spells as talking to itself."""
        game = self.game
        own = None if seat is None else game.conversation(seat)
        partners: list[int | None] = [None] * len(self.seats)
        for talk in game.conversations:
            for each in talk.seats:
                if talk is own:
                    partners[each] = talk.partner(each)
                elif self.seats[each].bot:
                    partners[each] = each
        hand, final = () if seat is None else game.hands[seat], game.hands if game.over else ()
        return trading.View(game.rules, game.values, game.teams, seat, hand, own, tuple(partners), game.over, final)

    def _advice(self, view: trading.View) -> Advice | None:
        """Timed from the pupil's last phrase, so that it does not change while they read it."""
        if not self.setup.coach or view.seat is None or self.closes_at is None or self.over:
            return None
        return advise(view, classmates.rounds_in(self.closes_at - self.last_active[view.seat]))

    def _badge(self, seat: int) -> Badge | None:
        return None if self.secret is None else badge_of(self.secret, seat, self.by_seat[seat].talks)

    def _said(self, move: Talk, clock: int) -> Self:
        if self.opened_at is None:
            raise Refused(Reason.NOT_STARTED)
        game, events = self.game.play(move)
        talk = self.game.conversation(move.seat) or game.conversation(move.seat)
        assert talk
        active, by_seat = self.last_active, self.by_seat
        for seat in talk.seats:
            active = put(active, seat, clock)
            for event in events:
                by_seat = put(by_seat, seat, by_seat[seat].after(event, bool(self.seats[seat].bot)))
        # A record holds the swap that a conversation led to, not its phrases.
        moves = (*self.moves, talk.swap) if game.hands is not self.game.hands else self.moves
        history = self.history + events if self.secret is None else ()
        return changed(
            self, game=game, moves=moves, history=history, by_seat=by_seat, last_active=active, pair=talk.seats
        )

    def _for_all(self, spelled: dict[str, Json]) -> Self:
        return changed(self._played(spelling.read_move(spelled, len(self.seats), "move")), pair=())

    def _fact_for(self, command: SeatCommand | Start, held: Held) -> TableFact | None:
        if isinstance(command, SeatCommand) and self.seats[command.seat].bot:
            raise Refused(Reason.BOT_HAS_SEAT, seat=command.seat)
        match command:
            case SayWant(seat, word):
                return self.moved(trading.Want(seat, word))
            case SayReply(seat, reply):
                return self.moved(trading.Answer(seat, reply))
            case Agree(seat):
                return self.moved(trading.Confirm(seat))
            case WalkAway(seat):
                return self.moved(trading.Leave(seat))
            case Greet(seat, badge):
                return self.moved(trading.Meet(seat, self._seat_showing(badge)))
            case GoUpTo(seat, partner):
                check_seat(partner, len(self.seats))
                if self.secret is not None and not self.seats[partner].bot:
                    raise Refused(Reason.TAP_THE_BADGE)
                return self.moved(trading.Meet(seat, partner))
            case Start():
                return Started()
        return None

    def _seat_showing(self, badge: Badge) -> int:
        for seat, player in enumerate(self.seats):
            if not player.bot and self._badge(seat) == badge:
                return seat
        raise Refused(Reason.NO_SUCH_BADGE)

    def record(self) -> Json:
        return Record(self.deal, self.moves).to_json()

    def _spell(self, move: trading.Move) -> dict[str, Json]:
        if name := _TALK_NAMES.get(type(move)):  # type: ignore[arg-type]
            return {"talk": name, **plain(move)}
        assert not isinstance(move, Talk)
        return spelling.write_move(move)
