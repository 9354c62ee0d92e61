"""The time and help that went into games which were discarded."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    player = sa.ForeignKey("players.id", name="fk_discards_player_id", ondelete="CASCADE")
    op.create_table(
        "discards",
        sa.Column("player_id", sa.String(32), player),
        sa.Column("fingerprint", sa.String(64)),
        sa.Column("elapsed_ms", sa.BigInteger, nullable=False),
        sa.Column("help", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "fingerprint", name="pk_discards"),
    )
