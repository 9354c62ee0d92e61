"""All that is stored about one player, to export or to erase."""

from base64 import b64encode
from collections.abc import Iterator
from datetime import date
from typing import Any

import sqlalchemy as sa

from gridwit.brawl.roster import FORMER_PLAYER
from gridwit.store.database import Database, new_id
from gridwit.store.games import is_played_by, is_solved_by
from gridwit.store.players import UNOWNED_HASH_PREFIX, revoke
from gridwit.store.tables import (
    dailies,
    entries,
    events,
    games,
    guests,
    invitations,
    match_events,
    matches,
    metadata,
    players,
    results,
)

FORMAT = 2
LEFT_OUT = {"secret", "secret_hash", "solution", "evidence", "data", "backdrop"}
"""Columns that would let someone in, spoil a game, or hold whole uploads."""


class PlayerData:
    def __init__(self, database: Database, player_id: str) -> None:
        self.database, self.player_id = database, player_id

    def exported(self) -> dict[str, Any]:
        """The rows of every table that leads to the player by foreign keys, and shared games."""
        played = sa.select(entries.c.match_id).where(entries.c.player_id == self.player_id)
        ended = matches.c.id.in_(played) & matches.c.settled_ms.is_not(None)
        chosen = dict(owned(players, players.c.id == self.player_id)) | {matches: ended}
        counts = results.c.game_id.is_(None) | is_solved_by(self.player_id)
        theirs = sa.select(games.c.id).outerjoin_from(games, results)
        theirs = theirs.where(is_played_by(self.player_id), counts).correlate(None)
        chosen[games] = games.c.id.in_(theirs)
        chosen |= {table: table.c.game_id.in_(theirs) for table in (events, results)}
        chosen[dailies] = dailies.c.puzzle.in_(sa.select(games.c.puzzle).where(chosen[games]))
        chosen[match_events] = match_events.c.match_id.in_(sa.select(matches.c.id).where(ended))
        with self.database.snapshot() as connection:
            tables = {
                table.name: rows
                for table, condition in chosen.items()
                if (rows := rows_of(connection, table, condition))
            }
        return {"format": FORMAT, "tables": tables}

    def erase(self) -> None:
        """Matches and shared games stay for the others' sake, without the player's name."""
        theirs = sa.select(matches.c.id, matches.c.seats).join_from(entries, matches)
        is_them = players.c.id == self.player_id
        with self.database.transaction() as connection:
            revoke(connection, self.player_id)
            self._leave_games_to_guests(connection)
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
        self.database.empty_log()

    def _leave_games_to_guests(self, connection: sa.Connection) -> None:
        """Under a host that nobody can sign in as."""
        shared = games.c.player_id == self.player_id, games.c.id.in_(sa.select(guests.c.game_id))
        if game_ids := connection.scalars(sa.select(games.c.id).where(*shared)).all():
            nobody = {
                "id": new_id(),
                "secret_hash": UNOWNED_HASH_PREFIX + new_id(),
                "created_ms": 0,
            }
            connection.execute(players.insert(), nobody | {"name": FORMER_PLAYER})
            connection.execute(invitations.delete().where(invitations.c.game_id.in_(game_ids)))
            connection.execute(games.update().where(*shared), {"player_id": nobody["id"]})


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


def as_json(value: object) -> object:
    if isinstance(value, bytes):
        return b64encode(value).decode()
    return value.isoformat() if isinstance(value, date) else value


def rows_of(
    connection: sa.Connection, table: sa.Table, condition: sa.ColumnElement[bool]
) -> list[dict[str, Any]]:
    columns = [column for column in table.c if column.name not in LEFT_OUT]
    query = sa.select(*columns).where(condition).order_by(*table.primary_key)
    return [
        {name: as_json(value) for name, value in row.items()}
        for row in connection.execute(query).mappings()
    ]
