"""Purchases."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    player = sa.ForeignKey("players.id", name="fk_purchases_player_id", ondelete="CASCADE")
    op.create_table(
        "purchases",
        sa.Column("player_id", sa.String(32), player),
        sa.Column("attempt", sa.Integer, autoincrement=False),
        sa.Column("session_id", sa.String(255), nullable=False),
        sa.Column("price", sa.String(16), nullable=False),
        sa.Column("stage", sa.String(16), nullable=False),
        sa.Column("changed_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "attempt", name="pk_purchases"),
        sa.UniqueConstraint("session_id", name="uq_purchases_session_id"),
    )
