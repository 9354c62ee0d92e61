"""Players, their games, each game's events, and results."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(32)),
        sa.Column("secret_hash", sa.String(64), nullable=False),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.UniqueConstraint("secret_hash", name="uq_players_secret_hash"),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.String(32)),
        owner("games", "player"),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("genre", sa.String(32), nullable=False),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("size", sa.String(16), nullable=False),
        sa.Column("verdict", sa.String(16), nullable=False),
        sa.Column("solution", sa.Text),
        sa.Column("level", sa.String(16)),
        sa.Column("options", sa.JSON, nullable=False),
        *(
            sa.Column(name, sa.BigInteger, nullable=False)
            for name in ("elapsed_ms", "created_ms", "played_ms")
        ),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
    )
    op.create_index("ix_games_player_id", "games", ["player_id"])
    op.create_table(
        "events",
        owner("events", "game"),
        sa.Column("sequence", sa.Integer, autoincrement=False),
        sa.Column("command_id", sa.String(64)),
        sa.Column("at_ms", sa.BigInteger, nullable=False),
        sa.Column("event", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "sequence", name="pk_events"),
        sa.UniqueConstraint("game_id", "command_id", name="uq_events_game_id_command_id"),
    )
    op.create_table(
        "results",
        owner("results", "game"),
        sa.Column("elapsed_ms", sa.BigInteger, nullable=False),
        sa.Column("help", sa.JSON, nullable=False),
        sa.Column("category", sa.String(32), nullable=False),
        sa.Column("finished_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="pk_results"),
    )


def owner(table: str, kind: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{kind}s.id", name=f"fk_{table}_{kind}_id", ondelete="CASCADE")
    return sa.Column(f"{kind}_id", sa.String(32), key, nullable=False)
