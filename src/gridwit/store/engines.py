"""How connections to each kind of database are made and pooled."""

import sqlite3
import time
from typing import Any

import sqlalchemy as sa

from gridwit.store.write_lock import queue_writers

PRAGMAS = ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON")
"""Without `fullfsync`, macOS leaves a commit in the drive's cache."""
WAL_WAIT_S = 5
POSTGRES_OPTIONS: dict[str, Any] = {
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
    "client_encoding": "utf8",
}
POOL, MORE_WHEN_BUSY, POOL_WAIT_S = 8, 8, 10


def postgres_engine(url: sa.URL) -> sa.Engine:
    from gridwit.store.timed_connection import TimedConnection

    def connect(cargs: list[str], cparams: dict[str, Any], **_: object) -> TimedConnection:
        return TimedConnection.connect(*cargs, **cparams)

    engine = sa.create_engine(
        url,
        hide_parameters=True,
        connect_args={
            name: value for name, value in POSTGRES_OPTIONS.items() if name not in url.query
        },
        pool_pre_ping=True,
        pool_size=POOL,
        max_overflow=MORE_WHEN_BUSY,
        pool_timeout=POOL_WAIT_S,
    )
    sa.event.listen(engine, "do_connect", connect, named=True)
    return engine


def sqlite_engine(url: sa.URL, has_log: bool = True) -> sa.Engine:
    def prepare(connection: sqlite3.Connection, _record: object) -> None:
        # Left to itself, the driver begins no transaction before a change to the tables.
        connection.isolation_level = None
        if has_log:
            switch_to_wal(connection)
        for pragma in PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    def begin(connection: sa.Connection) -> None:
        options = connection.get_execution_options()
        if not options.get("stands_alone"):
            connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writes") else "BEGIN")

    engine = sa.create_engine(url, hide_parameters=True, pool_size=POOL, max_overflow=-1)
    sa.event.listen(engine, "connect", prepare)
    sa.event.listen(engine, "begin", begin)
    queue_writers(engine)
    return engine


def without_transactions(engine: sa.Engine) -> sa.Engine:
    """The same pool, for statements that stand alone."""
    if engine.dialect.name == "sqlite":
        return engine.execution_options(stands_alone=True)
    return engine.execution_options(isolation_level="AUTOCOMMIT")


def switch_to_wal(connection: sqlite3.Connection) -> None:
    """For this, unlike a write, SQLite does not wait while another process opens a new file."""
    deadline = time.monotonic() + WAL_WAIT_S
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return
