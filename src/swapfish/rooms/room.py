"""A room: the single writer of its journal. People, bots and the clock all take the one path through `_commit`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Generic, Literal, NamedTuple, Protocol

from swapfish.core.errors import BadInput, Problem, Refused, SwapfishError
from swapfish.core.reasons import Reason
from swapfish.core.shapes import plain
from swapfish.rooms.checkpoints import Checkpoint
from swapfish.rooms.clock import BEAT, Clock
from swapfish.rooms.commands import Command, Request
from swapfish.rooms.draft import Draft, State
from swapfish.rooms.facts import Maker, Moved, Slipped, TableFact
from swapfish.rooms.journal import Entry, Fact, Store, slip_in
from swapfish.rooms.parts import Common, Parts
from swapfish.rooms.table import AnyTable, Held, TableCommand
from swapfish.rooms.table import BotJob as BotJob
from swapfish.rooms.views import HowFar

LONGEST_ID = 64

Role = Literal["player", "pupil", "teacher", "projector"]
"""A player holds every seat of a room on one device. The others are a class's."""

Delegate = Callable[["Room[Any]", int, BotJob], None]
"""Has a slow bot's work done elsewhere, and then calls `bot_job_done`."""


class Viewer(NamedTuple):
    device: str
    role: Role


class Mark(NamedTuple):
    state: Any
    version: int
    commands: int
    clock: int


class NoRoom(SwapfishError):
    """There is no such room, or it is not this device's."""


class AnyUpdate(Protocol):
    @property
    def version(self) -> int: ...
    @property
    def clock(self) -> int: ...
    @property
    def view(self) -> object: ...


@dataclass(slots=True)
class News:
    """Whose views may have changed."""

    everyone: bool = False
    devices: set[str] = field(default_factory=set)


