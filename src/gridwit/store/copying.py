"""Copies a whole site, as it stood at one moment, into an empty database of either kind."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from gridwit.model.errors import RequestError
from gridwit.store.database import FILE_NAME, Database, file_url
from gridwit.store.tables import metadata

ROWS_AT_ONCE, UPLOADS_AT_ONCE = 2000, 4
IS_A_SITE = "SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'"


def back_up(site: Database, file: Path) -> int:
    """The file appears whole or not at all. It gives the number of rows."""
    if file.exists():
        raise RequestError(f"{file} exists already; give a new name.")
    try:
        with TemporaryDirectory(prefix=".gridwit-", dir=file.parent) as folder:
            draft = Path(folder, FILE_NAME)
            with closing(Database(file_url(draft))) as copy:
                count = copy_site(site, copy)
            # With a write-ahead log, it could not be read from a folder that cannot be written.
            with closing(sqlite3.connect(draft)) as connection:
                connection.execute("PRAGMA journal_mode = DELETE")
            draft.chmod(0o600)
            draft.replace(file)
    except (OSError, sqlite3.Error) as error:
        raise RequestError(f"Cannot write {file}: {getattr(error, 'strerror', error)}.") from None
    return count


@contextmanager
def opened_backup(file: Path) -> Iterator[Database]:
    """A passing copy, so that migrating an old backup leaves the file as it was."""
    with TemporaryDirectory(prefix="gridwit-") as folder:
        draft = Path(folder, FILE_NAME)
        try:
            with (
                closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as source,
                closing(sqlite3.connect(draft)) as copy,
            ):
                if not source.execute(IS_A_SITE).fetchone():
                    raise RequestError(f"There is no Gridwit site in {file}.")
                source.backup(copy)
        except sqlite3.Error as error:
            raise RequestError(f"Cannot restore from {file}: {error}.") from None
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
