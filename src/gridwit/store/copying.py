"""Copies a whole site, as it stood at one moment, into an empty database of either kind."""

import sqlalchemy as sa

from gridwit.model.errors import RequestError
from gridwit.store.database import Database
from gridwit.store.tables import metadata

ROWS_AT_ONCE, UPLOADS_AT_ONCE = 2000, 4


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
