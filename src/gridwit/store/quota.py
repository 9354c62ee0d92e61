"""The site's total for uploads and collections."""

import sqlalchemy as sa

from gridwit.model.errors import RequestError
from gridwit.store.database import Database
from gridwit.store.tables import collections, scan_files, scan_puzzles

NO_ROOM = (
    "This site has no room for more uploads and collections. "
    "Delete one of yours, or ask its host to raise --storage."
)


def require_storage(database: Database, most_bytes: int, more_bytes: int) -> None:
    blobs = (scan_files.c.data, scan_puzzles.c.evidence, scan_puzzles.c.backdrop)
    sizes = [collections.c.byte_count, *map(sa.func.length, blobs)]
    with database.transaction() as connection:
        used = sum(connection.scalar(sa.select(sa.func.sum(size))) or 0 for size in sizes)
    if used + more_bytes > most_bytes:
        raise RequestError(NO_ROOM)
