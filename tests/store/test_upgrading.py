"""A dump of a site that an earlier Gridwit wrote: two players, a game, a collection and a match."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from alembic.command import upgrade
from alembic.config import Config
from fastapi.testclient import TestClient

from gridwit.play.records import AID_LABELS
from gridwit.server.app import create_app
from gridwit.server.http.identity import COOKIE
from gridwit.server.services import Services
from gridwit.store.database import FILE_NAME, MIGRATIONS, Database, database_url
from gridwit.store.games import Games
from gridwit.store.tables import games, players


def test_a_site_from_before_profiles_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript(Path(__file__).with_name("revision_0004.sql").read_text())
        old.row_factory = sqlite3.Row
        names = [row[0] for row in old.execute("SELECT name FROM sqlite_master WHERE type='table'")]
        before = {name: list(map(dict, old.execute(f"SELECT * FROM {name}"))) for name in names}
    database = Database(database_url(tmp_path))
    with database.transaction() as connection:
        for name in before.keys() - {"alembic_version"}:
            after = connection.exec_driver_sql(f"SELECT * FROM {name}").mappings().all()
            assert [old | dict(new) for old, new in zip(before[name], after, strict=True)] == [
                dict(new) | old for old, new in zip(before[name], after, strict=True)
            ]
    (game,), (match,), (room,) = (before[name] for name in ("games", "matches", "rooms"))
    with TestClient(create_app(Services(database)), cookies={COOKIE: "a" * 43}) as ann:
        assert "3.2/1.." in ann.get(f"/games/{game['id']}", follow_redirects=False).text
        assert "Old" in ann.get("/library").text
        assert ann.get(f"/matches/{match['id']}/script").json()["players"][0] == "Ann"
        assert ann.get(f"/rooms/{room['code']}").is_success
        assert ann.get("/statistics").is_success
        assert ann.get("/profile/export").json()["tables"]["entries"][0]["match_id"] == match["id"]


def test_a_category_in_words_becomes_its_facts(url):
    engine, labels = sa.create_engine(database_url(url=url)), {}
    with engine.begin() as connection:
        settings = Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS))
        upgrade(settings, "0009")
        connection.execute(players.insert().values(id="p", secret_hash="s", created_ms=0).inline())
        released = [label for aid, label in AID_LABELS.items() if aid != "reveal"]
        for number, label in enumerate([*released, "together", "pure, unaided"]):
            puzzle = {"genre": "net", "puzzle": "", "size": "", "verdict": "", "options": {}}
            times = {"elapsed_ms": 1, "created_ms": 0, "played_ms": 0, "format": 2}
            connection.execute(
                games.insert(), {"id": str(number), "player_id": "p"} | puzzle | times
            )
            row = sa.text("INSERT INTO results VALUES (:id, 1, '[]', :label, 0)")
            connection.execute(row, {"id": str(number), "label": label})
            labels[str(number)] = label
    engine.dispose()
    with closing(Database(database_url(url=url))) as database:
        assert {id: Games(database).result(id).category.label for id in labels} == labels
