"""Who may play a game together: its invitation, and its guests."""

import secrets
from contextlib import suppress

import sqlalchemy as sa

from gridwit.play.journal import HOST
from gridwit.players.profile import Profile
from gridwit.store.database import ConflictError, Database
from gridwit.store.tables import events, games, guests, invitations, players

CODE_BYTES = 16


class Coop:
    def __init__(self, database: Database) -> None:
        self.database = database

    def invite(self, game_id: str, now_ms: int) -> None:
        """An invitation that is open already stays as it is."""
        row = {
            "game_id": game_id,
            "secret": secrets.token_urlsafe(CODE_BYTES),
            "created_ms": now_ms,
        }
        with suppress(ConflictError), self.database.transaction() as connection:
            connection.execute(invitations.insert(), row)

    def renew(self, game_id: str) -> None:
        """Gives an open invitation a new code."""
        update = invitations.update().where(invitations.c.game_id == game_id)
        with self.database.transaction() as connection:
            connection.execute(update.values(secret=secrets.token_urlsafe(CODE_BYTES)))

    def withdraw(self, game_id: str) -> None:
        with self.database.transaction() as connection:
            connection.execute(invitations.delete().where(invitations.c.game_id == game_id))

    def code_of(self, game_id: str) -> str | None:
        query = sa.select(invitations.c.secret).where(invitations.c.game_id == game_id)
        with self.database.transaction() as connection:
            return connection.execute(query).scalar()

    def game_of(self, code: str) -> str | None:
        query = sa.select(invitations.c.game_id).where(invitations.c.secret == code)
        with self.database.transaction() as connection:
            return connection.execute(query).scalar()

    def profiles(self, game_id: str) -> dict[int, Profile]:
        """By seat, in order. It is empty if the game has gone."""
        looks = (players.c.name, players.c.colour)
        host = sa.select(sa.literal(HOST), *looks).join_from(games, players)
        others = sa.select(guests.c.seat, *looks).join_from(guests, players)
        query = host.where(games.c.id == game_id).union_all(
            others.where(guests.c.game_id == game_id)
        )
        with self.database.transaction() as connection:
            rows = sorted(connection.execute(query), key=lambda row: row[0])
        return {seat: Profile(name, colour) for seat, name, colour in rows}

    def log_length(self, game_id: str) -> int:
        query = sa.select(sa.func.max(events.c.sequence) + 1).where(events.c.game_id == game_id)
        with self.database.transaction() as connection:
            return connection.execute(query).scalar() or 0
