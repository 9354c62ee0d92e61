"""Opening and migrating the database."""

from importlib import import_module
from pkgutil import iter_modules

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from gridwit import store
from gridwit.model.errors import RequestError
from gridwit.store.database import FILE_NAME, Database, StoreError, database_url, revision_of
from gridwit.store.tables import REVISION, metadata


def test_migrating_from_nothing_gives_the_tables_as_declared(tmp_path):
    # Some tables are declared beside the code that uses them.
    for module in iter_modules(store.__path__):
        import_module(f"gridwit.store.{module.name}")
    with Database(database_url(tmp_path / "new" / "100%")).transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert revision_of(connection) == REVISION
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_a_newer_database_is_left_alone(tmp_path):
    with Database(database_url(tmp_path)).transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Gridwit"):
        Database(database_url(tmp_path))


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
