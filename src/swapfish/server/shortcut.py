"""A way past ASGI for a socket's ordinary messages, each of which would cost a queue, a task and two system calls.

Opening, closing, fragments and slow devices still go through ASGI. So does everything, if uvicorn drops these methods.
"""

from collections.abc import Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State


class Shortcut(WebSocketsSansIOProtocol):
    """The application finds it in the scope's state."""

    on_text: Callable[[str], None] | None = None

    def __init__(self, app_state: dict[str, Any], **others: Any) -> None:  # noqa: ANN401
        super().__init__(app_state={**app_state, "shortcut": self}, **others)

    def handle_text(self, event: Frame) -> None:
        data = bytes(event.data)
        # It must not overtake a message that is in the queue.
        if self.on_text and event.fin and data.isascii() and self.queue.empty():
            self.on_text(data.decode())
        else:
            super().handle_text(event)

    def send_at_once(self, text: bytes) -> bool:
        """Whether it was sent. It is not if the socket is closing, or has yet to take the last message."""
        if self.conn.state is not State.OPEN or self.transport.is_closing() or self.transport.get_write_buffer_size():
            return False
        self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True
