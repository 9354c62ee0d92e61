"""One client's socket, with bounds on what it may send and on how far it may fall behind."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from enum import IntEnum

import orjson
from starlette.types import Receive
from starlette.websockets import WebSocket, WebSocketDisconnect

from gridwit.server.http.token_bucket import TokenBucket
from gridwit.server.timing import Timing

LARGEST_MESSAGE_BYTES = 1024
"""The web server enforces this, so that it never even buffers a larger one."""
LONGEST_REASON_BYTES = 123
CLOSE_WAIT_S = 1
SHORTCUT = "gridwit.shortcut"
"""An ASGI extension: a `write_now` and a `receive` that go round every layer of the framework."""
GONE = (WebSocketDisconnect, RuntimeError, OSError)
"""What writing to a closed socket raises, depending on who closed it and when."""


class CloseCode(IntEnum):
    """Close codes. The screen connects again after any but `FOR_GOOD`."""

    NOT_TEXT = 1003
    TOO_FAST = 1008
    TOO_SLOW = TRY_AGAIN = 1013
    FOR_GOOD = 4000


def encoded(message: Mapping[str, object]) -> bytes:
    """Named tuples become lists, as in the standard library's JSON."""
    return orjson.dumps(message, list, orjson.OPT_NON_STR_KEYS)


class ClientSocket:
    def __init__(self, socket: WebSocket, pace: Timing) -> None:
        self._socket, self._longest_queue = socket, pace.longest_queue
        shortcut = socket.scope.get("extensions", {}).get(SHORTCUT, {})
        self._write_now: Callable[[bytes], bool] | None = shortcut.get("write_now")
        self._receive: Receive = shortcut.get("receive", socket.receive)
        self._queue: list[bytes] = []
        self._allowance = TokenBucket(pace.messages_per_s, pace.message_burst)
        self._farewell: tuple[int, str] | None = None
        self._reader: asyncio.Task[None] | None = None
        self._writer: asyncio.Task[None] | None = None
        self._is_hearing = False

    def send(self, message: Mapping[str, object]) -> None:
        """Never waits, so that one slow client holds up nobody."""
        if self._farewell:
            return
        text = encoded(message)
        if len(self._queue) >= self._longest_queue:
            self.drop(CloseCode.TOO_SLOW, "The connection fell too far behind.")
        elif self._writer or not (self._write_now and self._write_now(text)):
            self._queue.append(text)
            self._writer = self._writer or asyncio.create_task(self._write())

    def drop(self, code: int = CloseCode.TRY_AGAIN, reason: str = "") -> None:
        """Nothing more is sent, and `listen` ends, but never in the middle of a message."""
        if not self._farewell:
            self._farewell = code, reason
            for task in (self._writer, None if self._is_hearing else self._reader):
                if task:
                    task.cancel()

    async def listen(self, hear: Callable[[str], Awaitable[None]]) -> None:
        """Hand over each message in turn, until the client leaves or is sent away."""
        # In a task of its own, or each message would wake every layer of the web framework.
        reader = self._reader = asyncio.create_task(self._read(hear))
        try:
            await asyncio.wait([reader])
        finally:
            reader.cancel()
            self._reader = None
        if not reader.cancelled():
            reader.result()
        if self._farewell:
            await self.close()

    async def close(self, code: int = 1000, reason: str = "") -> None:
        self.drop(code, reason)
        code, reason = self._farewell or (code, reason)
        fitting = reason.encode()[:LONGEST_REASON_BYTES].decode(errors="ignore")
        with suppress(*GONE):
            await asyncio.wait_for(self._socket.close(code, fitting), CLOSE_WAIT_S)

    async def _read(self, hear: Callable[[str], Awaitable[None]]) -> None:
        while not self._farewell:
            frame = await self._receive()
            if frame["type"] == "websocket.disconnect":
                return
            self._is_hearing = True
            if (text := frame.get("text")) is None:
                self.drop(CloseCode.NOT_TEXT, "Messages are text.")
            elif self._allowance.take():
                await hear(text)
            else:
                self.drop(CloseCode.TOO_FAST, "Those messages came too fast.")
            self._is_hearing = False

    async def _write(self) -> None:
        try:
            while self._queue:
                await self._socket.send_text(self._queue.pop(0).decode())
        except GONE:
            self.drop()
        self._writer = None
