"""Carries a peer's messages over WebSockets. Each message is answered with one of the other's."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from gridwit.brawl.peers import messages
from gridwit.brawl.peers.messages import LARGEST_MESSAGE_BYTES, SYNCS, RefusalError
from gridwit.brawl.peers.peer import Peer
from gridwit.model.errors import RequestError
from gridwit.server.clock import now_ms
from gridwit.server.peer.addresses import Invitation, callable_addresses

PATH = "/peer"
ANSWER_S = 2
JOIN_S = 20
IDLE_CALLER_S = 30
MOST_CALLERS = 32


class ChangeSignal:
    """Lets tasks sleep until the peer's logs have grown."""

    def __init__(self) -> None:
        self.next = asyncio.Event()

    def announce(self) -> None:
        happened, self.next = self.next, asyncio.Event()
        happened.set()

    @staticmethod
    async def wait(change: asyncio.Event, wait_ms: float) -> None:
        await asyncio.sleep(0)  # Other tasks get a turn even if the change has come.
        # Python 3.11's `wait_for` loses a cancellation that comes with the change, as Ctrl-C does.
        with suppress(TimeoutError):
            async with asyncio.timeout(wait_ms / 1000):
                await change.wait()


class PeerLinks:
    def __init__(
        self, peer: Peer, changes: ChangeSignal, is_local: bool, warn: Callable[[str], None]
    ) -> None:
        """A local peer listens on loopback, and calls no other machine."""
        self.peer, self.changes, self.is_local, self.warn = peer, changes, is_local, warn
        self.caller_count = 0

    def _receive(self, text: str | bytes, host: str) -> str:
        """Returns the message's sender."""
        peer, sync = self.peer, messages.read(text)
        sync = replace(sync, addresses=callable_addresses(sync.addresses, host, self.is_local))
        before = len(peer.ledger.order), dict(peer.addresses)
        try:
            peer.receive(sync, Invitation(host, sync.port).address, now_ms())
        finally:
            if before != (len(peer.ledger.order), peer.addresses):
                self.changes.announce()
        return sync.sender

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
        while True:
            frame = await asyncio.wait_for(socket.receive(), IDLE_CALLER_S)
            if frame["type"] != "websocket.receive":
                return
            try:
                sender = self._receive(frame.get("text") or frame.get("bytes") or "", host)
            except RefusalError as error:
                self.warn(f"Refused a message from {host}: {error}")
                await socket.send_text(messages.refusal(error))
                await socket.close()
                return
            await socket.send_text(SYNCS.write(self.peer.message_for(sender, now_ms())))

    async def _exchange(self, call: ClientConnection, peer_id: str | None) -> None:
        await call.send(SYNCS.write(self.peer.message_for(peer_id, now_ms())))
        async with asyncio.timeout(ANSWER_S):
            answer = await call.recv()
        self._receive(answer, call.remote_address[0])

    def _dial(self, address: str) -> connect:
        url, size = f"ws://{address}{PATH}", LARGEST_MESSAGE_BYTES
        return connect(url, proxy=None, open_timeout=ANSWER_S, close_timeout=0.2, max_size=size)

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

    async def sync_with(self, peer_id: str) -> None:
        """Sends a peer every change at once, and heartbeats in between."""
        peer = self.peer
        while peer_id not in peer.ledger.leavers:
            try:
                async with self._dial(peer.addresses[peer_id]) as call:
                    while True:
                        change, held = self.changes.next, peer.their_lengths.get(peer_id)
                        await self._exchange(call, peer_id)
                        has_progressed = held != peer.their_lengths.get(peer_id)
                        is_catching_up = has_progressed and peer.has_entries_for(peer_id)
                        await self.changes.wait(change, 0 if is_catching_up else peer.beat_ms)
            except RefusalError as error:
                self.warn(f"A message to or from {peer.addresses[peer_id]} was refused: {error}")
            except (OSError, WebSocketException):
                pass
            await asyncio.sleep(peer.beat_ms / 1000)
