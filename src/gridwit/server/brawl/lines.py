"""One client's socket, with bounds on what it may send and on how far it may fall behind."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import IntEnum

from starlette.websockets import WebSocket, WebSocketDisconnect

from gridwit.server.brawl.pace import Pace
from gridwit.web.screen.lobby import Message

LARGEST_MESSAGE_BYTES = 1024
"""The web server enforces this, so that it never even buffers a larger one."""
FAREWELL_S = 1
GONE = (WebSocketDisconnect, RuntimeError, OSError)
"""What writing to a closed socket raises, depending on who closed it and when."""


class Farewell(IntEnum):
    """Close codes. The screen connects again after any but `FOR_GOOD`."""

    NOT_TEXT = 1003
    TOO_FAST = 1008
    TOO_SLOW = 1013
    FOR_GOOD = 4000


class Line:
    def __init__(self, socket: WebSocket, pace: Pace) -> None:
        self._socket, self._pace = socket, pace
        self._queue: asyncio.Queue[Message] = asyncio.Queue(pace.longest_queue)
        self._is_behind = False
        self._allowance, self._counted_at = float(pace.message_burst), time.monotonic()
        self._writer = asyncio.create_task(self._write())

    def send(self, message: Message) -> None:
        """Never waits, so that one slow client holds up nobody."""
        try:
            self._queue.put_nowait(message)
        except asyncio.QueueFull:
            self._is_behind = True
            self._writer.cancel()

    async def listen(self, hear: Callable[[str], Awaitable[None]]) -> None:
        """Hand over each message in turn, until the client leaves or is sent away."""
        while (text := await self._next_text()) is not None:
            await hear(text)

    async def close(self, code: int = 1000, reason: str = "") -> None:
        self._writer.cancel()
        with suppress(*GONE):
            await asyncio.wait_for(self._socket.close(code, reason), FAREWELL_S)

    async def _next_text(self) -> str | None:
        receiving = asyncio.ensure_future(self._socket.receive())
        await asyncio.wait([receiving, self._writer], return_when=asyncio.FIRST_COMPLETED)
        if self._writer.done():
            receiving.cancel()
            if self._is_behind:
                await self.close(Farewell.TOO_SLOW, "The connection fell too far behind.")
            return None
        frame = receiving.result()
        text: str | None = frame.get("text")
        if frame["type"] == "websocket.disconnect":
            return None
        if text is None:
            await self.close(Farewell.NOT_TEXT, "Messages are text.")
        elif not self._is_within_rate():
            await self.close(Farewell.TOO_FAST, "Those messages came too fast.")
        else:
            return text
        return None

    def _is_within_rate(self) -> bool:
        now, pace = time.monotonic(), self._pace
        earned = (now - self._counted_at) * pace.messages_per_s
        self._allowance = min(pace.message_burst, self._allowance + earned) - 1
        self._counted_at = now
        return self._allowance >= 0

    async def _write(self) -> None:
        with suppress(*GONE):
            while True:
                message = await self._queue.get()
                await self._socket.send_text(json.dumps(message, separators=(",", ":")))
