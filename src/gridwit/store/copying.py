"""Copies a whole site, as it stood at one moment, into an empty database of either kind."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from urllib.parse import quote

import sqlalchemy as sa

from gridwit.model.errors import RequestError
from gridwit.store.database import FILE_NAME, Database, file_url
from gridwit.store.health import is_intact
from gridwit.store.tables import metadata

ROWS_AT_ONCE, UPLOADS_AT_ONCE = 2000, 4
TABLES = "SELECT name FROM sqlite_master"


def back_up(url: sa.URL, file: Path) -> int:
    """The file appears whole or not at all. It gives the number of rows."""
    if file.exists():
        raise RequestError(f"{file} exists already; give a new name.")
    try:
        with TemporaryDirectory(prefix=".gridwit-", dir=file.parent) as folder:
            draft = Path(folder, FILE_NAME)
            if url.drivername == "sqlite":
                copy_file(Path(url.database or ""), draft)
            else:
                with (
                    closing(Database(url, must_be_current=True)) as site,
                    closing(Database(file_url(draft))) as copy,
                ):
                    copy_site(site, copy)
            with closing(sqlite3.connect(draft)) as connection:
                # With a write-ahead log, it could not be read from a folder that cannot be written.
                connection.execute("PRAGMA journal_mode = DELETE")
                count = row_count(connection)
            draft.chmod(0o600)
            draft.replace(file)
    except (OSError, sqlite3.Error) as error:
        raise RequestError(f"Cannot write {file}: {getattr(error, 'strerror', error)}.") from None
    return count


def row_count(connection: sqlite3.Connection) -> int:
    names = metadata.tables.keys() & {name for (name,) in connection.execute(TABLES)}
    return sum(connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names)


def copy_file(file: Path, draft: Path) -> None:
    """A site of any version, as it stood at one moment. The file is only read."""
    if not file.is_file():
        raise RequestError(f"There is no Gridwit site in {file}.")
    try:
        with closing(sqlite3.connect(draft)) as copy:
            with readable(file) as source:
                source.backup(copy)
            if not is_intact(copy):
                raise RequestError(f"{file} is damaged.")
            if ("alembic_version",) not in copy.execute(TABLES).fetchall():
                raise RequestError(f"There is no Gridwit site in {file}.")
    except sqlite3.Error as error:
        raise RequestError(f"Cannot copy {file}: {error}.") from None


def address_of(file: PurePath) -> str:
    """`as_uri` would make a Windows network path's server an authority, which SQLite refuses."""
    return f"file:{quote(os.fsencode(file), safe='')}?mode=ro"


@contextmanager
def readable(file: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(address_of(file), uri=True)) as connection:
        if can_read(connection):
            yield connection
            return
    # SQLite could not make its index beside the file. So no server is running, and a copy is safe.
    with TemporaryDirectory(prefix="gridwit-") as folder:
        for suffix in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{file}{suffix}", Path(folder, FILE_NAME + suffix))
        with closing(sqlite3.connect(Path(folder, FILE_NAME))) as connection:
            yield connection


def can_read(connection: sqlite3.Connection) -> bool:
    try:
        connection.execute(TABLES).fetchall()
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            raise
        return False
    return True


@contextmanager
def opened_backup(file: Path) -> Iterator[Database]:
    """A passing copy, so that migrating an old backup leaves the file as it was."""
    with TemporaryDirectory(prefix="gridwit-") as folder:
        copy_file(file, draft := Path(folder, FILE_NAME))
        with closing(Database(file_url(draft))) as database:
            yield database


def copy_site(source: Database, target: Database) -> int:
    """All or nothing. It gives the number of rows."""
    with source.snapshot() as reading, target.transaction() as writing:
        if any(
            writing.scalar(sa.select(table.select().exists())) for table in metadata.sorted_tables
        ):
            raise RequestError("That database holds a site already; give an empty one.")
        return sum(copy_table(table, reading, writing) for table in metadata.sorted_tables)


def copy_table(table: sa.Table, reading: sa.Connection, writing: sa.Connection) -> int:
    is_bulky = any(isinstance(column.type, sa.LargeBinary) for column in table.c)
    options = {"yield_per": UPLOADS_AT_ONCE if is_bulky else ROWS_AT_ONCE}
    count = 0
    for rows in reading.execute(table.select(), execution_options=options).mappings().partitions():
        writing.execute(table.insert(), [dict(row) for row in rows])
        count += len(rows)
    return count
