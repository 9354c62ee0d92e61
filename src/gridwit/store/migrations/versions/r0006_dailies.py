"""Each day's puzzles, kept so that they outlast any change to a generator."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "dailies",
        sa.Column("day", sa.Date),
        sa.Column("genre", sa.String(32)),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("size", sa.String(16), nullable=False),
        sa.Column("solution", sa.Text, nullable=False),
        sa.Column("level", sa.String(16), nullable=False),
        sa.PrimaryKeyConstraint("day", "genre", name="pk_dailies"),
    )
    op.create_index("ix_dailies_puzzle", "dailies", ["puzzle"])
