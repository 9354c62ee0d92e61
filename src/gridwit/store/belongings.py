"""All that is stored about one player, to export or to erase."""

from base64 import b64encode
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from gridwit.store.database import Database
from gridwit.store.tables import entries, match_events, matches, metadata, players

FORMAT = 1
FORMER_PLAYER = "Former player"
LEFT_OUT = {"secret", "secret_hash", "solution", "evidence", "data", "backdrop"}
"""Columns that would let someone in, spoil a game, or hold whole uploads."""


class Belongings:
    def __init__(self, database: Database, player_id: str) -> None:
        self.database, self.player_id = database, player_id

    def exported(self) -> dict[str, Any]:
        """The rows of every table that leads to the player by foreign keys."""
        played = sa.select(entries.c.match_id).where(entries.c.player_id == self.player_id)
        ended = matches.c.id.in_(played) & matches.c.settled_ms.is_not(None)
        chosen = dict(owned(players, players.c.id == self.player_id)) | {matches: ended}
        chosen[match_events] = match_events.c.match_id.in_(sa.select(matches.c.id).where(ended))
        with self.database.transaction() as connection:
            tables = {
                table.name: rows
                for table, condition in chosen.items()
                if (rows := rows_of(connection, table, condition))
            }
        return {"format": FORMAT, "tables": tables}

    def erase(self) -> None:
        """Matches stay for the rivals' sake, without the player's name."""
        theirs = sa.select(matches.c.id, matches.c.seats).join_from(entries, matches)
        is_them = players.c.id == self.player_id
        with self.database.transaction() as connection:
            connection.execute(players.update().where(is_them), {"name": None})
            for match_id, seats in connection.execute(
                theirs.where(entries.c.player_id == self.player_id)
            ).all():
                nameless = [
                    seat | {"name": FORMER_PLAYER} if seat["id"] == self.player_id else seat
                    for seat in seats
                ]
                connection.execute(
                    matches.update().where(matches.c.id == match_id), {"seats": nameless}
                )
            connection.execute(players.delete().where(is_them))


def owned(
    table: sa.Table, condition: sa.ColumnElement[bool]
) -> Iterator[tuple[sa.Table, sa.ColumnElement[bool]]]:
    """This table, and all that hang from it. One that names a player is reached by that alone."""
    yield table, condition
    for other in metadata.sorted_tables:
        is_personal = any(key.references(players) for key in other.foreign_keys)
        for key in other.foreign_keys:
            if key.references(table) and (table is players or not is_personal):
                yield from owned(other, key.parent.in_(sa.select(key.column).where(condition)))


def rows_of(
    connection: sa.Connection, table: sa.Table, condition: sa.ColumnElement[bool]
) -> list[dict[str, Any]]:
    columns = [column for column in table.c if column.name not in LEFT_OUT]
    query = sa.select(*columns).where(condition).order_by(*table.primary_key)
    return [
        {name: b64encode(v).decode() if isinstance(v, bytes) else v for name, v in row.items()}
        for row in connection.execute(query).mappings()
    ]
