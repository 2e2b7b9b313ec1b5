"""The room: the single writer of its journal. People, bots and the clock all take the one path through `_commit`."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from swapfish.core.errors import BadInput, Refused
from swapfish.core.shapes import Json, plain, read
from swapfish.rooms.clock import BEAT, Clock
from swapfish.rooms.commands import Command, PlayAgain, Request, SetPace
from swapfish.rooms.facts import Dealt, Finished, Maker, Moved, Slipped
from swapfish.rooms.journal import Entry, Fact, Opened, Paced, Store
from swapfish.rooms.state import State, deal_next, table_for
from swapfish.rooms.views import Problem, Response, RoomView, Update

LONGEST_ID = 64


class Room:
    """`now` is always in milliseconds since 1970."""

    def __init__(self, code: str, entries: Sequence[Entry], store: Store, rng: Random, grace: int) -> None:
        match [entry.fact for entry in entries[:2]]:
            case [Opened(_, setup, device), Dealt() as dealt]:
                self.owner = device
                self.state = State(setup, table_for(setup, dealt, entries[1].clock))
            case _:
                raise BadInput("malformed", "the journal does not begin with a room and a deal")
        for entry in entries[2:]:
            self.state = self.state.apply(entry.fact, entry.clock)
        self.code = code
        self.version = len(entries)
        self.clock = Clock(entries[-1].clock, grace)
        self._ticked = self.clock.played
        self._done = {entry.command: entry.fact for entry in entries if entry.command}
        self._store = store
        self._rng = rng

    @property
    def over(self) -> bool:
        return self.state.table.game.outcome.over

    def look(self, now: int) -> Json:
        """The device's view. Looking is the sign of life that keeps the room's clock running."""
        self.clock.attend(now)
        return plain(self.update())

    def update(self) -> Update:
        state, table = self.state, self.state.table
        beat, events = BEAT[state.pace], len(table.history)
        view = RoomView(state.games, table.seats, state.pace, beat, self.over, events, table.screen(table.people))
        return Update(self.version, self.clock.played, view)

    def handle(self, message: Json, now: int) -> Json:
        """Carry out a command, saving it before answering. Raises `BadInput` or `StoreError`."""
        request: Request = read(Request, message, "request")
        if not 1 <= len(request.id) <= LONGEST_ID:
            raise BadInput("malformed", f"request.id must have 1 to {LONGEST_ID} characters")
        self.clock.attend(now)
        self.tick(now)  # a bell that is due rings first
        refusal = None
        try:
            self._carry_out(request, now)
        except Refused as objection:
            refusal = Problem.of(objection)
        return plain(Response(refusal, self.update()))

    def tick(self, now: int) -> None:
        """Let the bots and the bell do what has come due."""
        since, self._ticked = self._ticked, self.clock.advance(now)
        for fact, maker in self.state.table.due(since, self._ticked, BEAT[self.state.pace], self._rng):
            # Two bots can go for the same partner at one moment. The second tries again later.
            with suppress(Refused):
                self._commit(fact, maker, now)

    def record(self) -> Json:
        """The finished game's record. It shows every card, so there is none while the game is on."""
        if not self.over:
            raise Refused("not-over", "the record is kept back until the game is over")
        return self.state.table.record.to_json()

    def _carry_out(self, request: Request, now: int) -> None:
        done = self._done.get(request.id)
        if isinstance(done, Slipped):
            raise Refused(done.code, "this command was refused when it first came", **done.details)
        if done:
            return
        fact = self._fact_for(request.command)
        try:
            self._commit(fact, "person", now, request.id)
        except Refused as refusal:
            if isinstance(fact, Moved) and refusal.code in self.state.table.slips:
                self._commit(Slipped(fact.move, refusal.code, refusal.details), "person", now, request.id)
            raise

    def _fact_for(self, command: Command) -> Fact:
        match command:
            case SetPace(pace):
                return Paced(pace)
            case PlayAgain():
                if not self.over:
                    raise Refused("not-over", "this game is still being played")
                try:
                    return deal_next(self.state.setup, self.state.games, self._rng)
                except BadInput as objection:
                    # A teacher's multipliers may balance one choice of words and not the next.
                    raise Refused(objection.code, str(objection), **objection.details) from None
            case _:
                return self.state.table.fact_for(command, self.state.table.people, self._rng)

    def _commit(self, fact: Fact, maker: Maker, now: int, command: str | None = None) -> None:
        clock = self.clock.played
        state = self.state.apply(fact, clock)
        entries = [Entry(fact, maker, now, clock, command)]
        outcome = state.table.game.outcome
        if isinstance(fact, Moved) and outcome.over:
            entries.append(Entry(Finished(outcome.scores), "automatic", now, clock))
        self._store.append(self.code, self.version, plain(entries))
        self.state = state
        self.version += len(entries)
        if command:
            self._done[command] = fact
