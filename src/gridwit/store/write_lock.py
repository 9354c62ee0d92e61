"""Makes one process's writers to SQLite wait for each other on a lock.

Left to SQLite, a writer that finds another sleeps for up to 100 ms before it looks again, and on a
busy node the commit of everybody's moves then loses its turn time after time.
"""

from threading import Lock

import sqlalchemy as sa
from sqlalchemy.pool import ConnectionPoolEntry

WRITES = ("INSERT", "UPDATE", "DELETE")
WAIT_S = 5
"""After this a writer goes on, and SQLite has the last word."""
HAS_TURN = "has_turn"


def queue_writers(engine: sa.Engine) -> None:
    turn = Lock()

    def take(connection: sa.Connection, _cursor: object, statement: str, *_more: object) -> None:
        facts = connection.connection.record_info
        if statement.startswith(WRITES) and facts is not None and HAS_TURN not in facts:
            facts[HAS_TURN] = turn.acquire(timeout=WAIT_S)

    def give_up(_connection: object, entry: ConnectionPoolEntry) -> None:
        if entry.record_info and entry.record_info.pop(HAS_TURN, False):
            turn.release()

    sa.event.listen(engine, "before_cursor_execute", take)
    sa.event.listen(engine, "checkin", give_up)
