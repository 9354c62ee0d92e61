"""Carries a peer's messages over WebSockets. Each message is answered with one of the other's."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from gridwit.brawl.peers import messages
from gridwit.brawl.peers.messages import LARGEST_MESSAGE_BYTES, RefusalError, Sync
from gridwit.brawl.peers.peer import Peer
from gridwit.model.errors import RequestError
from gridwit.server.clock import now_ms
from gridwit.server.peer.addresses import Invitation, callable_addresses

PATH = "/peer"
ANSWER_S = 2
JOIN_S = 20
IDLE_CALLER_S = 30
MOST_CALLERS = 32


class Changes:
    """Lets tasks sleep until the peer's logs have grown."""

    def __init__(self) -> None:
        self.next = asyncio.Event()

    def announce(self) -> None:
        happened, self.next = self.next, asyncio.Event()
        happened.set()

    @staticmethod
    async def wait(change: asyncio.Event, seconds: float) -> None:
        await asyncio.sleep(0)  # Other tasks get a turn even if the change has come.
        # Python 3.11's `wait_for` loses a cancellation that comes with the change, as Ctrl-C does.
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await change.wait()


class Links:
    def __init__(
        self, peer: Peer, changes: Changes, stays_on_loopback: bool, warn: Callable[[str], None]
    ) -> None:
        self.peer, self.changes, self.stays_on_loopback, self.warn = (
            peer,
            changes,
            stays_on_loopback,
            warn,
        )
        self.caller_count = 0

    def _take(self, text: str | bytes, host: str) -> str:
        """Take in a message and return its sender. A refusal from the other side is raised too."""
        message = messages.read(text)
        if not isinstance(message, Sync):
            raise RefusalError(
                message.refused or "junk", " ".join(filter(str.isprintable, message.reason.split()))
            )
        fit = callable_addresses(message.addresses, host, self.stays_on_loopback)
        known = len(self.peer.ledger.order), dict(self.peer.addresses)
        try:
            self.peer.receive(
                message.model_copy(update={"addresses": fit}),
                Invitation(host, message.port).address,
                now_ms(),
            )
        finally:
            if known != (len(self.peer.ledger.order), self.peer.addresses):
                self.changes.announce()
        return message.sender

    async def answer(self, socket: WebSocket) -> None:
        """A refusal ends the call. Browsers always name an origin, and no page is a peer."""
        if "origin" in socket.headers or not socket.client or self.caller_count >= MOST_CALLERS:
            await socket.close()
            return
        self.caller_count += 1
        try:
            with suppress(WebSocketDisconnect, TimeoutError):
                await socket.accept()
                await self._answer_until_refused(socket, socket.client.host)
        finally:
            self.caller_count -= 1

    async def _answer_until_refused(self, socket: WebSocket, host: str) -> None:
        while (frame := await asyncio.wait_for(socket.receive(), IDLE_CALLER_S))[
            "type"
        ] == "websocket.receive":
            try:
                sender = self._take(frame.get("text") or frame.get("bytes") or "", host)
            except RefusalError as error:
                self.warn(f"Refused a message from {host}: {error}")
                await socket.send_text(messages.refusal(error))
                await socket.close()
                return
            await socket.send_text(self.peer.message_for(sender, now_ms()).model_dump_json())

    async def _exchange(self, call: ClientConnection, peer_id: str | None) -> None:
        await call.send(self.peer.message_for(peer_id, now_ms()).model_dump_json())
        async with asyncio.timeout(ANSWER_S):
            answer = await call.recv()
        self._take(answer, call.remote_address[0])

    def _dial(self, address: str) -> connect:
        return connect(
            f"ws://{address}{PATH}",
            proxy=None,
            open_timeout=ANSWER_S,
            close_timeout=0.2,
            max_size=LARGEST_MESSAGE_BYTES,
        )

    async def join(self, invitation: Invitation) -> None:
        """Until the room's settings have arrived. Whoever is called may be still joining too.

        A peer that is back in its seat calls once, to learn whether this is still the same room.
        """
        deadline = time.monotonic() + JOIN_S
        while True:
            try:
                async with self._dial(invitation.address) as call:
                    await self._exchange(call, None)
            except RefusalError as error:
                raise RequestError(f"Cannot join {invitation.address}. {error}") from None
            except (OSError, WebSocketException):
                if time.monotonic() > deadline:
                    raise RequestError(f"No peer answers at {invitation.address}.") from None
            if self.peer.ledger.founder:
                return
            await asyncio.sleep(self.peer.beat_ms / 1000)

    async def keep_calling(self, peer_id: str) -> None:
        """Tell a peer of every change at once, and beat in between."""
        while peer_id not in self.peer.ledger.leavers:
            try:
                async with self._dial(self.peer.addresses[peer_id]) as call:
                    while True:
                        change, held = self.changes.next, self.peer.their_lengths.get(peer_id)
                        await self._exchange(call, peer_id)
                        is_catching_up = self.peer.has_news_for(
                            peer_id
                        ) and held != self.peer.their_lengths.get(peer_id)
                        await self.changes.wait(
                            change, 0 if is_catching_up else self.peer.beat_ms / 1000
                        )
            except RefusalError as error:
                self.warn(
                    f"A message to or from {self.peer.addresses[peer_id]} was refused: {error}"
                )
            except (OSError, WebSocketException):
                pass
            await asyncio.sleep(self.peer.beat_ms / 1000)
