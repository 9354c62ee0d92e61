"""Players are anonymous: each is whoever holds a secret, of which only a hash is kept."""

from contextlib import suppress
from hashlib import sha256

import sqlalchemy as sa

from gridwit.players.profile import Profile
from gridwit.store.database import ConflictError, Database, new_id
from gridwit.store.tables import metadata, players


def hash_of(secret: str) -> str:
    """Secrets are long and random, so a plain hash is enough."""
    return sha256(secret.encode()).hexdigest()


class Players:
    def __init__(self, database: Database) -> None:
        self.database = database

    def holder_of(self, secret: str) -> str | None:
        """The player's id."""
        query = sa.select(players.c.id).where(players.c.secret_hash == hash_of(secret))
        with self.database.transaction() as connection:
            return connection.execute(query).scalar()

    def admit(self, secret: str, now_ms: int) -> str:
        """The id of the secret's holder, who is a new player if there was none."""
        while not (player_id := self.holder_of(secret)):
            row = {"id": new_id(), "secret_hash": hash_of(secret), "created_ms": now_ms}
            with suppress(ConflictError), self.database.transaction() as connection:
                connection.execute(players.insert(), row)
        return player_id

    def profile_of(self, player_id: str) -> Profile:
        query = players.select().where(players.c.id == player_id)
        with self.database.transaction() as connection:
            row = connection.execute(query).first()
        return Profile(row.name, row.colour) if row else Profile()

    def change(self, player_id: str, **columns: str) -> None:
        with self.database.transaction() as connection:
            connection.execute(players.update().where(players.c.id == player_id), columns)

    def rekey(self, player_id: str, secret: str) -> None:
        """Whoever holds the old secret becomes a stranger."""
        self.change(player_id, secret_hash=hash_of(secret))

    def has_played(self, player_id: str) -> bool:
        """Whether anything at all is stored about them."""
        keys = [key for table in metadata.sorted_tables for key in table.foreign_keys]
        owned = [
            sa.exists().where(key.parent == player_id) for key in keys if key.references(players)
        ]
        with self.database.transaction() as connection:
            return bool(connection.scalar(sa.select(sa.or_(*owned))))
