"""One client's socket, with bounds on what it may send and on how far it may fall behind."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import IntEnum

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from gridwit.server.allowance import Allowance
from gridwit.server.brawl.pace import Pace
from gridwit.web.screen.lobby import Message

LARGEST_MESSAGE_BYTES = 1024
"""The web server enforces this, so that it never even buffers a larger one."""
LONGEST_REASON_BYTES = 123
FAREWELL_S = 1
GONE = (WebSocketDisconnect, RuntimeError, OSError)
"""What writing to a closed socket raises, depending on who closed it and when."""


class Farewell(IntEnum):
    """Close codes. The screen connects again after any but `FOR_GOOD`."""

    NOT_TEXT = 1003
    TOO_FAST = 1008
    TOO_SLOW = TRY_AGAIN = 1013
    FOR_GOOD = 4000


def text_of(message: Message) -> str:
    """Named tuples become lists, as in the standard library's JSON."""
    return orjson.dumps(message, list, orjson.OPT_NON_STR_KEYS).decode()


class Line:
    def __init__(self, socket: WebSocket, pace: Pace) -> None:
        self._socket = socket
        self._queue: asyncio.Queue[Message] = asyncio.Queue(pace.longest_queue)
        self._allowance = Allowance(pace.messages_per_s, pace.message_burst)
        self._farewell: tuple[int, str] | None = None
        self._wait: asyncio.Timeout | None = None
        self._writer = asyncio.create_task(self._write())

    def send(self, message: Message) -> None:
        """Never waits, so that one slow client holds up nobody."""
        try:
            self._queue.put_nowait(message)
        except asyncio.QueueFull:
            self.drop(Farewell.TOO_SLOW, "The connection fell too far behind.")

    def drop(self, code: int = Farewell.TRY_AGAIN, reason: str = "") -> None:
        """Nothing more is sent, and `listen` ends, but never in the middle of a message."""
        if not self._farewell:
            self._farewell = code, reason
            self._writer.cancel()
            if self._wait:
                self._wait.reschedule(0)

    async def listen(self, hear: Callable[[str], Awaitable[None]]) -> None:
        """Hand over each message in turn, until the client leaves or is sent away."""
        while not self._farewell and (text := await self._next_text()) is not None:
            await hear(text)
        if self._farewell:
            await self.close()

    async def close(self, code: int = 1000, reason: str = "") -> None:
        self.drop(code, reason)
        code, reason = self._farewell or (code, reason)
        fitting = reason.encode()[:LONGEST_REASON_BYTES].decode(errors="ignore")
        with suppress(*GONE):
            await asyncio.wait_for(self._socket.close(code, fitting), FAREWELL_S)

    async def _next_text(self) -> str | None:
        try:
            async with asyncio.timeout(None) as self._wait:
                frame = await self._socket.receive()
        except TimeoutError:
            return None
        finally:
            self._wait = None
        text: str | None = frame.get("text")
        if frame["type"] == "websocket.disconnect":
            return None
        if text is None:
            self.drop(Farewell.NOT_TEXT, "Messages are text.")
        elif not self._allowance.take():
            self.drop(Farewell.TOO_FAST, "Those messages came too fast.")
        return None if self._farewell else text

    async def _write(self) -> None:
        with suppress(*GONE):
            while True:
                await self._socket.send_text(text_of(await self._queue.get()))
        self.drop()
