"""Invitations to solo games, and the guests who have taken them up."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    game = sa.ForeignKey("games.id", name="fk_invitations_game_id", ondelete="CASCADE")
    op.create_table(
        "invitations",
        sa.Column("game_id", sa.String(32), game, nullable=False),
        sa.Column("secret", sa.String(32), nullable=False),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="pk_invitations"),
        sa.UniqueConstraint("secret", name="uq_invitations_secret"),
    )
    game = sa.ForeignKey("games.id", name="fk_guests_game_id", ondelete="CASCADE")
    player = sa.ForeignKey("players.id", name="fk_guests_player_id", ondelete="CASCADE")
    op.create_table(
        "guests",
        sa.Column("game_id", sa.String(32), game, nullable=False),
        sa.Column("seat", sa.Integer, autoincrement=False),
        sa.Column("player_id", sa.String(32), player, nullable=False),
        sa.Column("joined_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "seat", name="pk_guests"),
        sa.UniqueConstraint("player_id", "game_id", name="uq_guests_player_id_game_id"),
    )
