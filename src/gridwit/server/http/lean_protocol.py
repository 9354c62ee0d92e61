"""Uvicorn's WebSocket protocol, less what costs a busy node most.

It overrides methods that uvicorn does not document, so `pyproject.toml` holds uvicorn to one series.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

from gridwit.server.http.client_socket import SHORTCUT


class LeanProtocol(WebSocketsSansIOProtocol):
    _has_spoken = False

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            extensions = self.scope.setdefault("extensions", {})
            extensions[SHORTCUT] = {"write_now": self._write_now, "receive": self.receive}

    def _write_now(self, text: bytes) -> bool:
        """False if it would have to wait, or would fail."""
        if self.disconnected or self.conn.state is not State.OPEN or not self.writable.is_set():
            return False
        self.conn.send_text(text)
        self.transport.writelines(self.conn.data_to_send())
        return True

    def send_receive_event_to_app(self) -> None:
        """Reading pauses only when a message is already waiting."""
        was_paused, is_first, self._has_spoken = self.read_paused, self.queue.empty(), True
        self.read_paused |= is_first
        super().send_receive_event_to_app()
        if is_first:
            self.read_paused = was_paused

    def send_keepalive_ping(self) -> None:
        """A client that has spoken since the last one needs none."""
        has_spoken, self._has_spoken = self._has_spoken, False
        self.schedule_ping() if has_spoken else super().send_keepalive_ping()
