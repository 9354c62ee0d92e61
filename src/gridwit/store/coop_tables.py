"""The tables of games that are played together."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Table, UniqueConstraint

from gridwit.store.tables import metadata

invitations = Table(
    "invitations",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("secret", String(32), nullable=False, unique=True),
    Column("created_ms", BigInteger, nullable=False),
)

guests = Table(
    "guests",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("joined_ms", BigInteger, nullable=False),
    UniqueConstraint("player_id", "game_id"),
)
