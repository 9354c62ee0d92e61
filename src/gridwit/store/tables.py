"""Every table as it is now. A change needs a file in `migrations/versions/`.

Declare none elsewhere: backups, exports and deletion go by what `metadata` holds.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
)

REVISION = "0015"
"""The newest migration. A database that has it opens without loading Alembic."""

# SQLite alters a table by copying it, which needs every constraint to have a name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

players = Table(
    "players",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("secret_hash", String(64), nullable=False, unique=True),
    Column("created_ms", BigInteger, nullable=False),
    Column("name", Text),
    Column("colour", String(16)),
    Column("seen_ms", BigInteger),
    Column("knows_link", Boolean),
)

revoked = Table("revoked", metadata, Column("secret_hash", String(64), primary_key=True))

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("format", Integer, nullable=False),
    Column("genre", String(32), nullable=False),
    Column("puzzle", Text, nullable=False),
    Column("size", String(16), nullable=False),
    Column("verdict", String(16), nullable=False),
    Column("solution", Text),
    Column("level", String(16)),
    Column("options", JSON, nullable=False),
    Column("elapsed_ms", BigInteger, nullable=False),
    Column("created_ms", BigInteger, nullable=False),
    Column("played_ms", BigInteger, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("sequence", Integer, primary_key=True, autoincrement=False),
    Column("command_id", String(64)),
    Column("at_ms", BigInteger, nullable=False),
    Column("event", JSON, nullable=False),
    UniqueConstraint("game_id", "command_id"),
)

results = Table(
    "results",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("elapsed_ms", BigInteger, nullable=False),
    Column("help", JSON, nullable=False),
    Column("finished_ms", BigInteger, nullable=False),
    Column("aid", String(16)),
    Column("is_pure", Boolean, nullable=False, server_default=false()),
    Column("is_together", Boolean, nullable=False, server_default=false()),
)

discards = Table(
    "discards",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("fingerprint", String(64), primary_key=True),
    Column("elapsed_ms", BigInteger, nullable=False),
    Column("help", JSON, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(8), primary_key=True),
    Column("roster", JSON, nullable=False),
    Column("is_playing", Boolean, nullable=False, index=True),
    Column("changed_ms", BigInteger, nullable=False),
    Column("node", String(32)),
)

matches = Table(
    "matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("genre", String(32), nullable=False),
    Column("level", String(16), nullable=False),
    Column("puzzle", Text, nullable=False),
    Column("solution", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("seats", JSON, nullable=False),
    Column("created_ms", BigInteger, nullable=False),
    Column("settled_ms", BigInteger),
    Column("is_quick", Boolean),
)

entries = Table(
    "entries",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("is_win", Boolean),
    Column("has_star", Boolean),
    Column("rating", Integer),
    Column("rating_change", Integer),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("genre", String(32), primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
)

node_clocks = Table(
    "node_clocks",
    metadata,
    Column("node", String(32), primary_key=True),
    Column("clock_ms", BigInteger, nullable=False),
    Column("changed_ms", BigInteger, nullable=False),
)
match_events = Table(
    "match_events",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("sequence", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, nullable=False),
    Column("command_id", String(64)),
    Column("event", JSON, nullable=False),
    sqlite_with_rowid=False,  # With no other index either, a move writes one page and not three.
)

collections = Table(
    "collections",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("fingerprint", String(64), nullable=False),
    Column("title", Text, nullable=False),
    Column("problems", JSON, nullable=False),
    Column("problem_count", Integer, nullable=False),
    Column("opened_ms", BigInteger, nullable=False),
    Column("byte_count", BigInteger),
    UniqueConstraint("player_id", "fingerprint"),
)

collected = Table(
    "collected",
    metadata,
    Column("collection_id", ForeignKey("collections.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("genre", String(32), nullable=False),
    Column("puzzle", Text, nullable=False),
    Column("fingerprint", String(64), nullable=False, index=True),
    Column("size", String(16), nullable=False),
    Column("title", Text, nullable=False),
    Column("head_start", JSON(none_as_null=True)),
    Column("verdict", String(16)),
    Column("level", String(16)),
    Column("is_newly_brought", Boolean),
)

glyphs = Table(
    "glyphs",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("shape", LargeBinary, nullable=False),
    Column("sign", String(1), nullable=False),
    Column("taught_ms", BigInteger, nullable=False),
)

scans = Table(
    "scans",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("version", String(32), nullable=False),
    Column("title", Text, nullable=False),
    Column("file_count", Integer, nullable=False),
    Column("problems", JSON, nullable=False),
    Column("created_ms", BigInteger, nullable=False, index=True),
)

scan_files = Table(
    "scan_files",
    metadata,
    Column("scan_id", ForeignKey("scans.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("pages_read", Integer, nullable=False),
    Column("page_count", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

scan_puzzles = Table(
    "scan_puzzles",
    metadata,
    Column("scan_id", ForeignKey("scans.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("genre", String(32), nullable=False),
    Column("puzzle", Text, nullable=False),
    Column("size", String(16), nullable=False),
    Column("origin", Text, nullable=False),
    Column("state", String(16), nullable=False),
    Column("evidence", LargeBinary, nullable=False),
    Column("backdrop", LargeBinary, nullable=False),
    Column("written", Text),
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("genre", String(32), primary_key=True),
    Column("puzzle", Text, nullable=False, index=True),
    Column("size", String(16), nullable=False),
    Column("solution", Text, nullable=False),
    Column("level", String(16), nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("secret", String(32), nullable=False, unique=True),
    Column("created_ms", BigInteger, nullable=False),
)

guests = Table(
    "guests",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("joined_ms", BigInteger, nullable=False),
    UniqueConstraint("player_id", "game_id"),
)

purchases = Table(
    "purchases",
    metadata,
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("attempt", Integer, primary_key=True, autoincrement=False),
    Column("session_id", String(255), nullable=False, unique=True),
    Column("price", String(16), nullable=False),
    Column("stage", String(16), nullable=False),
    Column("changed_ms", BigInteger, nullable=False),
)
