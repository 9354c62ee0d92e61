"""One client's socket, with bounds on what it may send and on how far it may fall behind."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from enum import IntEnum
from typing import Protocol, TypeAlias

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from gridwit.server.http.eager import start_eagerly
from gridwit.server.http.token_bucket import TokenBucket
from gridwit.server.timing import Timing

LARGEST_MESSAGE_BYTES = 1024
"""The web server enforces this, so that it never even buffers a larger one."""
LONGEST_REASON_BYTES = 123
CLOSE_WAIT_S = 1
SHORTCUT = "gridwit.shortcut"
"""An ASGI extension, which holds a `Shortcut`."""
GONE = (WebSocketDisconnect, RuntimeError, OSError)
"""What writing to a closed socket raises, depending on who closed it and when."""

Listener: TypeAlias = Callable[[str], Awaitable[None]]


class CloseCode(IntEnum):
    """Close codes. The screen connects again after any but `FOR_GOOD`."""

    NOT_TEXT = 1003
    TOO_FAST = 1008
    TOO_SLOW = TRY_AGAIN = 1013
    FOR_GOOD = 4000


def encoded(message: Mapping[str, object]) -> bytes:
    """Named tuples become lists, as in the standard library's JSON."""
    return orjson.dumps(message, list, orjson.OPT_NON_STR_KEYS)


class Shortcut(Protocol):
    """A way round every layer of the web framework. What it refuses goes the usual way."""

    def write_now(self, text: bytes) -> bool: ...

    def hear_with(self, hear: Callable[[str], bool] | None) -> None: ...


class ClientSocket:
    def __init__(self, socket: WebSocket, pace: Timing) -> None:
        self._socket, self._longest_queue = socket, pace.longest_queue
        extension = socket.scope.get("extensions", {}).get(SHORTCUT, {})
        self._shortcut: Shortcut | None = extension.get("shortcut")
        self._queue: list[bytes] = []
        self._allowance = TokenBucket(pace.messages_per_s, pace.message_burst)
        self._farewell: tuple[int, str] | None = None
        self._hear: Listener | None = None
        self._failure: Exception | None = None
        self._reader: asyncio.Task[None] | None = None
        self._writer: asyncio.Task[None] | None = None
        self._hearing: asyncio.Task[None] | None = None
        """The message in hand, if it has had to wait."""

    def send(self, message: Mapping[str, object]) -> None:
        """Never waits, so that one slow client holds up nobody."""
        if self._farewell:
            return
        text = encoded(message)
        if not self._writer and self._shortcut and self._shortcut.write_now(text):
            return
        if len(self._queue) >= self._longest_queue:
            self.drop(CloseCode.TOO_SLOW, "The connection fell too far behind.")
        else:
            self._queue.append(text)
            self._writer = self._writer or asyncio.create_task(self._write())

    def drop(self, code: int = CloseCode.TRY_AGAIN, reason: str = "") -> None:
        """Nothing more is sent, and `listen` ends, but never in the middle of a message."""
        if not self._farewell:
            self._farewell = code, reason
            for task in filter(None, (self._writer, self._reader)):
                task.cancel()

    async def listen(self, hear: Listener) -> None:
        """Hand over each message in turn, until the client leaves or is sent away."""
        self._hear = hear
        reader = self._reader = asyncio.create_task(self._read())  # For `drop` to cancel.
        try:
            await asyncio.wait([reader])
        finally:
            reader.cancel()
            self._hear = self._reader = None
        await self._finish_hearing()
        if self._failure:
            raise self._failure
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

    async def _read(self) -> None:
        while not self._farewell:
            self._open_shortcut(self._hear_if_free)
            try:
                frame = await self._socket.receive()
            finally:
                self._open_shortcut(None)
            await self._finish_hearing()
            if frame["type"] == "websocket.disconnect":
                return
            if (text := frame.get("text")) is None:
                self.drop(CloseCode.NOT_TEXT, "Messages are text.")
            else:
                self._hear_if_free(text)

    def _open_shortcut(self, hear: Callable[[str], bool] | None) -> None:
        if self._shortcut:
            self._shortcut.hear_with(hear)

    def _hear_if_free(self, text: str) -> bool:
        if self._hearing or self._farewell or not self._hear:
            return False
        if not self._allowance.take():
            self.drop(CloseCode.TOO_FAST, "Those messages came too fast.")
        else:
            self._hearing = start_eagerly(self._hear_or_fail(self._hear, text))
        return True

    async def _hear_or_fail(self, hear: Listener, text: str) -> None:
        try:
            await hear(text)
        except Exception as error:
            self._failure, self._hear = error, None
            if self._reader:
                self._reader.cancel()
        finally:
            self._hearing = None

    async def _finish_hearing(self) -> None:
        if self._hearing:
            await asyncio.shield(self._hearing)

    async def _write(self) -> None:
        try:
            while self._queue:
                await self._socket.send_text(self._queue.pop(0).decode())
        except GONE:
            self.drop()
        self._writer = None
