"""Keeps a SQLite file, which a browser has only in memory, as blocks in a store that lasts."""

import secrets
from pathlib import Path
from typing import NamedTuple, Protocol

from gridwit.store.database import ConflictError, StoreError

BLOCK_BYTES = 16_384
CHANGE_COUNTER = slice(24, 28)
"""In SQLite's header. Every commit changes it, so long as there is no write-ahead log."""
OVERTAKEN = "Another tab has just saved. Try again."
FULL = "This browser has no room to save that. Free some space, and it will be saved."


class Summary(NamedTuple):
    stamp: str
    """New with every save, and empty before the first."""
    secret: str
    """The player's, as a cookie would hold it."""
    block_count: int


class BlockStore(Protocol):
    """Each call is one transaction, and raises `OSError` if it fails."""

    async def stamp(self) -> str: ...

    async def read(self) -> tuple[Summary, bytes] | None: ...

    async def write(self, expected: str, summary: Summary, blocks: dict[int, bytes]) -> bool:
        """False, with nothing written, unless the stored stamp is the expected one."""


class StoredFile:
    """One tab's copy. Once another tab has saved, it is stale for good."""

    def __init__(self, store: BlockStore, file: Path, saved: Summary, content: bytes) -> None:
        self._store, self.file, self.secret = store, file, saved.secret
        self._saved, self._content = saved, content if saved.stamp else b""
        self._counter = content[CHANGE_COUNTER]
        file.write_bytes(content)

    async def is_stale(self) -> bool:
        return await self._store.stamp() != self._saved.stamp

    async def save(self) -> None:
        """After a failure, the next save includes what this one left."""
        with self.file.open("rb") as opened:
            counter = opened.read(CHANGE_COUNTER.stop)[CHANGE_COUNTER]
        if (counter, self.secret) == (self._counter, self._saved.secret):
            return
        content = self.file.read_bytes()
        starts = range(0, len(content), BLOCK_BYTES)
        changed = {
            number: block
            for number, start in enumerate(starts)
            if (block := content[start : start + BLOCK_BYTES])
            != self._content[start : start + BLOCK_BYTES]
        }
        summary = Summary(secrets.token_hex(8), self.secret, len(starts))
        try:
            is_written = await self._store.write(self._saved.stamp, summary, changed)
        except OSError as error:
            raise StoreError(FULL) from error
        if not is_written:
            raise ConflictError(OVERTAKEN)
        self._saved, self._content, self._counter = summary, content, counter
