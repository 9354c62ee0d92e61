"""Uvicorn's WebSocket protocol, with a short way for the small messages that are most of a match.

It overrides methods that uvicorn does not document, so `pyproject.toml` holds that to one series.
"""

from collections.abc import Callable

from uvicorn._types import ASGISendEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request

from gridwit.server.http.client_socket import SHORTCUT

TEXT, PONG, MASKED = 0x81, 0x8A, 0x80  # RFC 6455: the first bytes of a whole message's frame.
SHORT = 126  # A length under this fits in the second byte. This means that two bytes follow.


def first_frame(data: bytes) -> tuple[int, int]:
    """Where its payload starts and ends, or zeros unless it is a whole, small text or pong."""
    if len(data) < 6 or data[0] not in (TEXT, PONG) or not MASKED <= data[1] <= MASKED + SHORT:
        return 0, 0
    length = data[1] - MASKED
    start, length = (6, length) if length < SHORT else (8, int.from_bytes(data[2:4]))
    return (start, start + length) if start + length <= len(data) else (0, 0)


class LeanProtocol(WebSocketsSansIOProtocol):
    _hear: Callable[[str], bool] | None = None
    _has_spoken, _is_between_frames = False, True

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope.setdefault("extensions", {})[SHORTCUT] = {"shortcut": self}

    async def send(self, message: ASGISendEvent) -> None:
        await super().send(message)
        if message["type"] == "websocket.accept":  # These are a tenth of a connection's memory.
            self.request.headers.clear()
            self.response.headers.clear()

    def hear_with(self, hear: Callable[[str], bool] | None) -> None:
        self._hear = hear

    def write_now(self, text: bytes) -> bool:
        transport, length = self.transport, len(text)
        if self.close_sent or length >> 16 or transport.is_closing() or not self.writable.is_set():
            return False
        size = bytes([length]) if length < SHORT else bytes([SHORT]) + length.to_bytes(2)
        transport.write(b"%c%b%b" % (TEXT, size, text))
        return True

    def data_received(self, data: bytes) -> None:
        """After anything unusual, the library gets all that follows, as it may be amid a frame."""
        self._has_spoken = True
        while data and self.handshake_initiated and self._is_between_frames:
            start, end = first_frame(data)
            if not 0 < end <= self.config.ws_max_size:
                self._is_between_frames = False
                break
            if not (data[0] == TEXT and self._offer(data[start:end], data[start - 4 : start])):
                super().data_received(data[:end])
            data = data[end:]
        if data:
            super().data_received(data)

    def _offer(self, payload: bytes, mask: bytes) -> bool:
        """Reading is paused while an earlier message waits for the application."""
        if not self._hear or self.read_paused or self.close_sent:
            return False
        text = apply_mask(payload, mask)
        return text.isascii() and self._hear(text.decode())

    def send_keepalive_ping(self) -> None:
        """A client that has spoken since the last one needs none."""
        has_spoken, self._has_spoken = self._has_spoken, False
        self.schedule_ping() if has_spoken else super().send_keepalive_ping()
