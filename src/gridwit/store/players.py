"""Players are anonymous: each is whoever holds a secret, of which only a hash is kept."""

from contextlib import suppress
from hashlib import sha256

import sqlalchemy as sa

from gridwit.model.errors import RequestError
from gridwit.players.profile import Profile
from gridwit.store.database import ConflictError, Database, new_id
from gridwit.store.tables import (
    collections,
    entries,
    events,
    games,
    guests,
    metadata,
    players,
    results,
    revoked,
)

DAY_MS = 24 * 3600 * 1000
IDLE_LIFE_MS = 2 * DAY_MS
"""For a visitor who has done nothing, such as a crawler."""
UNOWNED_HASH_PREFIX = "nobody:"
"""Starts what stands for the hash of a player who exists only to hold games for their guests."""
SIGNED_OUT = "This device has been signed out. Reload the page."
HOLDER = sa.select(players.c.id).where(players.c.secret_hash == sa.bindparam("hash"))


def hash_of(secret: str) -> str:
    """Secrets are long and random, so a plain hash is enough."""
    return sha256(secret.encode()).hexdigest()


class Players:
    def __init__(self, database: Database) -> None:
        self.database = database

    def holder_of(self, secret: str) -> str | None:
        """The player's id."""
        return next((row.id for row in self.database.rows(HOLDER, hash=hash_of(secret))), None)

    def is_revoked(self, secret: str) -> bool:
        query = sa.select(sa.exists().where(revoked.c.secret_hash == hash_of(secret)))
        with self.database.transaction() as connection:
            return bool(connection.scalar(query))

    def admit(self, secret: str, now_ms: int) -> str:
        """The id of the secret's holder, who is a new player if there was none."""
        query = sa.select(*players.c["id", "seen_ms"])
        while True:
            with self.database.transaction() as connection:
                known = connection.execute(query.filter_by(secret_hash=hash_of(secret))).first()
            if known:
                if (known.seen_ms or 0) < now_ms - DAY_MS:
                    self.change(known.id, seen_ms=now_ms)
                return str(known.id)
            if self.is_revoked(secret):
                raise RequestError(SIGNED_OUT)
            row = {"id": new_id(), "secret_hash": hash_of(secret)}
            with suppress(ConflictError), self.database.transaction() as connection:
                connection.execute(
                    players.insert(), row | {"created_ms": now_ms, "seen_ms": now_ms}
                )

    def profile_of(self, player_id: str) -> Profile:
        query = players.select().where(players.c.id == player_id)
        with self.database.transaction() as connection:
            row = connection.execute(query).first()
        return Profile(row.name, row.colour) if row else Profile()

    def is_due_link(self, player_id: str, *, is_finishing: bool = False) -> bool:
        """Whether they have something to lose, and have yet to hear of their secret link."""
        won = sa.exists().where(games.c.player_id == player_id, results.c.game_id == games.c.id)
        kept = (
            sa.exists().where(table.c.player_id == player_id)
            for table in (entries, collections, guests)
        )
        is_due = players.c.knows_link.is_not(True) & sa.or_(sa.literal(is_finishing), won, *kept)
        with self.database.transaction() as connection:
            return bool(connection.scalar(sa.select(is_due).where(players.c.id == player_id)))

    def change(self, player_id: str, **columns: object) -> None:
        with self.database.transaction() as connection:
            connection.execute(players.update().where(players.c.id == player_id), columns)

    def rekey(self, player_id: str, secret: str) -> None:
        """The old secret never names a player again, as others may know it."""
        with self.database.transaction() as connection:
            revoke(connection, player_id)
            theirs = players.update().where(players.c.id == player_id)
            connection.execute(theirs, {"secret_hash": hash_of(secret)})

    def has_played(self, player_id: str) -> bool:
        """Whether anything is stored about them, besides games that were only opened."""
        query = sa.select(sa.exists().where(players.c.id == player_id, has_data()))
        with self.database.transaction() as connection:
            return bool(connection.scalar(query))

    def sweep(self, now_ms: int) -> None:
        is_blank = players.c.name.is_(None) & players.c.colour.is_(None) & ~has_data()
        is_idle = (players.c.seen_ms < now_ms - IDLE_LIFE_MS) & players.c.knows_link.is_not(True)
        has_guests = sa.exists().where(
            games.c.player_id == players.c.id, guests.c.game_id == games.c.id
        )
        is_deserted = players.c.secret_hash.startswith(UNOWNED_HASH_PREFIX) & ~has_guests
        with self.database.transaction() as connection:
            connection.execute(players.delete().where((is_idle & is_blank) | is_deserted))


def revoke(connection: sa.Connection, player_id: str) -> None:
    theirs = sa.select(players.c.secret_hash).where(players.c.id == player_id)
    connection.execute(revoked.insert().from_select(["secret_hash"], theirs))


def has_data() -> sa.ColumnElement[bool]:
    """Of a row of `players`."""
    has_command = sa.exists().where(
        events.c.game_id == games.c.id, events.c.command_id.is_not(None)
    )
    is_touched = sa.or_(
        games.c.elapsed_ms > 0,
        has_command,
        *(sa.exists().where(table.c.game_id == games.c.id) for table in (results, guests)),
    )
    others = (
        sa.exists().where(key.parent == players.c.id)
        for table in metadata.sorted_tables
        for key in table.foreign_keys
        if key.references(players) and table is not games
    )
    return sa.or_(sa.exists().where(games.c.player_id == players.c.id, is_touched), *others)
