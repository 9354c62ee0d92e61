"""The digits that a player had written in a scanned Sudoku."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("scan_puzzles", sa.Column("written", sa.Text))
