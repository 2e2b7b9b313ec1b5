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
from swapfish.games.gofish.commands import AskFor, ChangeHelp, LaySet, Proceed, Uncover, WantHint
from swapfish.games.gofish.facts import HelpChanged, Hinted, Proceeded, Uncovered
from swapfish.games.gofish.hints import ANSWER, TRIES_BEFORE_A_HINT, Effort, aim_in, check_aim, missing_term, next_hint
from swapfish.games.gofish.matching import MATCHING, RUNGS, rung_after
from swapfish.games.gofish.owners import OwnedSet, Owner, by_owner
from swapfish.games.gofish.pauses import PATIENCE, HeldBack, held_back
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.gofish.teaching import Guide, guide_for, is_astray, teachable
from swapfish.games.gofish.timing import LOOKING_AT_THE_DEAL, QUESTION, THINKING, beats_for, hurried_share
from swapfish.games.gofish.views import GoFishScreen, SumHint, Task
from swapfish.gofish.bots import move_of
from swapfish.gofish.view import askable
from swapfish.records import Record
from swapfish.records import gofish as spelling
from swapfish.rooms.bases import SeatCommand
from swapfish.rooms.commands import Start
from swapfish.rooms.facts import Maker, Moved, Slipped, TableFact
from swapfish.rooms.parts import Own, joined
from swapfish.rooms.player import Player
from swapfish.rooms.table import RECENT_EVENTS, Held, Table

SLOW: tuple[str, ...] = ("expert",)

_NO_EFFORT = Effort()


