"""Ends the sockets that were opened under a secret, once it is replaced or its profile deleted."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple

from gridwit.server.brawl.lines import Farewell, Line
from gridwit.server.brawl.services import Services
from gridwit.server.bus import Bus, News
from gridwit.store.database import StoreError
from gridwit.store.holders import revoked_among
from gridwit.store.players import hash_of

TOPIC = "revocation"
REVOKED = "This profile's link was replaced, or the profile was deleted."
BUSY_BATCH, BUSY_PERIOD_S = 3, 0.01
"""After a check of this many lines, the next waits for company."""
log = logging.getLogger(__name__)


class Credential(NamedTuple):
    player_id: str
    secret_hash: str


def tell_of_new_secret(bus: Bus, player_id: str, secret: str) -> None:
    bus.publish(TOPIC, {"player_id": player_id, "secret_hash": hash_of(secret)})


def tell_of_deletion(bus: Bus, player_id: str) -> None:
    bus.publish(TOPIC, {"player_id": player_id, "secret_hash": None})


class SecretGuard:
    """Its lines are asked to connect again, as another tab of the owner's has the new secret."""

    def __init__(self, services: Services, bus: Bus) -> None:
        self._services, self._bus = services, bus
        self._lines: dict[Line, Credential] = {}
        self._waiting: list[tuple[Line, asyncio.Event]] = []
        self._has_work = asyncio.Event()

    @asynccontextmanager
    async def guarding(self, line: Line, player_id: str, secret: str) -> AsyncIterator[None]:
        self._lines[line] = Credential(player_id, hash_of(secret))
        try:
            await self._check(line)  # The news may have come since the secret was looked up.
            if self._bus.is_shared:  # Between nodes it may be late or lost.
                line.before_hearing = partial(self._check, line)
            yield
        finally:
            del self._lines[line]

    def hear(self, news: News) -> None:
        for line, (player_id, secret_hash) in self._lines.items():
            if player_id == news["player_id"] and secret_hash != news["secret_hash"]:
                line.drop(Farewell.TRY_AGAIN, REVOKED)

    async def answer_checks(self) -> None:
        """One query serves all the lines that wait. None acts on a secret that cannot be read."""
        while await self._has_work.wait():
            self._has_work.clear()
            batch, self._waiting, began_s = self._waiting, [], time.monotonic()
            try:
                await self._drop_revoked(line for line, _ in batch)
            except Exception as error:  # Every socket depends on this loop.
                if not (is_ours := isinstance(error, StoreError)):
                    log.exception("Secrets could not be checked.")
                for line, _ in batch:
                    line.drop(Farewell.TRY_AGAIN, str(error) if is_ours else "")
            for _, checked in batch:
                checked.set()
            if len(batch) >= BUSY_BATCH:
                await asyncio.sleep(began_s + BUSY_PERIOD_S - time.monotonic())

    async def sweep(self) -> None:
        """For the lines that missed the news, and only listen."""
        while True:
            with suppress(StoreError):
                await self._drop_revoked(self._lines)
            await asyncio.sleep(self._services.pace.watch_s)

    async def _check(self, line: Line) -> None:
        checked = asyncio.Event()
        self._waiting.append((line, checked))
        self._has_work.set()
        await checked.wait()

    async def _drop_revoked(self, lines: Iterable[Line]) -> None:
        services = self._services
        hashes = {line: self._lines[line].secret_hash for line in lines if line in self._lines}
        revoked = await services.in_store(revoked_among, services.database, hashes.values())
        for line, secret_hash in hashes.items():
            if secret_hash in revoked:
                line.drop(Farewell.TRY_AGAIN, REVOKED)
