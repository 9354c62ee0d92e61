"""Players' names and colours, their seats in matches, and their ratings."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("players", sa.Column("name", sa.Text))
    op.add_column("players", sa.Column("colour", sa.String(16)))
    op.add_column("matches", sa.Column("settled_ms", sa.BigInteger))
    op.add_column("matches", sa.Column("is_quick", sa.Boolean))
    player = sa.ForeignKey("players.id", name="fk_entries_player_id", ondelete="CASCADE")
    match = sa.ForeignKey("matches.id", name="fk_entries_match_id", ondelete="CASCADE")
    entries = op.create_table(
        "entries",
        sa.Column("player_id", sa.String(32), player),
        sa.Column("match_id", sa.String(32), match),
        sa.Column("is_win", sa.Boolean),
        sa.Column("has_star", sa.Boolean),
        sa.Column("rating", sa.Integer),
        sa.Column("rating_change", sa.Integer),
        sa.PrimaryKeyConstraint("player_id", "match_id", name="pk_entries"),
    )
    rated = sa.ForeignKey("players.id", name="fk_ratings_player_id", ondelete="CASCADE")
    op.create_table(
        "ratings",
        sa.Column("player_id", sa.String(32), rated),
        sa.Column("genre", sa.String(32)),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "genre", name="pk_ratings"),
    )
    connection = op.get_bind()
    people = set(connection.scalars(sa.text("SELECT id FROM players")))
    matches = connection.execute(sa.text("SELECT id, seats FROM matches").columns(seats=sa.JSON))
    seated = [
        {"player_id": seat["id"], "match_id": match_id}
        for match_id, seats in matches.all()
        for seat in seats
        if seat["id"] in people
    ]
    op.bulk_insert(entries, seated)
