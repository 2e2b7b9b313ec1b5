"""One device's open line to a room, which a WebSocket or a worker's messages carry.

From the device, an empty message is a heartbeat and any other is a command. To the device goes the whole view once, and
then its changes, with the answers to commands.
"""

import logging
import re
from collections.abc import Callable, Mapping

from swapfish.api.context import Context
from swapfish.api.differences import changes_between
from swapfish.core.bounds import check_text
from swapfish.core.errors import SwapfishError
from swapfish.core.shapes import read
from swapfish.games.registry import read_request
from swapfish.rooms.journal import StoreError
from swapfish.rooms.lobby import AnyRoom, device_of
from swapfish.rooms.parts import Parts
from swapfish.rooms.room import Role, Viewer

PATH = re.compile(r"api/rooms/(?P<code>[^/]+)/socket")
MOST_ANSWERS_OWED = 100

logger = logging.getLogger("swapfish")


async def admit(
    context: Context, code: str, query: Mapping[str, str], key: str, address: str = ""
) -> tuple[AnyRoom, Viewer]:
    check_text(code)
    return await context.gate.admit(code, device_of(key), read(Role, query.get("as", "player"), "as"), address)


class Connection:
    """After `closed` for any cause the client polls, and learns of the problem that way."""

    def __init__(
        self,
        context: Context,
        room: AnyRoom,
        viewer: Viewer,
        send: Callable[[dict[str, object]], None],
        closed: Callable[[], None],
    ) -> None:
        self.viewer = viewer
        self._host, self._gate, self.room = context.host, context.gate, room
        self._parse, self._send, self._closed = context.parse, send, closed
        self._view: Parts | None = None
        self._answers: list[dict[str, object]] = []
        self._open = True
        self._owed = self._sending = self._behind = False
        self._host.watch(room.code, self)

    def receive(self, text: str) -> None:
        host, room = self._host, self.room
        if not self._open or host.lobby.loaded(room.code) is not room or len(self._answers) >= MOST_ANSWERS_OWED:
            self.close()
            return
        try:
            self._gate.count_request(self.viewer.device)
            self._owed = True
            if text:
                request = read_request(self._parse(text))
                self._answers.append({"id": request.id, "refusal": host.act(room, request, self.viewer)})
            else:
                room.attend(host.now(), self.viewer)
        except SwapfishError:
            self.close()
        else:
            host.tell_when_saved(room, self)

    def sent(self) -> None:
        """The last message has gone, so the next may follow. A slow device gets only the latest view."""
        self._sending = False
        if self._behind:
            self._behind = False
            self._host.tell_when_saved(self.room, self)

    def tell(self, room: AnyRoom, failure: StoreError | None) -> None:
        for answer in self._answers:
            answer.setdefault("trouble", failure and failure.problem)
        if self._sending or not self._open:
            self._behind = True
            return
        try:
            view = room.parts(self.viewer)
        except Exception as error:
            if not isinstance(error, SwapfishError):
                logger.exception("A view could not be made")
            self.close()
            return
        message: dict[str, object] = {"version": room.version, "clock": room.clock.played}
        if self._view is None:
            message["view"] = view.whole
        elif changes := changes_between(self._view, view):
            message["changes"] = changes
        elif not self._owed:
            return
        if self._answers:
            message["answers"], self._answers = self._answers, []
        self._view, self._owed, self._sending = view, False, True
        self._send(message)

    def close(self) -> None:
        if self._open:
            self._open = False
            self._host.unwatch(self.room.code, self)
            self._closed()
