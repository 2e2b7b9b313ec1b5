"""A Go Fish table: whose hand each device shows, when a child gets a hint, and when the bots move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from swapfish import gofish
from swapfish.core.changes import changed
from swapfish.core.errors import Refused
from swapfish.core.game import End, check_seat, put
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json
from swapfish.games.gofish.bot_jobs import SlowAsk
from swapfish.games.gofish.commands import AskFor, LaySet, Uncover, WantHint
from swapfish.games.gofish.facts import Hinted, Uncovered
from swapfish.games.gofish.hints import ANSWER, TRIES_BEFORE_A_HINT, Effort, aim_in, check_aim, missing_term, next_hint
from swapfish.games.gofish.matching import MATCHING, RUNGS, rung_after
from swapfish.games.gofish.owners import OwnedSet, Owner, by_owner
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.gofish.views import GoFishScreen, SumHint, Task
from swapfish.gofish.bots import move_of
from swapfish.records import Record
from swapfish.records import gofish as spelling
from swapfish.rooms.bases import SeatCommand
from swapfish.rooms.commands import Start
from swapfish.rooms.facts import Maker, Moved, Slipped, TableFact
from swapfish.rooms.player import Player
from swapfish.rooms.table import RECENT_EVENTS, Held, Table

SLOW: tuple[str, ...] = ("expert",)

# The beats that each event takes to watch, and that a bot then takes to think.
WATCHING = {"asked": 2.2, "drew": 0.7, "laid": 1.9, "skipped": 1.2}
THINKING = 0.3
LOOKING_AT_THE_DEAL = 2.0

_NO_EFFORT = Effort()


@dataclass(frozen=True, kw_only=True)
class GoFishTable(Table[gofish.Game]):
    slips = (Reason.WRONG_SUM.code, Reason.TOO_MANY_CARDS.code)

    setup: GoFishSetup
    rung: int
    moved_at: int
    efforts: tuple[Effort, ...]
    watching: float = LOOKING_AT_THE_DEAL
    lifted: tuple[int, ...] = ()
    """The seats that have lifted a cover or played an open hand, the latest first."""
    laid: tuple[OwnedSet, ...] = ()
    """Kept only in a class."""
    changed_hands: bool = False
    """Whether a seat has had another player. Until then, at a table with no bot, each seat's sets are its own."""

    def following(self, last: Self) -> Self:
        """The last game's result moves a matching bot."""
        return replace(self, rung=last.next_rung)

    @property
    def next_rung(self) -> int:
        counts = self.game.outcome.over and End() not in self.moves and not self.setup.together
        return rung_after(self.rung, self.game, self.people) if counts else self.rung

    @cached_property
    def waiting_for(self) -> int | None:
        """Who moves next. People lay before bots do, so that nothing interrupts a child's sum."""
        return min(self.game.must_lay, key=lambda seat: (not self._plays(seat), seat), default=self.game.turn)

    @cached_property
    def awaited(self) -> tuple[int, ...]:
        """The people who have something to do. Several can hold a set at once."""
        due = self.game.must_lay or (() if self.game.turn is None else (self.game.turn,))
        return tuple(seat for seat in due if self._plays(seat))

    @property
    def over(self) -> bool:
        return self.game.turn is None

    @cached_property
    def needs_ticks(self) -> bool:
        seat = self.waiting_for
        return seat is not None and (not self._plays(seat) or any(effort.wrong_tries for effort in self.efforts))

    @property
    def pupils_sums(self) -> tuple[tuple[int, ...], ...]:
        return tuple(each.terms for each in self.laid if isinstance(each.owner, int))

    def skipping(self, seat: int) -> tuple[Moved, ...]:
        check_seat(seat, len(self.seats))
        if not (moves := self.game.skipping(seat)):
            raise Refused(Reason.NOT_AWAITED, seat=seat)
        return tuple(map(self.moved, moves))

    def seated(self, seat: int, player: Player, clock: int) -> Self:
        table = super().seated(seat, player, clock)
        if (player.animal, player.bot) == (self.seats[seat].animal, self.seats[seat].bot):
            return table
        return replace(table._with_effort(seat, Effort()), moved_at=clock, changed_hands=True)

    def showing(self, pupil: int, player: Player, clock: int) -> Self:
        table = super().showing(pupil, player, clock)
        if all(each.owner != pupil for each in self.laid):
            return table
        own = replace(player, bot=None)
        laid = tuple(each._replace(player=own) if each.owner == pupil else each for each in self.laid)
        return replace(table, laid=laid)

    def covered(self, seats: Held) -> Self:
        return replace(self, lifted=tuple(seat for seat in self.lifted if seat not in seats))

    def apply(self, fact: TableFact, clock: int) -> Self:
        match fact:
            case Uncovered(seat):
                return self._lifting(seat)
            case Hinted(seat):
                return self._with_effort(seat, Effort(hint=fact))
            case Slipped({"seat": int(seat)} as move):
                effort = self.efforts[seat]
                return self._with_effort(seat, Effort(effort.wrong_tries + 1, aim_in(move), effort.hint))
            case Moved(move):
                return self._after(move, clock)
        return self

    def due(self, since: int, clock: int, beat: int, rng: Random) -> Iterator[tuple[TableFact, Maker]]:
        for stuck, effort in enumerate(self.efforts):
            if effort.wrong_tries >= TRIES_BEFORE_A_HINT and self.seats[stuck].help.hints and stuck in self.awaited:
                hint = next_hint(stuck, self.game.view(stuck), effort.aim, effort.hint)
                if hint != effort.hint:
                    yield hint, "automatic"
        seat = self._unattended(clock, beat)
        if seat is None or self._slow(seat):
            return
        if level := self._level(seat):
            yield self.moved(move_of(gofish.BOTS[level], self.game, seat, self.history, rng)), "bot"
        else:
            yield self.moved(self.game.automatic_lays(seat)[0]), "automatic"

    def bot_job(self, clock: int, beat: int, rng: Random) -> SlowAsk | None:
        """The ask that a slow bot is due to make."""
        seat = self._unattended(clock, beat)
        if seat is None or not (level := self._slow(seat)):
            return None
        return SlowAsk(self.game, seat, level, self.history, rng.getrandbits(48))

    def screen(self, held: Held) -> GoFishScreen:
        shown, next_here = self._on_show(held), self._next_of(held)
        view = self.game.view(shown)
        task: Task = "wait" if next_here is None else "pass" if next_here != shown else "ask"
        if task == "ask" and shown in view.must_lay:
            task = "lay"
        hinted = shown if task in ("ask", "lay") else self.waiting_for if self.setup.open_hands else None
        hint = None if hinted is None else self.efforts[hinted].hint
        matched = view.outcome.over and any(player.bot == MATCHING for player in self.seats)
        owned = self.laid and (self.changed_hands or any(each.bot for each in self.seats)) and not self.setup.together
        view, unseated = by_owner(view, self._seat_owners(), self.laid) if owned else (view, ())
        return GoFishScreen(
            table=view,
            unseated=unseated,
            values=view.values,
            askable=view.askable,
            task=task,
            pass_to=next_here if task == "pass" else None,
            waiting_for=self.waiting_for if next_here is None else next_here,
            events=self.history[-RECENT_EVENTS:],
            held=self._people_of(held),
            hands=self.game.hands if self.setup.open_hands or view.outcome.over else None,
            together=self.setup.together,
            hint=SumHint.of(hint) if hint else None,
            rung=self.next_rung if matched else None,
        )

    def _fact_for(self, command: SeatCommand | Start, held: Held) -> TableFact | None:
        if not isinstance(command, Uncover | AskFor | LaySet | WantHint):
            return None
        seat = command.seat
        if self.seats[seat].bot:
            raise Refused(Reason.BOT_HAS_SEAT, seat=seat)
        if isinstance(command, Uncover):
            if seat != self._next_of(held):
                raise Refused(Reason.NOT_AWAITED, seat=seat)
            return Uncovered(seat)
        if seat != self._on_show(held) and not self.setup.open_hands:
            raise Refused(Reason.COVERED, seat=seat)
        if isinstance(command, LaySet):
            return self.moved(gofish.Lay(seat, command.terms))
        return self._ask(command) if isinstance(command, AskFor) else self._hint(command)

    def _ask(self, ask: AskFor) -> Moved:
        view = self.game.view(ask.seat)
        if ask.value not in view.values:
            raise Refused(Reason.NO_SUCH_VALUE, value=ask.value)
        move = self._spell(gofish.Ask(ask.seat, ask.whom, ask.value))
        # An aim that no card could complete is no sum to get wrong.
        return Moved(move | {"aim": list(ask.aim)} if missing_term(ask.aim, view) else move)

    def _hint(self, wish: WantHint) -> Hinted:
        seat = wish.seat
        if not self.seats[seat].help.hints:
            raise Refused(Reason.NO_HINTS, seat=seat)
        if seat not in self.awaited:
            raise Refused(Reason.NOT_AWAITED, seat=seat)
        last = self.efforts[seat].hint
        hint = next_hint(seat, self.game.view(seat), wish.aim, last)
        if hint == last and hint.step == ANSWER:
            raise Refused(Reason.NO_MORE_HINTS)
        return hint

    def _after(self, spelled: dict[str, Json], clock: int) -> Self:
        move = spelling.read_move(spelled, len(self.seats), "move")
        table = self._played(move)
        if isinstance(move, gofish.Ask) and (aim := aim_in(spelled)):
            check_aim(aim, move.value, self.game.view(move.seat))
        mover = getattr(move, "seat", None)
        # Another's lay leaves a child's own sum as it was.
        efforts = tuple(
            effort if seat != mover and seat in table.game.must_lay else _NO_EFFORT
            for seat, effort in enumerate(self.efforts)
        )
        watching = sum(WATCHING.get(event.kind, 0) for event in table.history[len(self.history) :])
        laid = (*self.laid, table._last_set(move.seat)) if self.pupils and isinstance(move, gofish.Lay) else self.laid
        table = changed(table, moved_at=clock, watching=watching, efforts=efforts, laid=laid)
        return table._lifting(mover) if self.setup.open_hands and mover is not None else table

    def _last_set(self, seat: int) -> OwnedSet:
        """As the set of whoever is playing the seat."""
        player, pupil, terms = self.seats[seat], self.pupils[seat], self.game.sets[seat][-1]
        if pupil is None or player.bot:
            return OwnedSet(player.animal, Player(player.animal, player.bot), terms)
        return OwnedSet(pupil, player, terms)

    def _seat_owners(self) -> tuple[Owner, ...]:
        return tuple(self.seats[seat].animal if pupil is None else pupil for seat, pupil in enumerate(self.pupils))

    def _lifting(self, seat: int) -> Self:
        return replace(self, lifted=(seat, *(other for other in self.lifted if other != seat)))

    def _with_effort(self, seat: int, effort: Effort) -> Self:
        return replace(self, efforts=put(self.efforts, seat, effort))

    def _people_of(self, held: Held) -> Held:
        return tuple(seat for seat in held if not self.seats[seat].bot)

    def _last_shown(self, held: Held) -> int | None:
        people = held if len(held) == 1 else self._people_of(held) or held
        return people[0] if len(people) == 1 else next((seat for seat in self.lifted if seat in people), None)

    def _next_of(self, held: Held) -> int | None:
        """Which of a device's seats moves next. The one that asks next lays last, which saves passing it back."""
        mine = [seat for seat in self.awaited if seat in held]
        if len(mine) < 2:
            return mine[0] if mine else None
        shown = self._last_shown(held)
        return min(mine, key=lambda seat: (seat != shown, seat == self.game.turn))

    def _on_show(self, held: Held) -> int | None:
        """The seat that a device plays. Open hands need no cover, so there it follows the turn."""
        if not self.setup.open_hands:
            return self._last_shown(held)
        return next((seat for seat in (self._next_of(held), self._last_shown(held), *held) if seat is not None), None)

    def _plays(self, seat: int) -> bool:
        """Whether the seat's next move is a person's to make."""
        player = self.seats[seat]
        return not (player.bot or (seat in self.game.must_lay and (self.setup.auto_lay or player.help.auto_lay)))

    def _unattended(self, clock: int, beat: int) -> int | None:
        """The seat whose move no person makes, once the last move has been watched."""
        if clock < self.moved_at + (self.watching + THINKING) * beat:
            return None
        seat = self.waiting_for
        return None if seat is None or self._plays(seat) else seat

    def _level(self, seat: int) -> str | None:
        level = self.seats[seat].bot
        return RUNGS[self.rung] if level == MATCHING else level

    def _slow(self, seat: int) -> str | None:
        """The level of a bot whose ask takes too long to work out here."""
        level = self._level(seat)
        return level if level in SLOW and seat not in self.game.must_lay else None

    def record(self) -> Json:
        return Record(self.deal, self.moves).to_json()

    def _spell(self, move: gofish.Move) -> dict[str, Json]:
        return spelling.write_move(move)
