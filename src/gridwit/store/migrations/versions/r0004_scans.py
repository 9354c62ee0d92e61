"""Players' glyph dictionaries, and their pictures while these are read and checked."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def owner(table: str, kind: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{kind}s.id", name=f"fk_{table}_{kind}_id", ondelete="CASCADE")
    return sa.Column(f"{kind}_id", sa.String(32), key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "glyphs",
        owner("glyphs", "player"),
        sa.Column("id", sa.String(32)),
        sa.Column("shape", sa.LargeBinary, nullable=False),
        sa.Column("sign", sa.String(1), nullable=False),
        sa.Column("taught_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "id", name="pk_glyphs"),
    )
    op.create_table(
        "scans",
        sa.Column("id", sa.String(32)),
        owner("scans", "player"),
        sa.Column("version", sa.String(32), nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("file_count", sa.Integer, nullable=False),
        sa.Column("problems", sa.JSON, nullable=False),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_scans"),
    )
    op.create_index("ix_scans_player_id", "scans", ["player_id"])
    op.create_index("ix_scans_created_ms", "scans", ["created_ms"])
    op.create_table(
        "scan_files",
        owner("scan_files", "scan"),
        sa.Column("number", sa.Integer, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("pages_read", sa.Integer, nullable=False),
        sa.Column("page_count", sa.Integer, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("scan_id", "number", name="pk_scan_files"),
    )
    op.create_table(
        "scan_puzzles",
        owner("scan_puzzles", "scan"),
        sa.Column("number", sa.Integer, autoincrement=False),
        sa.Column("genre", sa.String(32), nullable=False),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("size", sa.String(16), nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("state", sa.String(16), nullable=False),
        sa.Column("evidence", sa.LargeBinary, nullable=False),
        sa.Column("backdrop", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("scan_id", "number", name="pk_scan_puzzles"),
    )
