"""A third game, of which the package knows nothing: everyone taps, and the first to the goal wins."""

from dataclasses import dataclass, replace
from typing import Literal

from swapfish.core.errors import Refused
from swapfish.core.game import End, outcome_of, put
from swapfish.core.reasons import Reason
from swapfish.games.game import Game
from swapfish.progress.learning import Learning
from swapfish.rooms.bases import GameFact, GameScreen, GameSetup, SeatCommand
from swapfish.rooms.classroom.facts import SHARED, TableDealt
from swapfish.rooms.classroom.rules import ClassRules
from swapfish.rooms.facts import Dealt, Moved
from swapfish.rooms.limits import within
from swapfish.rooms.table import Table


@dataclass(frozen=True)
class Position:
    goal: int
    taps: tuple[int, ...]
    stopped: bool = False

    @property
    def outcome(self):
        return outcome_of(self.taps, self.stopped or self.goal in self.taps)

    def play(self, seat):
        if self.outcome.over:
            raise Refused("game-over", "the race is over")
        if seat is None:
            return replace(self, stopped=True), ()
        return replace(self, taps=put(self.taps, seat, self.taps[seat] + 1)), (seat,)


@dataclass(frozen=True)
class RaceSetup(GameSetup):
    goal: int
    kind: Literal["race"] = "race"


@dataclass(frozen=True)
class Tap(SeatCommand):
    kind: Literal["tap"] = "tap"


@dataclass(frozen=True)
class Cheer(SeatCommand):
    kind: Literal["cheer"] = "cheer"


@dataclass(frozen=True)
class Cheered(GameFact):
    kind: Literal["cheered"] = "cheered"


@dataclass(frozen=True)
class RaceScreen(GameScreen):
    held: tuple[int, ...]
    taps: tuple[int, ...]
    cheers: int
    kind: Literal["race"] = "race"


@dataclass(frozen=True, kw_only=True)
class RaceTable(Table):
    cheers: int = 0

    def apply(self, fact, clock):
        if isinstance(fact, Moved):
            return self._played(fact.move["seat"])
        return replace(self, cheers=self.cheers + isinstance(fact, Cheered))

    def due(self, since, clock, beat, rng):
        if clock // beat > since // beat:
            yield from ((self.moved(seat), "bot") for seat, player in enumerate(self.seats) if player.bot)

    def screen(self, held):
        return RaceScreen(held, self.game.taps, self.cheers)

    def record(self):
        return {"goal": self.deal.goal, "moves": list(self.moves)}

    def _fact_for(self, command, held):
        return (
            self.moved(command.seat) if isinstance(command, Tap) else Cheered() if isinstance(command, Cheer) else None
        )

    def _spell(self, move):
        return {"seat": None if move == End() else move}


class RaceClassRules(ClassRules):
    stand_in = "tapper"

    def tried(self, game, setup, rng):
        Race().deal(game, rng)
        return game

    def deal(self, draft):
        pupils = draft.state.roster.present
        players = tuple(pupil.player for pupil in pupils)
        dealt = Race().deal(replace(draft.state.setup.game, players=players), draft.rng)
        draft.add(TableDealt(SHARED, tuple(pupil.number for pupil in pupils), players, None, dealt))


class Race(Game):
    kind = "race"
    setup = RaceSetup
    commands = (Tap, Cheer)
    facts = (Cheered,)
    screen = RaceScreen
    class_rules = RaceClassRules()

    def deal(self, setup, rng):
        return Dealt(tuple(range(len(setup.players))), {"goal": within(Reason.SETTING_TARGET, setup.goal, (1, 100))})

    def table(self, setup, seats, dealt, clock):
        start = Position(dealt.record["goal"], (0,) * len(seats))
        return RaceTable(seats=seats, deal=start, game=start)

    def learning(self, evidence, animal, steps):
        return Learning(animal, rounds=1)
