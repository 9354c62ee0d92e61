"""Whether the database can still be trusted with a move."""

import shutil
import sqlite3
import time
from contextlib import closing
from threading import Lock, Thread

from gridwit.store.database import DAMAGED, FULL, Database, StoreError, new_id
from gridwit.store.tables import players

FEWEST_FREE_BYTES = 1_000_000
PROBE_BYTES = 16_000
PROBE_GAP_S = 1
INSPECTION_WAIT_S = 1
REST_PER_INSPECTION = 100
"""Reading the whole file takes at most a hundredth of the time."""


class Health:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._lock = Lock()
        self._inspection = Thread()
        self._next_inspection_s = self._next_probe_s = 0.0

    def check(self) -> None:
        """Raises `StoreError`. Anybody may ask at any rate, so the slow checks are spaced out."""
        if file := self.database.file:
            self._inspect_if_due()
            if shutil.disk_usage(file.parent).free < FEWEST_FREE_BYTES:
                raise StoreError(FULL)
        if self.database.is_damaged:
            raise StoreError(DAMAGED)
        if self.database.has_failed or time.monotonic() >= self._next_probe_s:
            self._probe()
        else:
            self.database.check()

    def _probe(self) -> None:
        """A write that needs room, and leaves nothing behind."""
        row = {"id": new_id(), "secret_hash": new_id(), "created_ms": 0, "name": "." * PROBE_BYTES}
        with self.database.transaction() as connection:
            connection.execute(players.insert(), row)
            connection.execute(players.delete().where(players.c.id == row["id"]))
        self.database.has_failed, self._next_probe_s = False, time.monotonic() + PROBE_GAP_S

    def _inspect_if_due(self) -> None:
        with self._lock:
            if self._inspection.is_alive() or time.monotonic() < self._next_inspection_s:
                return
            self._inspection = Thread(target=self._inspect, daemon=True)
            self._inspection.start()
        self._inspection.join(INSPECTION_WAIT_S)

    def _inspect(self) -> None:
        """On a connection of its own, as those of the pool remember pages."""
        began_s = time.monotonic()
        try:
            with closing(sqlite3.connect(self.database.file or "")) as connection:
                self.database.is_damaged |= not is_intact(connection)
        except sqlite3.OperationalError:
            pass  # The probe reports a file that is only out of reach.
        self._next_inspection_s = began_s + REST_PER_INSPECTION * (time.monotonic() - began_s)


def is_intact(connection: sqlite3.Connection) -> bool:
    try:
        return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        return False