class Room(ABC, Generic[State]):
    """`now` is always in milliseconds since 1970. With no viewer, it is the owner as a player."""

    def __init__(self, code: str, saved: Checkpoint, store: Store, rng: Random, grace: int) -> None:
        self.code = code
        self.owner = saved.owner
        self.state: State = saved.state
        self.version = saved.length
        self.checkpointed = saved.stored
        """The version of its checkpoint in the store."""
        self.clock = Clock(saved.clock, grace)
        self.news = News()
        self.delegate: Delegate | None = None
        self._ticked = self._written_at = saved.clock
        self._done = saved.done
        self._jobs_out: set[int] = set()
        self._store = store
        self._rng = rng

    @abstractmethod
    def admit(self, device: str, role: Role) -> Viewer:
        """Raises `NoRoom` unless the device may see the room in this role."""

    @abstractmethod
    def update(self, viewer: Viewer | None = None) -> AnyUpdate: ...

    def parts(self, viewer: Viewer) -> Parts:
        """The view of `update`, in the form in which a socket finds what has changed."""
        return Parts(Common(self.update(viewer).view), {})

    def attend(self, now: int, viewer: Viewer | None = None) -> None:
        """A sign of life, which keeps the room's clock running."""
        self.clock.attend(now)

    def act(self, request: Request, now: int, viewer: Viewer) -> Problem | None:
        """Carry out a command, and save it. Raises `BadInput`, `NoRoom` or `StoreError`."""
        if not 1 <= len(request.id) <= LONGEST_ID:
            raise BadInput(Reason.MALFORMED, fault=f"request.id must have 1 to {LONGEST_ID} characters")
        self.attend(now, viewer)
        self._catch_up(now)
        if request.id in self._done:
            slip = self._done[request.id]
            return replace(Problem.of(Reason.REFUSED_BEFORE), code=slip.code, details=slip.details) if slip else None
        draft = Draft(self.state, self.clock.played, self._rng)
        refusal = None
        try:
            self._obey(draft, request.command, viewer)
            if request.accept is not None:
                self._check_loss(draft.state, request.accept)
        except (Refused, BadInput) as error:
            # A teacher's multipliers may balance one choice of words and not the next, so bad input is a refusal too.
            refusal = error.problem
            draft.facts = draft.facts[:1] if draft.facts and slip_in(draft.facts[0][0]) else []
        self._commit(draft, now, request.id)
        return refusal

    def has_answered(self, request: Request) -> bool:
        return request.id in self._done

    def tick(self, now: int) -> None:
        """Let the bots and the bell do what has come due."""
        since, self._ticked = self._ticked, self.clock.advance(now)
        beat = BEAT[self.state.pace]
        for number, table in self._tables():
            if not table.needs_ticks:
                continue
            for fact, maker in table.due(since, self._ticked, beat, self._rng):
                self._make(number, fact, maker, now)
            if number not in self._jobs_out:
                self._run_job(number, table.bot_job(self._ticked, beat, self._rng), now)

    def bot_job_done(self, number: int, job: BotJob, move: Moved | None, now: int) -> None:
        """A slow bot's move counts if its table is still as it was."""
        self._jobs_out.discard(number)
        table = self._table(number)
        if move and table and table.game is job.game and table.seats[job.seat].bot and not self.clock.held:
            self._make(number, move, "bot", now)

    @property
    def counts_down(self) -> bool:
        """Whether a table has a closing time ahead, so that the clock is worth saving between moves."""
        return any(table.closes_at is not None and not table.over for _, table in self._tables())

    def resume(self, played: int) -> None:
        """From a reading of the clock that was saved, if that is later than the last move."""
        self._ticked = self.clock.played = max(self.clock.played, played)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.state, self.owner, self.version, self._written_at, self._done)

    def mark(self) -> Mark:
        return Mark(self.state, self.version, len(self._done), self._written_at)

    def go_back(self, mark: Mark) -> None:
        """For a store that gathers its writes, and has failed to make those since the mark."""
        self.state, self.version, self.news = mark.state, mark.version, News()
        self._written_at = mark.clock
        while len(self._done) > mark.commands:
            self._done.popitem()

    def take_news(self) -> News:
        news, self.news = self.news, News()
        return news

    @abstractmethod
    def _tables(self) -> Iterator[tuple[int, AnyTable]]:
        """Those whose bots and clocks may move."""

    @abstractmethod
    def _table(self, number: int) -> AnyTable | None: ...

    @abstractmethod
    def _at(self, number: int, fact: TableFact) -> Fact: ...

    @abstractmethod
    def _obey(self, draft: Draft[State], command: Command, viewer: Viewer) -> None: ...

    def _how_far(self, draft: Draft[State]) -> HowFar | None:
        return None

    def _check_loss(self, after: State, accepted: str) -> None:
        """Raises `Refused` if work would be lost that the sender has not agreed to lose."""

    def _committed(self, facts: Sequence[Fact], before: State) -> None:
        self.news.everyone = True

    def _catch_up(self, now: int) -> None:
        """A bell that is due rings before a command."""
        for _, table in self._tables():
            if (closes_at := table.closes_at) is not None and self.clock.played >= closes_at:
                self.tick(now)
            break  # a table that closes is its room's only one

    def _play(self, draft: Draft[State], number: int, table: AnyTable, command: TableCommand, held: Held) -> None:
        fact = table.fact_for(command, held)
        try:
            draft.add(self._at(number, fact))
        except Refused as refusal:
            if isinstance(fact, Moved) and refusal.code in table.slips:
                draft.add(self._at(number, Slipped(fact.move, refusal.code, refusal.details)))
            raise

    def _run_job(self, number: int, job: BotJob | None, now: int) -> None:
        if job and self.delegate:
            self._jobs_out.add(number)
            self.delegate(self, number, job)
        elif job:
            self.bot_job_done(number, job, job.work(), now)

    def _make(self, number: int, fact: TableFact, maker: Maker, now: int) -> None:
        draft = Draft(self.state, self.clock.played, self._rng)
        # Two bots can go for the same partner at one moment. The second tries again later.
        with suppress(Refused):
            draft.add(self._at(number, fact), maker)
        self._commit(draft, now, None)

    def _commit(self, draft: Draft[State], now: int, command: str | None) -> None:
        if not draft.facts:
            return
        entries = [
            Entry(fact, maker, now, draft.clock, None if place else command)
            for place, (fact, maker) in enumerate(draft.facts)
        ]
        self._store.append(self.code, self.version, plain(entries), self._how_far(draft))
        before, self.state = self.state, draft.state
        self.version += len(entries)
        self._written_at = draft.clock
        if command:
            self._done[command] = slip_in(entries[0].fact)
        self._committed([entry.fact for entry in entries], before)
