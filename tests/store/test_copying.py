"""`gridwit backup` and `gridwit restore`."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest
import sqlalchemy as sa

from gridwit.model.errors import RequestError
from gridwit.store import copying
from gridwit.store.games import Games
from gridwit.store.players import Players
from gridwit.store.tables import metadata
from helpers.commands import invoke
from soloing import DEAL

SAMPLES = {
    sa.JSON: {"text": "é\x00'", "list": [1.5, None, 2**60]},
    sa.Text: "Zoë's %s \N{JIGSAW PUZZLE PIECE}",
    sa.String: "k",
    sa.BigInteger: 2**60,
    sa.Integer: 7,
    sa.Boolean: True,
    sa.Double: 1 / 3,
    sa.Date: date(2026, 2, 28),
    sa.LargeBinary: bytes(range(256)),
}


def fill(database):
    with database.transaction() as connection:
        for table in metadata.sorted_tables:
            connection.execute(table.insert(), {c.name: SAMPLES[type(c.type)] for c in table.c})


def contents(database):
    with database.snapshot() as connection:
        return {
            table.name: sorted(map(repr, connection.execute(table.select())))
            for table in metadata.sorted_tables
        }


def test_every_table_goes_into_postgres_and_comes_back_equal(postgres, open_database, tmp_path):
    home, away = open_database(f"sqlite:///{tmp_path}/home"), postgres.new_database()
    fill(home)
    Games(home).start(Players(home).admit("a secret", 0), DEAL, [{"kind": "undo"}] * 3, 0)
    invoke("restore", tmp_path / "home", "--database", away)
    invoke("backup", tmp_path / "copy", "--database", away)
    invoke("restore", tmp_path / "copy", "--database", f"sqlite:///{tmp_path}/back")
    back = open_database(f"sqlite:///{tmp_path}/back")
    assert contents(home) == contents(open_database(away)) == contents(back)
    assert all(contents(back).values())
    assert (tmp_path / "copy").stat().st_mode & 0o077 == 0
    with pytest.raises(RequestError, match="holds a site already"):
        invoke("restore", tmp_path / "copy", "--database", away)


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(
    postgres, open_database, tmp_path, monkeypatch
):
    database = open_database(url := postgres.new_database())
    fill(database)
    before, copy_table = contents(database), copying.copy_table

    def copy_and_play(table, reading, writing):
        count = copy_table(table, reading, writing)
        Games(database).start(Players(database).admit(table.name, 0), DEAL, [{"kind": "undo"}], 0)
        return count

    monkeypatch.setattr(copying, "copy_table", copy_and_play)
    invoke("backup", tmp_path / "copy", "--database", url)
    assert contents(open_database(f"sqlite:///{tmp_path}/copy")) == before != contents(database)


def test_an_old_backup_is_restored_and_left_as_it_was(url, open_database, tmp_path):
    file = tmp_path / "old 100%?.sqlite3"
    with closing(sqlite3.connect(file)) as old:
        old.executescript(Path(__file__).with_name("revision_0004.sql").read_text())
    before = file.read_bytes()
    invoke("restore", file, "--database", url)
    assert len(contents(open_database(url))["players"]) == 2
    assert file.read_bytes() == before


def test_a_site_of_an_older_version_is_backed_up_as_it_is(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old")) as old:
        old.executescript(Path(__file__).with_name("revision_0004.sql").read_text())
        invoke("backup", tmp_path / "copy", "--database", f"sqlite:///{tmp_path}/old")
        with closing(sqlite3.connect(tmp_path / "copy")) as copy:
            assert list(copy.iterdump()) == list(old.iterdump())


def test_a_site_is_backed_up_with_its_log_where_sqlite_can_make_no_file(open_database, tmp_path):
    fill(site := open_database(f"sqlite:///{tmp_path}/live"))
    for suffix in ("", "-wal"):
        shutil.copy(tmp_path / f"live{suffix}", tmp_path / f"site{suffix}")
    # Unlike a folder's permissions, this stops root too.
    (tmp_path / "site-shm").symlink_to(tmp_path / "nowhere" / "index")
    invoke("backup", tmp_path / "copy", "--database", f"sqlite:///{tmp_path}/site")
    assert contents(open_database(f"sqlite:///{tmp_path}/copy")) == contents(site)


def test_a_network_path_is_no_authority_in_sqlites_address():
    address = urlsplit(copying.address_of(PureWindowsPath(r"\\nas\games\site.sqlite3")))
    assert (address.netloc, unquote(address.path)) == ("", r"\\nas\games\site.sqlite3")


def test_a_wrong_file_is_one_sentence_and_nothing_is_overwritten(open_database, tmp_path):
    site, notes, empty = f"sqlite:///{tmp_path}/site", tmp_path / "notes", tmp_path / "empty"
    open_database(site)
    notes.write_text("A shopping list. " * 20)
    empty.touch()
    for command, file, url, words in [
        ("backup", notes, site, "exists already"),
        ("backup", tmp_path / "no" / "copy", site, "Cannot write"),
        ("backup", tmp_path / "copy", f"{site}-typo", "no Gridwit site"),
        ("restore", notes, site, "not a database"),
        ("restore", empty, site, "no Gridwit site"),
    ]:
        with pytest.raises(RequestError, match=words):
            invoke(command, file, "--database", url)
    assert notes.read_text() == "A shopping list. " * 20
