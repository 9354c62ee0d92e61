"""Glyph dictionaries and scans: their upgrade from an older database, and their bounds."""

import pytest
import sqlalchemy as sa
from alembic import command, config

from gridwit.model.errors import RequestError
from gridwit.play.imports import ImportedFile, ImportedPuzzle
from gridwit.play.scans import ScanBatch, ScannedPuzzle
from gridwit.scan.results import TaughtShape
from gridwit.server.cleanup import sweep
from gridwit.store import glyphs
from gridwit.store import scans as keeping
from gridwit.store.database import MIGRATIONS
from gridwit.store.glyphs import Glyphs
from gridwit.store.library import Library
from gridwit.store.players import Players
from gridwit.store.quota import require_storage
from gridwit.store.scans import LIFE_MS, MOST_SCANS, Scans
from gridwit.store.tables import scan_files

FILES = [("book.pdf", b"pages")]
PUZZLE = ScannedPuzzle("bridges", "2.2", "3x1", 1, False, b"evidence", b"backdrop")


@pytest.fixture
def owners(database):
    return [Players(database).admit(secret, 0) for secret in ("one", "other")]


def test_an_old_library_is_kept_and_what_was_not_graded_is_tried_again(
    url, open_database, monkeypatch
):
    def up_to_the_library(connection):
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(settings, "0003")

    with monkeypatch.context() as patch:
        patch.setattr("gridwit.store.database.migrate", up_to_the_library)
        old = open_database(url)
    with old.transaction() as connection:
        for statement in (
            "players (id, secret_hash, created_ms) VALUES ('ann', '', 0)",
            "collections VALUES ('c', 'ann', '', 'One', '[]', 0, 0)",
            "collected VALUES ('c', 1, 'bridges', '2.2', '', '3x1', '', NULL, 'unknown', NULL)",
        ):
            connection.exec_driver_sql(f"INSERT INTO {statement}")
    old.close()
    library = Library(open_database(url))
    assert [item.puzzle for item in library.ungraded(library.find("c"), 1, 9)] == ["2.2"]


def test_a_full_dictionary_forgets_its_own_oldest(database, owners, monkeypatch):
    monkeypatch.setattr(glyphs, "MOST_GLYPHS", 2)
    mine, theirs = (Glyphs(database, owner) for owner in owners)
    theirs.teach(TaughtShape(b"a", "9"), 0)
    for now_ms, lesson in enumerate([(b"a", "1"), (b"b", "2"), (b"a", "3"), (b"c", "4")], 1):
        mine.teach(TaughtShape(*lesson), now_ms)
    assert mine.lessons() == [TaughtShape(b"c", "4"), TaughtShape(b"a", "3")]
    assert theirs.lessons() == [TaughtShape(b"a", "9")]


def test_a_batch_is_kept_once_and_a_finished_file_goes(database, owners):
    scans = Scans(database)
    scan = scans.begin(owners[0], "Book", FILES, 0)
    file = scans.unread(scan)
    for _ in range(2):
        scans.keep(scan, file, ScanBatch([PUZZLE], 1, 2))
    scans.keep(scan, scans.unread(scan), ScanBatch([PUZZLE._replace(page=2)], 2, 2))
    assert [each.origin for each in scans.found(scan)] == ["page 1", "page 2"]
    assert scans.unread(scan) is None


def test_reading_stops_at_the_limit_of_puzzles(database, owners, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_PUZZLES", 2)
    scans = Scans(database)
    scan = scans.begin(owners[0], "Book", FILES * 2, 0)
    scans.keep(scan, scans.unread(scan), ScanBatch([PUZZLE] * 3, 1, 9))
    assert (len(scans.found(scan)), scans.unread(scan)) == (2, None)
    assert "limit of 2 puzzles" in scans.find(scan.id).problems[0]


def test_a_scan_that_waits_never_makes_room_for_another(database, owners):
    scans = Scans(database)
    mine = [scans.begin(owners[0], "Book", FILES, now_ms) for now_ms in range(MOST_SCANS)]
    with pytest.raises(RequestError, match="scans wait in your library"):
        scans.begin(owners[0], "Book", FILES, MOST_SCANS)
    assert scans.waiting(owners[0]) == mine[::-1]
    assert scans.begin(owners[1], "Book", FILES, 0)


def test_an_old_scan_leaves_its_puzzles_in_the_library(database, owners):
    scans = Scans(database)
    old, new = (scans.begin(owners[0], "Book", FILES, now_ms) for now_ms in (0, 5))
    scans.keep(old, scans.unread(old), ScanBatch([PUZZLE], 1, 9))
    sweep(database, LIFE_MS + 1)
    with database.transaction() as connection:
        assert connection.scalars(sa.select(scan_files.c.scan_id)).all() == [new.id]
    (kept,) = Library(database).of_player(owners[0])
    assert kept.problems == ["Reading stopped in book.pdf."]
    assert [item.puzzle for item in Library(database).items(kept)] == [PUZZLE.puzzle]


def test_the_sites_total_counts_everybodys_uploads_and_collections(database, owners):
    require_storage(database, 100, 100)
    Scans(database).begin(owners[0], "Book", [("book.pdf", bytes(1000))], 0)
    Library(database).add(
        owners[1], ImportedFile("", [ImportedPuzzle("bridges", "2.2", "3x1", "", None)], []), 0
    )
    require_storage(database, 1400, 100)
    with pytest.raises(RequestError, match="no room"):
        require_storage(database, 1200, 100)
