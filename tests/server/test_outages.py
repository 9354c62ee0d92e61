"""A full disk or a lost database: a clear message, no false acknowledgement, and recovery."""

import os
import signal
from contextlib import closing, suppress
from threading import Timer

import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

from brawling import PATIENCE_S, Client, eventually
from gridwit.store.database import DAMAGED, Database, StoreError, database_url
from gridwit.store.games import Games
from gridwit.store.notifying import open_channel
from gridwit.store.timed_connection import TimedConnection
from soloing import Soloist


def forbid_growth(connection, _record):
    """SQLite raises this to the file's present size, and then fails as on a full disk."""
    connection.execute("PRAGMA max_page_count = 1")


def test_a_full_disk_refuses_moves_until_there_is_room(own_site):
    site = own_site()
    ann, (room, host, guest) = Soloist(site), site.duel()
    engine = site.database.engine
    sa.event.listen(engine, "connect", forbid_growth)
    engine.dispose()

    marks = enumerate(ann.mark(site, 0, 1 + n % 2, f"m{n}") for n in range(500))
    kept, refusal = next((n, answer) for n, answer in marks if not answer.is_success)
    assert refusal.status_code == 503
    assert "disk is full" in refusal.json()["error"]
    assert "disk is full" in site.get("/healthz").json()["error"]
    assert len(Games(site.database).log(ann.game)) == ann.view(site)["log_length"] == kept
    places = [place for place, _ in site.answers(room)[:2]]
    moves = enumerate(host.move("select", places[n % 2], id=f"s{n}") for n in range(500))
    selected, words = next((n, result) for n, result in moves if result != "selected")
    assert "disk is full" in words
    assert len(site.stored(room)[1]) == selected

    sa.event.remove(engine, "connect", forbid_growth)
    engine.dispose()
    assert site.get("/healthz").is_success
    assert ann.mark(site, 0, 1 + kept % 2, f"m{kept}").json()["view"]["log_length"] == kept + 1
    assert host.move("select", places[selected % 2], id=f"s{selected}") == "selected"
    assert guest.move("claim", *site.answers(room)[2]) == "scored"


def test_a_damaged_file_is_unhealthy_and_is_not_called_safe(own_site):
    site = own_site()
    ann = Soloist(site)
    with site.database.transaction() as connection:
        page = connection.scalar(sa.text("SELECT rootpage FROM sqlite_master WHERE name = 'games'"))
        size = connection.scalar(sa.text("PRAGMA page_size"))
    site.stop()
    with site.database.file.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    site = own_site()
    eventually(lambda: site.get("/healthz").status_code == 503)
    assert ann.mark(site).json()["error"] == DAMAGED


@pytest.fixture
def own_nodes(postgres, own_site):
    url = postgres.new_database()
    return [own_site(url=url) for _ in range(2)]


def test_a_lost_postgres_refuses_moves_until_it_is_back(postgres, own_nodes):
    first, second = own_nodes
    eventually(lambda: all(s.server.started and s.services.rooms.nodes.reports for s in own_nodes))
    ann, (room, host, guest) = Soloist(first), first.duel(second)
    answers = first.answers(room)
    assert host.move("claim", *answers[0]) == "scored"

    postgres.crash()
    try:
        refusal = ann.mark(first, order_id="again")
        assert refusal.status_code == first.get("/healthz").status_code == 503
        assert guest.farewell().code == 1013
        for words in (
            refusal.json()["error"],
            host.move("claim", *answers[1], id="again"),
            Client(second, f"{room}/socket", guest.secret).farewell().reason,
        ):
            assert words.startswith("The server cannot use its database just now.")
    finally:
        postgres.start()

    assert first.answers(room) == answers[1:]
    assert ann.mark(second, order_id="again").json()["view"]["log_length"] == 1
    assert host.move("claim", *answers[1], id="again") == "scored"

    def claimed():
        """Lines may be cut again while the nodes find each other, and the page then repeats."""
        with suppress(ConnectionClosed):
            return second.rejoin(room, guest.secret).move("claim", *answers[2], id="far")

    assert eventually(claimed) == "scored"


def test_a_frozen_postgres_is_given_up_and_then_found_again(postgres, monkeypatch):
    with closing(Database(database_url(url=postgres.new_database()))) as database:
        frozen = []

        def ask_a_frozen_server():
            with database.transaction() as connection:
                frozen.append(connection.scalar(sa.select(sa.func.pg_backend_pid())))
                os.kill(frozen[0], signal.SIGSTOP)
                monkeypatch.setattr(TimedConnection, "timeout_s", 0.2)
                connection.execute(sa.select(1))

        try:
            with pytest.raises(StoreError, match="cannot use its database"):
                ask_a_frozen_server()
        finally:
            monkeypatch.undo()
            os.kill(frozen[0], signal.SIGCONT)
        database.check()


def test_the_channel_to_other_nodes_gives_up_on_a_frozen_postgres_too(postgres, monkeypatch):
    listener = sa.text("SELECT pid FROM pg_stat_activity WHERE query = 'LISTEN \"frozen\"'")
    with closing(Database(database_url(url=postgres.new_database()))) as database:

        def send_to_a_frozen_server():
            with open_channel(database) as channel, database.transaction() as connection:
                channel.listen(["frozen"])
                backend = connection.scalar(listener)
                # With no timeout, only the thaw would end the wait.
                thaw = Timer(PATIENCE_S / 4, os.kill, (backend, signal.SIGCONT))
                os.kill(backend, signal.SIGSTOP)
                thaw.start()
                monkeypatch.setattr(TimedConnection, "timeout_s", 0.2)
                try:
                    channel.send({"frozen": "news"})
                finally:
                    monkeypatch.undo()
                    thaw.cancel()
                    os.kill(backend, signal.SIGCONT)

        with pytest.raises(StoreError, match="timeout expired"):
            send_to_a_frozen_server()
