"""Joins a socket on one node to a room on another. If news may be lost, the socket is closed."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from gridwit.brawl.screen.messages import ServerMessage
from gridwit.server.bus.local import Bus
from gridwit.server.http.client_socket import ClientSocket, CloseCode
from gridwit.store.database import new_id

TOPIC = "relay"
LONGEST_BACKLOG = 128


class JoinRequest(NamedTuple):
    code: str
    player_id: str
    secret_hash: str
    link: str
    caveat: str


class RelayNews(TypedDict):
    """`open` and `text` go to the room's node, and `send` and `drop` to the socket's."""

    sender: str
    socket_id: str
    body: "RelayBody"


RelayBody: TypeAlias = (
    tuple[Literal["open"], JoinRequest]
    | tuple[Literal["text"], str | None]  # None says that the socket has closed.
    | tuple[Literal["send"], ServerMessage]
    | tuple[Literal["drop"], int, str]
)


def tell(bus: Bus, node: str, socket_id: str, body: RelayBody) -> None:
    bus.tell(node, TOPIC, RelayNews(sender=bus.node, socket_id=socket_id, body=body))


class RemoteSocket:
    """A proxy for a `ClientSocket` on another node."""

    def __init__(self, bus: Bus, node: str, socket_id: str) -> None:
        self.node, self._bus, self._id, self._is_dropped = node, bus, socket_id, False
        self._texts: asyncio.Queue[str | None] = asyncio.Queue()

    def send(self, message: ServerMessage) -> None:
        if not self._is_dropped:
            tell(self._bus, self.node, self._id, ("send", message))

    def drop(self, code: int = CloseCode.TRY_AGAIN, reason: str = "") -> None:
        if not self._is_dropped:
            self._is_dropped = True
            tell(self._bus, self.node, self._id, ("drop", code, reason))
            self._texts.put_nowait(None)

    def receive(self, text: str | None) -> None:
        self._texts.put_nowait(text)
        if self._texts.qsize() > LONGEST_BACKLOG:
            self.drop()

    async def listen(self, receive: Callable[[str], Awaitable[None]]) -> None:
        while (text := await self._texts.get()) is not None and not self._is_dropped:
            await receive(text)


RoomSocket: TypeAlias = ClientSocket | RemoteSocket


class Relay:
    def __init__(self, bus: Bus, on_open: Callable[[JoinRequest, RemoteSocket], object]) -> None:
        self._bus, self._on_open = bus, on_open
        self._local: dict[str, tuple[str, ClientSocket]] = {}  # Each with its room's node.
        self._remote: dict[str, RemoteSocket] = {}

    async def forward(self, socket: ClientSocket, node: str, join: JoinRequest) -> None:
        """Until the socket closes."""
        socket_id = new_id()

        async def forward_text(text: str | None) -> None:
            tell(self._bus, node, socket_id, ("text", text))

        self._local[socket_id] = node, socket
        tell(self._bus, node, socket_id, ("open", join))
        try:
            await socket.listen(forward_text)
        finally:
            del self._local[socket_id]
            await forward_text(None)

    def receive(self, news: RelayNews) -> None:
        key, body = news["socket_id"], news["body"]
        if body[0] == "open":
            self._remote[key] = RemoteSocket(self._bus, news["sender"], key)
            self._on_open(JoinRequest(*body[1]), self._remote[key])
        elif body[0] == "text" and key in self._remote:
            remote = self._remote.pop(key) if body[1] is None else self._remote[key]
            remote.receive(body[1])
        elif body[0] == "text" and body[1] is not None:
            RemoteSocket(self._bus, news["sender"], key).drop()
        elif body[0] == "send" and key in self._local:
            self._local[key][1].send(body[1])
        elif body[0] == "drop" and key in self._local:
            self._local[key][1].drop(body[1], body[2])

    def disconnect(self, is_lost: Callable[[str], bool]) -> None:
        """Drops every socket that is relayed to or from a lost node."""
        for node, socket in self._local.values():
            if is_lost(node):
                socket.drop()
        for key in [key for key, remote in self._remote.items() if is_lost(remote.node)]:
            self._remote.pop(key).drop()
