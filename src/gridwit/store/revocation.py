"""Which players still exist, and which secrets still have a holder, for many at once."""

from collections.abc import Collection, Iterable

import sqlalchemy as sa

from gridwit.model.errors import GridwitError
from gridwit.store.database import Database, placeholder_of
from gridwit.store.tables import players, revoked

MOST_AT_ONCE = 5000
"""Both databases bound the parameters of a statement."""
REVOKED = "This profile's link was replaced, or the profile was deleted."
IDS_AMONG, HASHES_AMONG = (
    sa.select(column).where(column.in_(sa.bindparam("asked", expanding=True)))
    for column in (players.c.id, players.c.secret_hash)
)


class RevokedError(GridwitError):
    """A secret has lost its holder since it was admitted."""


def require_valid(connection: sa.Connection, secret_hashes: Collection[str]) -> None:
    """It runs with every commit of moves, where SQLAlchemy's own `IN` would cost the most."""
    marks = ", ".join([placeholder_of(connection)] * len(secret_hashes))
    query = f"SELECT 1 FROM revoked WHERE secret_hash IN ({marks})"
    if secret_hashes and connection.exec_driver_sql(query, tuple(secret_hashes)).first():
        raise RevokedError(REVOKED)


def deleted_among(database: Database, player_ids: Iterable[str]) -> set[str]:
    return missing_from(database, IDS_AMONG, player_ids)


def revoked_among(database: Database, secret_hashes: Iterable[str]) -> set[str]:
    return missing_from(database, HASHES_AMONG, secret_hashes)


def missing_from(database: Database, query: sa.Select[str], values: Iterable[str]) -> set[str]:
    missing = set(values)
    asked = list(missing)
    for start in range(0, len(asked), MOST_AT_ONCE):
        rows = database.rows(query, asked=asked[start : start + MOST_AT_ONCE])
        missing.difference_update(value for (value,) in rows)
    return missing


def revocation_count(database: Database) -> int:
    """It rises with each secret that is replaced, and each profile that is deleted."""
    with database.transaction() as connection:
        return connection.execute(sa.select(sa.func.count()).select_from(revoked)).scalar_one()
