"""A result's category, which was an English phrase, becomes three facts."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

AIDS = {
    "with a head start": "head start",
    "with hints": "hint",
    "with checks": "check",
    "with a strong helper": "strong helper",
    "with the helper": "helper",
}


def upgrade() -> None:
    op.add_column("results", sa.Column("aid", sa.String(16)))
    for flag in "is_pure", "is_together":
        op.add_column(
            "results", sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.execute(
        "UPDATE results SET is_pure = category LIKE 'pure, %', is_together = category = 'together'"
    )
    update = sa.text("UPDATE results SET aid = :aid WHERE category IN (:phrase, :pure)")
    for phrase, aid in AIDS.items():
        op.execute(update.bindparams(aid=aid, phrase=phrase, pure=f"pure, {phrase}"))
    op.drop_column("results", "category")
