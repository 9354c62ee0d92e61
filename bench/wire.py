"""The least of a WebSocket client. A library's would take the processor from the server."""

import asyncio
from collections.abc import Callable
from typing import cast

TEXT, CLOSE, PING, PONG = 0x81, 0x88, 0x89, 0x8A
UPGRADE = (
    "GET {} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\nCookie: {}\r\n\r\n"
)


class Wire(asyncio.Protocol):
    def __init__(self, path: str, cookie: str, hear: Callable[[bytes], None]) -> None:
        self._upgrade, self._hear = UPGRADE.format(path, cookie).encode(), hear
        self._unread, self.is_open = b"", False
        self.closed = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self.transport.write(self._upgrade)

    def connection_lost(self, _error: Exception | None) -> None:
        self.is_open = False
        self.closed.set()

    def send(self, payload: bytes, kind: int = TEXT) -> None:
        """Of under 126 bytes, with a mask of zeros."""
        if self.is_open and not self.transport.is_closing():
            self.transport.write(bytes((kind, 0x80 | len(payload), 0, 0, 0, 0)) + payload)

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self.is_open and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            self.is_open = head.startswith(b"HTTP/1.1 101")
            if not self.is_open:
                self.transport.close()
        while self.is_open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            kind, payload, data = data[0], data[start:end], data[end:]
            if kind == TEXT:
                self._hear(payload)
            elif kind == PING:
                self.send(payload, PONG)
            elif kind == CLOSE:
                self.transport.close()
        self._unread = data
