"""Opening and migrating the database."""

import sys
from subprocess import PIPE, Popen

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from gridwit.model.errors import RequestError
from gridwit.store.database import (
    FILE_NAME,
    Database,
    StoreError,
    database_url,
    migrate,
    revision_of,
)
from gridwit.store.tables import REVISION, metadata, players

NODE = """
import sys
from gridwit.store.database import Database, database_url
url = database_url(url=sys.argv[1])
url.get_dialect().import_dbapi()
input("ready\\n")
Database(url).check()
"""


def shape_of(connection):
    inspector = sa.inspect(connection)
    parts = ("pk_constraint", "foreign_keys", "unique_constraints", "indexes")
    return {
        (table, part): sorted(map(str, found)) if isinstance(found, list) else found
        for table in inspector.get_table_names()
        for part in parts
        for found in [getattr(inspector, f"get_{part}")(table)]
    }


def test_migrating_from_nothing_gives_the_tables_that_a_new_site_gets(database):
    with database.transaction() as connection:
        declared = shape_of(connection)
        metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        migrate(connection)
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert shape_of(connection) == declared
        assert revision_of(connection) == REVISION


def test_a_commit_to_a_file_waits_for_the_disk(tmp_path):
    with Database(database_url(tmp_path / "new" / "100%")).transaction() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_nodes_that_start_at_once_migrate_once(url, open_database):
    call = [sys.executable, "-c", NODE, url]
    nodes = [Popen(call, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True) for _ in range(2)]
    assert [node.stdout.readline() for node in nodes] == ["ready\n"] * 2
    for node in nodes:
        print(file=node.stdin, flush=True)
    assert [(*node.communicate(), node.returncode) for node in nodes] == [("", "", 0)] * 2
    with open_database(url).transaction() as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [(REVISION,)]


def test_a_newer_database_is_left_alone(url, database, open_database):
    with database.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Gridwit"):
        open_database(url)


def test_what_no_column_can_hold_is_the_requests_fault(database):
    for row in ({"id": "\ud800", "created_ms": 0}, {"id": "a", "created_ms": 10**30}):
        with (
            pytest.raises(RequestError, match="cannot be stored"),
            database.transaction() as connection,
        ):
            connection.execute(players.insert(), row | {"secret_hash": ""})


def test_a_postgres_that_is_not_there_is_one_sentence_without_the_password(tmp_path, open_database):
    with pytest.raises(StoreError, match="Cannot keep games in PostgreSQL") as refusal:
        open_database(f"postgresql://ann:hunter2@/games?host={tmp_path}")
    assert "hunter2" not in str(refusal.value)


def test_a_file_or_folder_that_cannot_be_used_is_one_sentence(tmp_path):
    (tmp_path / FILE_NAME).write_text("A shopping list. " * 20)
    with pytest.raises(StoreError, match=r"Cannot keep games in .*not a database"):
        Database(database_url(tmp_path))
    with pytest.raises(StoreError, match="Cannot keep games in"):
        Database(database_url(tmp_path / FILE_NAME / "below"))


@pytest.mark.parametrize("url", ["mysql://ann:hunter2@db/games", "games.db", "sqlite://"])
def test_other_databases_are_refused_without_repeating_a_password(url):
    with pytest.raises(RequestError, match="sqlite:///FILE") as refusal:
        database_url(url=url)
    assert "hunter2" not in str(refusal.value)


def test_a_url_wins_over_the_folder(tmp_path):
    assert database_url(tmp_path, "sqlite:///games.db").database == "games.db"
