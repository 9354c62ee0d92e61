"""Texts between nodes, through PostgreSQL's LISTEN and NOTIFY."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from gridwit.store.database import Database, StoreError
from gridwit.store.engines import POSTGRES_OPTIONS

if TYPE_CHECKING:
    from psycopg import Connection

PIECE = 7900
"""PostgreSQL takes less than 8,000 bytes at once."""
NOTIFY_ALL = "SELECT pg_notify(c, p) FROM unnest(%s::text[], %s::text[]) AS pieces (c, p)"


class NotifyChannel:
    """One connection, for one thread. Texts are ASCII, and of any length."""

    def __init__(self, connection: "Connection[Any]") -> None:
        self._connection, self._numbers, self._pieces = connection, count(), list[str]()

    def send(self, texts: Mapping[str, str]) -> None:
        """By channel. One statement's pieces arrive together; their numbers keep twins apart."""
        pieces = [
            (channel, f"{next(self._numbers)}{'+' if at + PIECE < len(text) else '.'} ", at, text)
            for channel, text in texts.items()
            for at in range(0, len(text), PIECE)
        ]
        payloads = [head + text[at : at + PIECE] for _, head, at, text in pieces]
        self._connection.execute(NOTIFY_ALL, ([channel for channel, *_ in pieces], payloads))

    def listen(self, channels: Sequence[str]) -> None:
        from psycopg import sql

        for channel in channels:
            self._connection.execute(sql.SQL("LISTEN {}").format(sql.Identifier(channel)))

    def texts(self, seconds: float) -> Iterator[str]:
        """All that arrive in this time."""
        for notice in self._connection.notifies(timeout=seconds):
            head, _, piece = notice.payload.partition(" ")
            self._pieces.append(piece)
            if head.endswith("."):
                text, self._pieces = "".join(self._pieces), []
                yield text


@contextmanager
def open_channel(database: Database) -> Iterator[NotifyChannel]:
    """Raises `StoreError` when the connection fails, stops answering, or cannot be made."""
    import psycopg

    from gridwit.store.timed_connection import TimedConnection

    url: sa.URL = database.engine.url
    _, options = database.engine.dialect.create_connect_args(url)
    settings = POSTGRES_OPTIONS | dict(options)
    try:
        with TimedConnection.connect(**settings, autocommit=True) as connection:
            yield NotifyChannel(connection)
    except psycopg.Error as error:
        raise StoreError(str(error)) from error
