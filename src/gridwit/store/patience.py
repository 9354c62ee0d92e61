"""A connection to PostgreSQL that gives up on a server which is there but does not answer.

The network's own timeouts miss that case, as a frozen server's machine still acknowledges packets.
"""

from time import monotonic
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

T = TypeVar("T")


class LimitedConnection(psycopg.Connection[Any]):
    patience_s: float = 15
    """For one statement."""

    def wait(self, gen: PQGen[T], *args: Any, **options: Any) -> T:  # noqa: ANN401
        return super().wait(self._limited(gen), *args, **options)

    def _limited(self, steps: PQGen[T]) -> PQGen[T]:
        """The driver wakes this several times a second, even when nothing has arrived."""
        deadline_s = monotonic() + self.patience_s
        try:
            state = next(steps)
            while monotonic() < deadline_s:
                state = steps.send((yield state))
        except StopIteration as end:
            result: T = end.value
            return result
        self.pgconn.finish()
        raise psycopg.OperationalError(f"no answer in {self.patience_s:g} seconds")
