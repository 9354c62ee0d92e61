"""Finds, opens and migrates the database, and turns its failures into sentences."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from gridwit.model.errors import GridwitError, RequestError
from gridwit.store.folder import data_folder
from gridwit.store.tables import REVISION

FILE_NAME = "gridwit.sqlite3"
MIGRATIONS = Path(__file__).parent / "migrations"
PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON")


class StoreError(GridwitError):
    """The database could not be read or written. Nothing of the transaction was kept."""


class ConflictError(StoreError):
    """Another writer got there first."""


def new_id() -> str:
    """96 random bits, fit for an address."""
    return secrets.token_urlsafe(12)


def database_url(folder: Path | None = None, url: str | None = None) -> sa.URL:
    """`url` if there is one, or else a file in `folder` or in the user's data folder."""
    if url is None:
        file = data_folder(folder) / FILE_NAME
        return sa.URL.create("sqlite", database=str(file))
    try:
        parsed = sa.make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    # The refusal does not repeat the URL, which may hold a password.
    if not parsed or parsed.drivername != "sqlite" or parsed.host:
        raise RequestError("Only SQLite is supported: give --database as sqlite:///FILE.")
    if parsed.database in (None, "", ":memory:"):
        raise RequestError("The database must be a file: give --database as sqlite:///FILE.")
    return parsed


class Database:
    """Any thread may use it. Once a transaction has ended, its writes are on the disk."""

    def __init__(self, url: sa.URL) -> None:
        file = Path(url.database or "")
        self.engine = sa.create_engine(url, hide_parameters=True)
        sa.event.listen(self.engine, "connect", prepare)
        sa.event.listen(self.engine, "begin", lambda begun: begun.exec_driver_sql("BEGIN"))
        try:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self.engine.begin() as connection:
                if revision_of(connection) != REVISION:
                    migrate(connection)
        except (OSError, DBAPIError) as error:
            self.close()
            cause = error.strerror if isinstance(error, OSError) else error.orig
            raise StoreError(f"Cannot keep games in {file}: {str(cause).lower()}.") from None

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """One that writes must start with a write: SQLite will not wait to upgrade a reader."""
        try:
            with self.engine.begin() as connection:
                yield connection
        except IntegrityError as error:
            raise ConflictError("That was changed from elsewhere at the same moment.") from error
        except DBAPIError as error:
            raise StoreError(f"The server cannot use its saved games: {error.orig}.") from error

    def check(self) -> None:
        with self.transaction() as connection:
            revision_of(connection)

    def close(self) -> None:
        self.engine.dispose()


def prepare(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself, the driver begins no transaction before a change to the tables.
    connection.isolation_level = None
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def revision_of(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(sa.text("SELECT version_num FROM alembic_version")).scalar()


def migrate(connection: sa.Connection) -> None:
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(settings, "head")
    except util.CommandError:
        raise StoreError("This database was written by a newer Gridwit; upgrade first.") from None
