"""Joins a socket on one node to a room on another. If news may be lost, the socket is closed."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from gridwit.brawl.screen.messages import ServerMessage
from gridwit.server.bus.local import Bus, News
from gridwit.server.http.client_socket import ClientSocket, CloseCode
from gridwit.store.database import new_id

TOPIC = "relay"
LONGEST_BACKLOG = 128


class Arrival(NamedTuple):
    """What the room's node must be told of a visitor."""

    code: str
    player_id: str
    secret_hash: str
    link: str
    caveat: str


class FarLine:
    """Stands for the `ClientSocket` on the other node."""

    def __init__(self, bus: Bus, node: str, line_id: str) -> None:
        self.node, self._bus, self._id = node, bus, line_id
        self._texts: asyncio.Queue[str | None] = asyncio.Queue()
        self._is_dropped = False

    def send(self, message: ServerMessage) -> None:
        if not self._is_dropped:
            self._bus.tell(self.node, TOPIC, {"line": self._id, "send": message})

    def drop(self, code: int = CloseCode.TRY_AGAIN, reason: str = "") -> None:
        if not self._is_dropped:
            self._is_dropped = True
            self._bus.tell(self.node, TOPIC, {"line": self._id, "drop": [code, reason]})
            self._texts.put_nowait(None)

    def receive(self, text: str | None) -> None:
        """None says that the socket has closed."""
        self._texts.put_nowait(text)
        if self._texts.qsize() > LONGEST_BACKLOG:
            self.drop()

    async def listen(self, hear: Callable[[str], Awaitable[None]]) -> None:
        while (text := await self._texts.get()) is not None and not self._is_dropped:
            await hear(text)


class Relay:
    def __init__(self, bus: Bus, receive: Callable[[Arrival, FarLine], object]) -> None:
        self._bus, self._receive = bus, receive
        self.sockets: dict[str, tuple[str, ClientSocket]] = {}
        """Those here whose rooms are elsewhere, with the rooms' nodes."""
        self.guests: dict[str, FarLine] = {}

    async def carry(self, line: ClientSocket, node: str, arrival: Arrival) -> None:
        """Until the socket closes."""
        line_id = new_id()

        async def forward(text: str | None) -> None:
            self._bus.tell(node, TOPIC, {"line": line_id, "from": self._bus.node, "text": text})

        self.sockets[line_id] = node, line
        self._bus.tell(node, TOPIC, {"line": line_id, "from": self._bus.node, "arrival": arrival})
        try:
            await line.listen(forward)
        finally:
            del self.sockets[line_id]
            await forward(None)

    def hear(self, news: News) -> None:
        line_id = news["line"]
        if "arrival" in news:
            self.guests[line_id] = guest = FarLine(self._bus, news["from"], line_id)
            self._receive(Arrival(*news["arrival"]), guest)
        elif "text" not in news:
            if found := self.sockets.get(line_id):
                found[1].send(news["send"]) if "send" in news else found[1].drop(*news["drop"])
        elif news["text"] is None:
            if line_id in self.guests:
                self.guests.pop(line_id).receive(None)
        elif line_id in self.guests:
            self.guests[line_id].receive(news["text"])
        else:
            FarLine(self._bus, news["from"], line_id).drop()

    def cut(self, is_lost: Callable[[str], bool]) -> None:
        """Drops every line that runs to or from a lost node."""
        for node, line in self.sockets.values():
            if is_lost(node):
                line.drop()
        for line_id in [key for key, guest in self.guests.items() if is_lost(guest.node)]:
            self.guests.pop(line_id).drop()
