"""Gives up on a PostgreSQL that is there but frozen, which no timeout of its own or of TCP sees."""

from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.pq import TransactionStatus

T = TypeVar("T")


class TimedConnection(psycopg.Connection[Any]):
    """psycopg has a timeout for each wait, but no setting for it."""

    timeout_s: float | None = 15

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        try:
            return super().wait(gen, interval, self.timeout_s if timeout is None else timeout)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                self.pgconn.finish()  # Its answer may yet come, and be taken for the next one's.
            raise
