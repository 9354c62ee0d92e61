"""Glyph dictionaries and scans: their upgrade from an older database, and their bounds."""

import pytest
import sqlalchemy as sa
from alembic import command, config

from gridwit.play.brought import Brought, Haul
from gridwit.play.sighted import Batch, Sighted
from gridwit.scan.results import Lesson
from gridwit.store import glyphs as dictionary
from gridwit.store import scans as keeping
from gridwit.store.database import MIGRATIONS
from gridwit.store.glyphs import Glyphs
from gridwit.store.library import Library
from gridwit.store.players import Players
from gridwit.store.scans import LIFE_MS, MOST_SCANS, Scans
from gridwit.store.tables import scan_files

FILES = [("book.pdf", b"pages")]
PUZZLE = Sighted("bridges", "2.2", "3x1", 1, False, b"evidence", b"backdrop")


@pytest.fixture
def owners(database):
    return [Players(database).admit(secret, 0) for secret in ("one", "other")]


def test_a_database_from_before_scanning_keeps_its_library(url, open_database, monkeypatch):
    def up_to_the_library(connection):
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(settings, "0003")

    with monkeypatch.context() as patch:
        patch.setattr("gridwit.store.database.create_tables", up_to_the_library)
        old = open_database(url)
    assert not sa.inspect(old.engine).has_table("glyphs")
    owner = Players(old).admit("a secret", 0)
    kept = Library(old).add(owner, Haul("One", [Brought("bridges", "2.2", "3x1", "", None)], []), 0)
    old.close()
    new = open_database(url)
    assert [item.puzzle for item in Library(new).items(kept)] == ["2.2"]
    Glyphs(new, owner).teach(Lesson(b"shape", "4"), 0)
    assert Glyphs(new, owner).lessons() == [Lesson(b"shape", "4")]


def test_a_full_dictionary_forgets_its_own_oldest(database, owners, monkeypatch):
    monkeypatch.setattr(dictionary, "MOST_GLYPHS", 2)
    mine, theirs = (Glyphs(database, owner) for owner in owners)
    theirs.teach(Lesson(b"a", "9"), 0)
    for now_ms, lesson in enumerate([(b"a", "1"), (b"b", "2"), (b"a", "3"), (b"c", "4")], 1):
        mine.teach(Lesson(*lesson), now_ms)
    assert mine.lessons() == [Lesson(b"c", "4"), Lesson(b"a", "3")]
    assert theirs.lessons() == [Lesson(b"a", "9")]


def test_a_batch_is_kept_once_and_a_finished_file_goes(database, owners):
    scans = Scans(database)
    scan = scans.begin(owners[0], "Book", FILES, 0)
    file = scans.unread(scan)
    for _ in range(2):
        scans.keep(scan, file, Batch([PUZZLE], 1, 2))
    scans.keep(scan, scans.unread(scan), Batch([PUZZLE._replace(page=2)], 2, 2))
    assert [each.origin for each in scans.found(scan)] == ["page 1", "page 2"]
    assert scans.unread(scan) is None


def test_reading_stops_at_the_limit_of_puzzles(database, owners, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_PUZZLES", 2)
    scans = Scans(database)
    scan = scans.begin(owners[0], "Book", FILES * 2, 0)
    scans.keep(scan, scans.unread(scan), Batch([PUZZLE] * 3, 1, 9))
    assert (len(scans.found(scan)), scans.unread(scan)) == (2, None)
    assert "limit of 2 puzzles" in scans.find(scan.id).problems[0]


def test_old_and_surplus_scans_go_with_their_files(database, owners):
    scans = Scans(database)
    theirs = scans.begin(owners[1], "Book", FILES, 0)
    mine = [scans.begin(owners[0], "Book", FILES, now_ms) for now_ms in range(MOST_SCANS + 1)]
    assert (scans.waiting(owners[0]), scans.waiting(owners[1])) == (mine[:0:-1], [theirs])
    scans.sweep(LIFE_MS + MOST_SCANS)
    with database.transaction() as connection:
        assert connection.scalars(sa.select(scan_files.c.scan_id)).all() == [mine[-1].id]


def test_another_version_does_not_open_a_scan(database, owners, monkeypatch):
    scan = Scans(database).begin(owners[0], "Book", FILES, 0)
    monkeypatch.setattr(keeping, "VERSION", "99")
    assert Scans(database).find(scan.id) is None
