"""Rooms, their matches, and each match's events."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.String(8)),
        sa.Column("roster", sa.JSON, nullable=False),
        sa.Column("is_playing", sa.Boolean, nullable=False),
        sa.Column("changed_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_rooms"),
    )
    op.create_index("ix_rooms_is_playing", "rooms", ["is_playing"])
    op.create_table(
        "matches",
        sa.Column("id", sa.String(32)),
        sa.Column("genre", sa.String(32), nullable=False),
        sa.Column("level", sa.String(16), nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("puzzle", "solution")),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("rules", "seats")),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_matches"),
    )
    match = sa.ForeignKey("matches.id", name="fk_match_events_match_id", ondelete="CASCADE")
    op.create_table(
        "match_events",
        sa.Column("match_id", sa.String(32), match, nullable=False),
        sa.Column("sequence", sa.Integer, autoincrement=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("command_id", sa.String(64)),
        sa.Column("event", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("match_id", "sequence", name="pk_match_events"),
        sa.UniqueConstraint(
            "match_id", "seat", "command_id", name="uq_match_events_match_id_seat_command_id"
        ),
    )
