"""Makes one process's writers to SQLite wait for each other on a lock.

Left to SQLite, a writer that finds another sleeps for up to 100 ms before it looks again, and on a
busy node the commit of everybody's moves then loses its turn time after time.
"""

from threading import Lock

import sqlalchemy as sa
from sqlalchemy.engine.default import DefaultExecutionContext
from sqlalchemy.pool import ConnectionPoolEntry

WAIT_S = 5
"""After this a writer goes on, and SQLite has the last word."""
HAS_TURN = "has_turn"


def queue_writers(engine: sa.Engine) -> None:
    turn = Lock()

    def take(conn: sa.Connection, context: DefaultExecutionContext, **_: object) -> None:
        facts = conn.connection.record_info
        writes = context.is_crud or context.execution_options.get("writes")
        if writes and facts is not None and HAS_TURN not in facts:
            facts[HAS_TURN] = turn.acquire(timeout=WAIT_S)

    def give_up(_connection: object, entry: ConnectionPoolEntry) -> None:
        if entry.record_info and entry.record_info.pop(HAS_TURN, False):
            turn.release()

    sa.event.listen(engine, "before_cursor_execute", take, named=True)
    sa.event.listen(engine, "checkin", give_up)