@dataclass(frozen=True, kw_only=True)
class GoFishTable(Table[gofish.Game]):
    slips = (Reason.WRONG_SUM.code, Reason.TOO_MANY_CARDS.code)

    setup: GoFishSetup
    rung: int
    moved_at: int
    efforts: tuple[Effort, ...]
    watching: float = LOOKING_AT_THE_DEAL + THINKING
    """The beats from `moved_at` until a bot may move."""
    lifted: tuple[int, ...] = ()
    """The seats that have lifted a cover or played an open hand, the latest first."""
    laid: tuple[OwnedSet, ...] = ()
    """Kept only in a class."""
    changed_hands: bool = False
    """Whether a seat has had another player. Until then, at a table with no bot, each seat's sets are its own."""
    hands_on: bool | None = None
    """Whether the table pauses for people to fish and to answer. `None` until one of them has asked."""
    paused: HeldBack | None = None
    hurried_lays: int = 0
    """How many of the last moves were lays that no person made."""
    time_share: float = 1.0
    first_game: bool = True
    astray: frozenset[int] = frozenset()
    """In a taught game, the seats whose last ask was for no card's partner."""

    def following(self, last: Self) -> Self:
        """The last game's result moves a matching bot, and everyone keeps the help that they ended it with."""
        helps = {player.animal: player.help for player in last.seats}
        seats = tuple(replace(player, help=helps.get(player.animal, player.help)) for player in self.seats)
        return replace(self, rung=last.next_rung, seats=seats, first_game=False)

    @property
    def next_rung(self) -> int:
        counts = self.game.outcome.over and End() not in self.moves and not self.setup.together
        return rung_after(self.rung, self.game, self.people) if counts else self.rung

    @cached_property
    def waiting_for(self) -> int | None:
        """Who moves next. People lay before bots do, so that nothing interrupts a child's sum."""
        laying = self.game.must_lay
        return (self.awaited or laying)[0] if laying else self.game.turn

    @cached_property
    def awaited(self) -> tuple[int, ...]:
        """The people who have something to do. Several can hold a set at once."""
        if self.paused:
            return (self.paused.pause.seat,)
        due = self.game.must_lay or (() if self.game.turn is None else (self.game.turn,))
        return tuple(filter(self._plays, due))

    @property
    def over(self) -> bool:
        return self.game.turn is None

    @cached_property
    def needs_ticks(self) -> bool:
        if self.paused:
            return self._keeps_classmates_waiting
        seat = self.waiting_for
        return seat is not None and (not self._plays(seat) or any(effort.wrong_tries for effort in self.efforts))

    @property
    def _keeps_classmates_waiting(self) -> bool:
        return sum(pupil is not None for pupil in self.pupils) > 1

    @property
    def _taught(self) -> bool:
        return self.setup.taught and self.first_game and teachable(self.game.view(None))

    def events(self, held: Held) -> tuple[gofish.Event, ...]:
        return self.history[: -len(self.paused.events)] if self.paused else self.history

    @property
    def pupils_sums(self) -> tuple[tuple[int, ...], ...]:
        return tuple(each.terms for each in self.laid if isinstance(each.owner, int))

    def how_far(self, clock: int) -> tuple[int, int]:
        dealt, left = (len(game.stock) + sum(map(len, game.hands)) for game in (self.deal, self.game))
        return 100 * (dealt - left) // max(1, dealt), sum(len(self.game.sets[seat]) for seat in self.people)

    def skipping(self, seat: int) -> tuple[TableFact, ...]:
        check_seat(seat, len(self.seats))
        if self.paused and self.paused.pause.seat == seat:
            return (Proceeded(seat),)
        if not (moves := self.game.skipping(seat)):
            raise Refused(Reason.NOT_AWAITED, seat=seat)
        return tuple(map(self.moved, moves))

    def seated(self, seat: int, player: Player, clock: int) -> Self:
        table = super().seated(seat, player, clock)
        if (player.animal, player.bot) == (self.seats[seat].animal, self.seats[seat].bot):
            return table
        if player.bot:
            table = table._proceeding(seat, clock)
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
            case Proceeded(seat):
                return self._proceeding(seat, clock)
            case HelpChanged(seat, chosen):
                return self.seated(seat, replace(self.seats[seat], help=chosen), clock)
            case Hinted(seat):
                return self._with_effort(seat, Effort(hint=fact))
            case Slipped({"seat": int(seat)} as move):
                effort = self.efforts[seat]
                return self._with_effort(seat, Effort(effort.wrong_tries + 1, aim_in(move), effort.hint))
            case Moved(move):
                return self._after(move, clock)
        return self

    def due(self, since: int, clock: int, beat: int, rng: Random) -> Iterator[tuple[TableFact, Maker]]:
        if self.paused:
            if self._keeps_classmates_waiting and clock >= self.moved_at + self.watching * beat + PATIENCE:
                yield Proceeded(self.paused.pause.seat), "automatic"
            return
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
        return joined(self.common_screen, self.own_part(held))

    @cached_property
    def common_screen(self) -> GoFishScreen:
        pause, game = (self.paused.pause, self.paused.shown) if self.paused else (None, self.game)
        view = game.view(None)
        matched = view.outcome.over and any(player.bot == MATCHING for player in self.seats)
        owned = self.laid and (self.changed_hands or len(self.people) < len(self.seats)) and not self.setup.together
        view, unseated = by_owner(view, self._seat_owners(), self.laid) if owned else (view, ())
        return GoFishScreen(
            table=view,
            unseated=unseated,
            values=view.values,
            askable=(),
            task="wait",
            pass_to=None,
            waiting_for=None,
            events=self.events(())[-RECENT_EVENTS:],
            held=(),
            hands=game.hands if self.setup.open_hands or view.outcome.over else None,
            together=self.setup.together,
            hint=None,
            rung=self.next_rung if matched else None,
            pause=pause,
            time_share=self.time_share,
            taught=self._taught,
            guide=None,
        )

    def own_part(self, held: Held) -> Own:
        shown, next_here = held[0] if len(held) == 1 else self._on_show(held), self._next_of(held)
        pause, game = (self.paused.pause, self.paused.shown) if self.paused else (None, self.game)
        task: Task = "wait" if next_here is None else "pass" if next_here != shown else "ask"
        if task == "ask" and shown in game.must_lay:
            task = "lay"
        waiting_for = self.waiting_for if next_here is None else next_here
        if pause:
            # A shared device is not passed for one tap. It sends `Proceed` for a seat whose hand is not on show.
            task, waiting_for = pause.action if pause.seat == shown else "wait", pause.seat
        hinted = shown if task in ("ask", "lay") else self.waiting_for if self.setup.open_hands else None
        hint = None if hinted is None or pause else self.efforts[hinted].hint
        return {
            "table.seat": shown,
            "table.hand": () if shown is None else game.hands[shown],
            "askable": askable(self.common_screen.table.hand_sizes, shown),
            "task": task,
            "pass_to": next_here if task == "pass" else None,
            "waiting_for": waiting_for,
            "held": self._people_of(held),
            "hint": SumHint.of(hint) if hint else None,
            "guide": None if shown is None or task in ("wait", "pass") else self._guide(shown),
        }

    def _fact_for(self, command: SeatCommand | Start, held: Held) -> TableFact | None:
        if not isinstance(command, (AskFor, LaySet, Uncover, WantHint, Proceed, ChangeHelp)):
            return None
        seat = command.seat
        if self.seats[seat].bot:
            raise Refused(Reason.BOT_HAS_SEAT, seat=seat)
        if isinstance(command, ChangeHelp):
            return None if self.pupils else HelpChanged(seat, command.help)
        if isinstance(command, Proceed):
            if not self.paused or self.paused.pause.seat != seat:
                raise Refused(Reason.NOT_AWAITED, seat=seat)
            return Proceeded(seat)
        if isinstance(command, Uncover):
            if seat != self._next_of(held):
                raise Refused(Reason.NOT_AWAITED, seat=seat)
            return Uncovered(seat)
        if seat != self._on_show(held) and not self.setup.open_hands:
            raise Refused(Reason.COVERED, seat=seat)
        if isinstance(command, WantHint):
            return self._hint(command)
        if isinstance(command, LaySet):
            move = self._spell(gofish.Lay(seat, command.terms))
        else:
            move = self._ask(command).move | ({"hands_on": True} if command.hands_on else {})
        return Moved(move | {"taught": True} if self._guide(seat) else move)

    def _guide(self, seat: int) -> Guide | None:
        if not self._taught:
            return None
        if self.paused:
            return guide_for(self.paused.shown.view(seat), self.events(()), pause=self.paused.pause)
        return guide_for(self.game.view(seat), self.history, astray=seat in self.astray)

    def _ask(self, ask: AskFor) -> Moved:
        if ask.value not in self.common_screen.values:
            raise Refused(Reason.NO_SUCH_VALUE, value=ask.value)
        move = self._spell(gofish.Ask(ask.seat, ask.whom, ask.value))
        # An aim that no card could complete is no sum to get wrong.
        if not (ask.aim and missing_term(ask.aim, self.game.view(ask.seat))):
            return Moved(move)
        return Moved(move | {"aim": list(ask.aim)} | ({"sign": ask.sign} if ask.sign else {}))

    def _hint(self, wish: WantHint) -> Hinted:
        seat = wish.seat
        if not self.seats[seat].help.hints:
            raise Refused(Reason.NO_HINTS, seat=seat)
        if seat not in self.awaited or self.paused:
            raise Refused(Reason.NOT_AWAITED, seat=seat)
        last = self.efforts[seat].hint
        hint = next_hint(seat, self.game.view(seat), wish.aim, last)
        if hint == last and hint.step == ANSWER:
            raise Refused(Reason.NO_MORE_HINTS)
        return hint

    def _after(self, spelled: dict[str, Json], clock: int) -> Self:
        move = spelling.read_move(spelled, len(self.seats), "move")
        table = self._played(move)
        if isinstance(move, gofish.Ask) and "aim" in spelled:
            check_aim(spelled, self.game.view(move.seat))
        mover = getattr(move, "seat", None)
        # Another's lay leaves a child's own sum as it was.
        efforts = (_NO_EFFORT,) * len(self.seats)
        for seat in table.game.must_lay:
            if seat != mover:
                efforts = put(efforts, seat, self.efforts[seat])
        events, people = table.history[len(self.history) :], self.people
        hands_on, astray = self.hands_on, self.astray
        if isinstance(move, gofish.Ask) and move.seat in people:
            hands_on = hands_on is not False and spelled.get("hands_on") is True
            if self._taught:
                astray = astray | {move.seat} if is_astray(move, self.game.view(move.seat)) else astray - {move.seat}
        paused = held_back(self.game, table.game, events, people, False) if hands_on and not table.over else None
        personal = mover is None or self._plays(mover) or getattr(move, "whom", None) in people
        hurried_lays = self.hurried_lays + 1 if isinstance(move, gofish.Lay) and not personal else 0
        seen = events[: -len(paused.events)] if paused else events
        share = 1.0 if personal else hurried_share(hurried_lays)
        watching = (beats_for(seen) + THINKING) * share
        laid = (*self.laid, table._last_set(move.seat)) if self.pupils and isinstance(move, gofish.Lay) else self.laid
        table = changed(
            table,
            moved_at=clock,
            watching=watching,
            efforts=efforts,
            laid=laid,
            hands_on=hands_on,
            paused=paused,
            hurried_lays=hurried_lays,
            astray=astray,
            time_share=share,
        )
        return table._lifting(mover) if self.setup.open_hands and mover is not None else table

    def _proceeding(self, seat: int, clock: int) -> Self:
        last = self.paused
        if not last or last.pause.seat != seat:
            return self
        paused, watching = None, beats_for(last.events) + THINKING
        if last.pause.action == "answer":
            paused, watching = held_back(last.shown, self.game, last.events, self.people, True), watching - QUESTION
        return changed(self, paused=paused, moved_at=clock, watching=watching, hurried_lays=0, time_share=1.0)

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
        people = self.people
        return held if len(people) == len(self.seats) else tuple(seat for seat in held if seat in people)

    def _last_shown(self, held: Held) -> int | None:
        people = held if len(held) == 1 else self._people_of(held) or held
        return people[0] if len(people) == 1 else next((seat for seat in self.lifted if seat in people), None)

    def _next_of(self, held: Held) -> int | None:
        """Which of a device's seats moves next. The one that asks next lays last, which saves passing it back."""
        if len(held) == 1:
            return held[0] if held[0] in self.awaited else None
        mine = [seat for seat in self.awaited if seat in held]
        if len(mine) < 2:
            return mine[0] if mine else None
        shown = self._last_shown(held)
        return min(mine, key=lambda seat: (seat != shown, seat == self.game.turn))

    def _on_show(self, held: Held) -> int | None:
        """The seat that a device plays. Open hands need no cover, so there it follows the turn."""
        if not self.setup.open_hands:
            return self._last_shown(held)
        following = None if self.paused else self._next_of(held)
        return next((seat for seat in (following, self._last_shown(held), *held) if seat is not None), None)

    def _plays(self, seat: int) -> bool:
        """Whether the seat's next move is a person's to make."""
        player = self.seats[seat]
        return not (player.bot or (seat in self.game.must_lay and (self.setup.auto_lay or player.help.auto_lay)))

    def _unattended(self, clock: int, beat: int) -> int | None:
        """The seat whose move no person makes, once the last move has been watched."""
        if self.paused or clock < self.moved_at + self.watching * beat:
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
