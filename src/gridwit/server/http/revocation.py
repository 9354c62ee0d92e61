"""Ends the sockets that were opened under a secret, once it is replaced or its profile deleted."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple, TypedDict

from gridwit.server.brawl.services import BrawlServices
from gridwit.server.bus.local import Bus
from gridwit.server.http.client_socket import ClientSocket, CloseCode
from gridwit.store.database import StoreError
from gridwit.store.players import hash_of
from gridwit.store.revocation import REVOKED, revocation_count, revoked_among

TOPIC = "revocation"


class RevocationNews(TypedDict):
    player_id: str
    secret_hash: str | None
    """Of the new secret, or None if the profile was deleted."""


class Credential(NamedTuple):
    player_id: str
    secret_hash: str


def publish_new_secret(bus: Bus, player_id: str, secret: str) -> None:
    bus.publish(TOPIC, {"player_id": player_id, "secret_hash": hash_of(secret)})


def publish_deletion(bus: Bus, player_id: str) -> None:
    bus.publish(TOPIC, {"player_id": player_id, "secret_hash": None})


class SecretGuard:
    """Its lines are asked to connect again, as another tab of the owner's has the new secret.

    The news may be late or lost, so a room also asks the store before it obeys a visitor.
    """

    def __init__(self, services: BrawlServices) -> None:
        self._services, self._sockets = services, dict[ClientSocket, Credential]()

    @asynccontextmanager
    async def guarding(
        self, socket: ClientSocket, player_id: str, secret: str
    ) -> AsyncIterator[None]:
        self._sockets[socket] = credential = Credential(player_id, hash_of(secret))
        try:
            # The news may have come since the secret was looked up.
            await self._services.require_valid(credential.secret_hash)
            yield
        finally:
            del self._sockets[socket]

    def hear(self, news: RevocationNews) -> None:
        for socket, (player_id, secret_hash) in self._sockets.items():
            if player_id == news["player_id"] and secret_hash != news["secret_hash"]:
                socket.drop(CloseCode.TRY_AGAIN, REVOKED)

    async def sweep(self) -> None:
        """For the lines that missed the news, and only listen."""
        services, known_count = self._services, 0
        while True:
            with suppress(StoreError):
                count = await services.in_store(revocation_count, services.database)
                if count != known_count:
                    await self._drop_revoked()
                    known_count = count
            await asyncio.sleep(services.timing.watch_s)

    async def _drop_revoked(self) -> None:
        services = self._services
        hashes = {socket: credential.secret_hash for socket, credential in self._sockets.items()}
        revoked = await services.in_store(revoked_among, services.database, hashes.values())
        for socket in (socket for socket in hashes if hashes[socket] in revoked):
            socket.drop(CloseCode.TRY_AGAIN, REVOKED)
