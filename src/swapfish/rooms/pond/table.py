"""A Go Fish table: whose hand a shared device shows, and when the bots move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, Self

from swapfish import gofish
from swapfish.core.errors import Refused
from swapfish.core.shapes import Json
from swapfish.gofish.bots import move_of
from swapfish.records import gofish as spelling
from swapfish.rooms.facts import Maker, Moved, TableFact
from swapfish.rooms.player import Player
from swapfish.rooms.pond.commands import AskFor, LaySet, Uncover
from swapfish.rooms.pond.facts import Uncovered
from swapfish.rooms.pond.setup import GoFishSetup
from swapfish.rooms.pond.views import GoFishScreen
from swapfish.rooms.table import RECENT_EVENTS, Held, Table, TableCommand

# The beats that each event takes to watch, and that a bot then takes to think.
WATCHING = {"asked": 2.2, "drew": 0.7, "laid": 1.9}
THINKING = 0.3
LOOKING_AT_THE_DEAL = 2.0


@dataclass(frozen=True, kw_only=True)
class Pond(Table[gofish.Game]):
    slips = ("wrong-sum", "too-many-cards")

    auto_lay: bool
    moved_at: int
    watching: float = LOOKING_AT_THE_DEAL
    uncovered: int | None = None

    @classmethod
    def dealt(cls, setup: GoFishSetup, seats: tuple[Player, ...], game: gofish.Game, clock: int) -> Self:
        return cls(seats=seats, deal=game, game=game, auto_lay=setup.auto_lay, moved_at=clock)

    @property
    def on_show(self) -> int | None:
        """The one seat whose hand the device is sent."""
        return self.people[0] if len(self.people) == 1 else self.uncovered

    @property
    def waiting_for(self) -> int | None:
        """Who moves next. People lay before bots do, so that nothing interrupts a child's sum."""

        def urgency(seat: int) -> tuple[bool, bool, bool]:
            # The seat that asks next lays last, which saves passing the device back.
            return seat not in self.people, seat != self.on_show, seat == self.game.turn

        return min(self.game.must_lay, key=urgency, default=self.game.turn)

    def apply(self, fact: TableFact, clock: int) -> Self:
        match fact:
            case Uncovered(seat):
                return replace(self, uncovered=seat)
            case Moved(move):
                table = self._played(spelling.read_move(move, len(self.seats), "move"))
                watching = sum(WATCHING.get(event.kind, 0) for event in table.history[len(self.history) :])
                return replace(table, moved_at=clock, watching=watching)
        return self

    def due(self, since: int, clock: int, beat: int, rng: Random) -> Iterator[tuple[TableFact, Maker]]:
        seat = self.waiting_for
        if seat is None or clock < self.moved_at + (self.watching + THINKING) * beat:
            return
        if level := self.seats[seat].bot:
            yield self.moved(move_of(gofish.BOTS[level], self.game, seat, self.history, rng)), "bot"
        elif self._laid_for(seat):
            yield self.moved(self.game.automatic_lays(seat)[0]), "automatic"

    def screen(self, held: Held) -> GoFishScreen:
        view = self.game.view(self.on_show)
        task = self._task()
        pass_to = self.waiting_for if task == "pass" else None
        events = self.history[-RECENT_EVENTS:]
        return GoFishScreen(view, view.values, view.askable, task, pass_to, self.waiting_for, events)

    def _task(self) -> Literal["ask", "lay", "wait", "pass"]:
        seat = self.waiting_for
        if seat is None or seat not in self.people or self._laid_for(seat):
            return "wait"
        if seat != self.on_show:
            return "pass"
        return "lay" if seat in self.game.must_lay else "ask"

    def _laid_for(self, seat: int) -> bool:
        return self.auto_lay and seat in self.game.must_lay

    def _fact_for(self, command: TableCommand, held: Held, rng: Random) -> TableFact | None:
        match command:
            case Uncover(seat):
                if seat != self.waiting_for:
                    raise Refused("not-your-turn", f"the table is not waiting for seat {seat}")
                return Uncovered(seat)
            case AskFor(seat) | LaySet(seat) if seat != self.on_show:
                raise Refused("covered", f"the hand of seat {seat} is still covered")
            case AskFor(seat, whom, value):
                if value not in self.game.view(None).values:
                    raise Refused("no-such-value", f"there is no {value} in this deck")
                return self.moved(gofish.Ask(seat, whom, value))
            case LaySet(seat, terms):
                return self.moved(gofish.Lay(seat, terms))
        return None

    def _spell(self, move: gofish.Move) -> dict[str, Json]:
        return spelling.write_move(move)
