"""Long work on rooms, done in short steps between other rooms' moves."""

from swapfish.api.runtime import Event, Runtime
from swapfish.rooms.lobby import AnyRoom, Lobby
from swapfish.rooms.room import Role, Viewer


class Turns:
    """However many jobs are taking steps, the games go on between any two."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._last: Event | None = None

    async def wait(self) -> None:
        ahead, mine = self._last, self._runtime.event()
        self._last = mine
        try:
            if ahead:
                await ahead.wait()
            await self._runtime.sleep(0)
        finally:
            mine.set()
            if self._last is mine:
                self._last = None


class Loader:
    def __init__(self, lobby: Lobby, runtime: Runtime, turns: Turns) -> None:
        self.lobby, self._runtime, self._turns = lobby, runtime, turns
        self._loading: dict[str, Event] = {}

    async def admit(self, code: str, device: str, role: Role) -> tuple[AnyRoom, Viewer]:
        """`Lobby.admit`, with no other room held up while this one is read."""
        if self.lobby.loaded(code) is None:
            self.lobby.check_way_in(code, device, role)
            await self.load(code)
        return self.lobby.admit(code, device, role)

    async def load(self, code: str) -> AnyRoom:
        """A class that arrives together takes one place in the queue."""
        while other := self._loading.get(code):
            await other.wait()
        if room := self.lobby.loaded(code):
            return room
        self._loading[code] = self._runtime.event()
        try:
            while room is None:
                await self._turns.wait()
                room = self.lobby.load_some(code)
            return room
        finally:
            self._loading.pop(code).set()
