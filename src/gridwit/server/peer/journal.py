"""A peer's logs on disk, so that it can take its seat back after a crash."""

import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from gridwit.brawl.peers.messages import LogRecord
from gridwit.brawl.rules import IDLE_MS
from gridwit.store.database import StoreError


class JournalLine(BaseModel):
    """The first line says who the peer is, and how it came to the room."""

    format: Literal[1] = 1
    id: str = ""
    secret: str = ""
    joined: str = ""
    at_ms: int = 0
    command_id: str = ""
    entries: Sequence[LogRecord] = ()
    addresses: Mapping[str, str] = {}


def digest(name: str) -> str:
    return sha256(name.encode()).hexdigest()[:12]


def journals_of(folder: Path, name: str) -> list["PeerJournal"]:
    ports = [path.name.partition("-")[0] for path in sorted(folder.glob(f"*-{digest(name)}.jsonl"))]
    return [PeerJournal(folder, name, int(port)) for port in ports if port.isdecimal()]


class PeerJournal:
    """One file for each name and port. It is stale once its peer has been gone for `IDLE_MS`."""

    def __init__(self, folder: Path, name: str, port: int) -> None:
        self.port, self.path = port, folder / f"{port}-{digest(name)}.jsonl"
        with suppress(OSError):
            for old in folder.glob("*-*.jsonl"):
                if time.time() - old.stat().st_mtime > IDLE_MS / 1000:
                    old.unlink()

    def read(self) -> list[JournalLine]:
        """A last line that a crash cut short was never sent to anyone, so it is dropped."""
        lines = []
        with suppress(OSError, ValidationError):
            for text in self.path.read_bytes().splitlines():
                lines.append(JournalLine.model_validate_json(text))
        return lines

    def rewrite(self, lines: Sequence[JournalLine]) -> None:
        draft = self.path.with_suffix(".new")
        self._write(draft, lines, os.O_TRUNC)
        draft.replace(self.path)

    def append(self, line: JournalLine) -> None:
        self._write(self.path, [line], os.O_APPEND)

    def _write(self, path: Path, lines: Sequence[JournalLine], mode: int) -> None:
        size = None
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | mode, 0o600), "wb") as file:
                size = os.fstat(file.fileno()).st_size
                file.writelines(f"{line.model_dump_json()}\n".encode() for line in lines)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            # A partial write would hide every later line, or pass for a move that was made.
            if size is not None:
                with suppress(OSError):
                    os.truncate(path, size)
            raise StoreError(f"Cannot keep the match in {path.parent}: {error.strerror}.") from None

    def touch(self) -> None:
        """A peer that only waits writes nothing, yet its journal is not stale."""
        with suppress(OSError):
            os.utime(self.path)

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
