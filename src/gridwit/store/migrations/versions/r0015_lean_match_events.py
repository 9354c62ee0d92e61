"""A match's events lose their second index. Its referee knows which commands have come."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    if op.get_bind().dialect.name != "sqlite":
        op.drop_constraint("uq_match_events_match_id_seat_command_id", "match_events")
        return
    op.rename_table("match_events", "old_match_events")
    of_match = sa.ForeignKey("matches.id", name="fk_match_events_match_id", ondelete="CASCADE")
    op.create_table(
        "match_events",
        sa.Column("match_id", sa.String(32), of_match, nullable=False),
        sa.Column("sequence", sa.Integer, autoincrement=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("command_id", sa.String(64)),
        sa.Column("event", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("match_id", "sequence", name="pk_match_events"),
        sqlite_with_rowid=False,
    )
    columns = "match_id, sequence, seat, command_id, event"
    op.execute(f"INSERT INTO match_events SELECT {columns} FROM old_match_events")
    op.drop_table("old_match_events")
