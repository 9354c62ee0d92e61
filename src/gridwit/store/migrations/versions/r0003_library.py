"""Players' collections, and the puzzles in them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    player = sa.ForeignKey("players.id", name="fk_collections_player_id", ondelete="CASCADE")
    op.create_table(
        "collections",
        sa.Column("id", sa.String(32)),
        sa.Column("player_id", sa.String(32), player, nullable=False),
        sa.Column("fingerprint", sa.String(64), nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("problems", sa.JSON, nullable=False),
        sa.Column("problem_count", sa.Integer, nullable=False),
        sa.Column("opened_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_collections"),
        sa.UniqueConstraint(
            "player_id", "fingerprint", name="uq_collections_player_id_fingerprint"
        ),
    )
    owner = sa.ForeignKey("collections.id", name="fk_collected_collection_id", ondelete="CASCADE")
    op.create_table(
        "collected",
        sa.Column("collection_id", sa.String(32), owner, nullable=False),
        sa.Column("number", sa.Integer, autoincrement=False),
        sa.Column("genre", sa.String(32), nullable=False),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.String(64), nullable=False),
        sa.Column("size", sa.String(16), nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("head_start", sa.JSON),
        sa.Column("verdict", sa.String(16)),
        sa.Column("level", sa.String(16)),
        sa.PrimaryKeyConstraint("collection_id", "number", name="pk_collected"),
    )
    op.create_index("ix_collected_fingerprint", "collected", ["fingerprint"])
