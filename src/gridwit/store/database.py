"""Finds, opens and migrates the database, and turns its failures into sentences."""

import logging
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy import exc

from gridwit.model.errors import GridwitError, RequestError
from gridwit.store.engines import postgres_engine, sqlite_engine, without_transactions
from gridwit.store.folder import data_folder
from gridwit.store.tables import REVISION, metadata

FILE_NAME = "gridwit.sqlite3"
MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = int.from_bytes(b"gridwit")
LOCK_WAIT_S = 1
"""For a server that is just ending."""
USAGE = "Give --database as postgresql://USER@HOST/NAME or sqlite:///FILE."
FULL = "The server's disk is full just now. What was saved is safe; try again in a moment."
UNAVAILABLE = (
    "The server cannot use its database just now. What was saved is safe; try again in a moment."
)
DAMAGED = "The server's database is damaged. Its host needs to restore a backup."
DAMAGE_CODES = {"SQLITE_CORRUPT", "SQLITE_CORRUPT_INDEX", "SQLITE_NOTADB", "XX001", "XX002"}
FULL_CODES = {"SQLITE_FULL", "53100"}
log = logging.getLogger(__name__)


class StoreError(GridwitError):
    """The database could not be read or written. A transaction is kept whole or not at all."""


class ConflictError(StoreError):
    """Another writer got there first."""


def new_id() -> str:
    """96 random bits, fit for an address."""
    return secrets.token_urlsafe(12)


def file_url(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))


def database_url(folder: Path | None = None, url: str | None = None) -> sa.URL:
    """`url` if there is one, or else a file in `folder` or in the user's data folder."""
    if url is None:
        return file_url(data_folder(folder) / FILE_NAME)
    # A refusal does not repeat the URL, which may hold a password.
    try:
        parsed = sa.make_url(url)
    except (exc.ArgumentError, ValueError):
        raise RequestError(USAGE) from None
    if parsed.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        if not find_spec("psycopg"):
            raise RequestError("PostgreSQL needs a driver: pip install 'gridwit[postgres]'.")
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.drivername != "sqlite" or parsed.host or parsed.database in (None, "", ":memory:"):
        raise RequestError(USAGE)
    return parsed


class Database:
    """Any thread may use it. Once a transaction has ended, its writes are on the disk."""

    def __init__(self, url: sa.URL, must_be_current: bool = False, has_log: bool = True) -> None:
        """It is made, or migrated, unless it must be current. `has_log` is for SQLite's WAL."""
        self.is_shared = url.drivername != "sqlite"
        self.engine = postgres_engine(url) if self.is_shared else sqlite_engine(url, has_log)
        self._reader = without_transactions(self.engine)
        file = Path(url.database or "")
        self.file = None if self.is_shared else file
        self.has_failed = self.is_damaged = False
        where = "PostgreSQL" if self.is_shared else str(file)
        try:
            if self.file:
                file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            revision = self._revision()
            if must_be_current and not revision:
                raise RequestError(f"There is no Gridwit site in {where}.")
            if revision != REVISION:
                if must_be_current:
                    raise RequestError("That site was written by another version of Gridwit.")
                self._migrate()
        except (OSError, exc.DBAPIError, GridwitError) as error:
            self.close()
            if isinstance(error, GridwitError):
                raise
            cause = error.strerror if isinstance(error, OSError) else error.orig
            words = " ".join(str(cause).lower().split()).rstrip(".?")
            raise StoreError(f"Cannot keep games in {where}: {words}.") from None

    def _revision(self) -> str | None:
        with self.engine.begin() as connection:
            return revision_of(connection)

    def _migrate(self) -> None:
        """Of nodes that start at once, one migrates while the others wait and then find it done."""
        with self.engine.execution_options(writes=True).begin() as connection:
            if self.is_shared:
                driver: Any = connection.connection.driver_connection
                driver.timeout_s = None
                connection.detach()  # So that nothing else inherits that.
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            migrate(connection)

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """One that writes must start with a write: SQLite will not wait to upgrade a reader."""
        with self._translating_errors(), self.engine.begin() as connection:
            yield connection

    def rows(self, query: sa.Executable, **values: object) -> Sequence["sa.Row[*tuple[Any, ...]]"]:
        """Of one query, which needs no transaction."""
        with self._translating_errors(), self._reader.connect() as connection:
            return connection.execute(query, values).all()

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """For reading many tables as they stood at one moment, while others write."""
        options = {"isolation_level": "REPEATABLE READ"} if self.is_shared else {}
        with (
            self._translating_errors(),
            self.engine.execution_options(**options).begin() as connection,
        ):
            yield connection

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except exc.IntegrityError as error:
            raise ConflictError("That was changed from elsewhere at the same moment.") from error
        except (exc.DataError, UnicodeEncodeError, OverflowError) as error:
            raise RequestError("That holds a character or number that cannot be stored.") from error
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", "no connection came free"))
            log.warning("The database failed.", extra={"cause": cause.partition("\n")[0]})
            self.has_failed = True
            if code_of(error) in DAMAGE_CODES:
                self.is_damaged = True
                raise StoreError(DAMAGED) from error
            raise StoreError(FULL if code_of(error) in FULL_CODES else UNAVAILABLE) from error

    def check(self) -> None:
        with self.transaction() as connection:
            connection.execute(sa.text("SELECT version_num FROM alembic_version"))

    def empty_log(self) -> None:
        """Leaves everything in SQLite's main file, and nothing deleted in its write-ahead log."""
        if self.file:
            with suppress(sqlite3.Error), closing(self.engine.raw_connection()) as connection:
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()


def placeholder_of(connection: sa.Connection) -> str:
    """For a parameter of a statement that is written by hand."""
    return "?" if connection.dialect.paramstyle == "qmark" else "%s"


def code_of(error: exc.SQLAlchemyError) -> str:
    cause = getattr(error, "orig", None)
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""


@contextmanager
def opened_for_serving(url: sa.URL) -> Iterator[Database]:
    """For a server. Two on one SQLite file would take over each other's rooms."""
    from filelock import FileLock, Timeout  # A browser has no use for it.

    with ExitStack() as stack:
        if url.drivername == "sqlite":
            file = Path(url.database or "").resolve()
            try:
                file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(FileLock(f"{file}.lock", timeout=LOCK_WAIT_S))
            except Timeout:
                sentence = f"Another Gridwit is serving {file}. Use that one, or give --data."
                raise RequestError(sentence) from None
            except OSError as error:
                cause = str(error.strerror).lower()
                raise StoreError(f"Cannot keep games in {file}: {cause}.") from None
        database = stack.enter_context(closing(Database(url)))
        stack.callback(database.empty_log)
        yield database


def revision_of(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(sa.text("SELECT version_num FROM alembic_version")).scalar()


def migrate(connection: sa.Connection) -> None:
    from alembic import command, config, util  # Slow to load, and seldom needed.

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    if not revision_of(connection):
        metadata.create_all(connection, checkfirst=False)
        command.stamp(settings, "head")
        return
    try:
        command.upgrade(settings, "head")
    except util.CommandError:
        raise StoreError("This database was written by a newer Gridwit; upgrade first.") from None
