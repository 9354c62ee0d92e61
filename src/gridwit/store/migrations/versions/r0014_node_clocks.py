"""Each node's clock, from which those of its matches follow."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "node_clocks",
        sa.Column("node", sa.String(32), primary_key=True),
        sa.Column("clock_ms", sa.BigInteger, nullable=False),
        sa.Column("changed_ms", sa.BigInteger, nullable=False),
    )
