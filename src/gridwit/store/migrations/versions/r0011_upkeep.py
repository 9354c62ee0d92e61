"""Revoked secrets, what the sweep and the site's total need, and a second try at grading."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "revoked",
        sa.Column("secret_hash", sa.String(64)),
        sa.PrimaryKeyConstraint("secret_hash", name="pk_revoked"),
    )
    op.add_column("players", sa.Column("seen_ms", sa.BigInteger))
    op.add_column("players", sa.Column("knows_link", sa.Boolean))
    op.add_column("collections", sa.Column("byte_count", sa.BigInteger))
    op.add_column("collected", sa.Column("is_newly_brought", sa.Boolean))
    op.execute(sa.text("UPDATE players SET seen_ms = :now").bindparams(now=int(time.time() * 1000)))
    op.execute(
        "UPDATE collections SET byte_count = (SELECT sum(200 + length(puzzle) + length(title))"
        " FROM collected WHERE collection_id = collections.id)"
    )
    # A busy server was taken for a puzzle that cannot be graded.
    op.execute("UPDATE collected SET verdict = NULL WHERE verdict = 'unknown'")
