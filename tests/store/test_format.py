"""A log of format 1 must open whole in later versions."""

import json
from pathlib import Path

import pytest

from gridwit.model.errors import RequestError
from gridwit.play.records import GradedPuzzle
from gridwit.play.session import Participant
from gridwit.server.play.sessions import SessionCache
from gridwit.store.games import FORMAT, Games
from gridwit.store.players import Players
from gridwit.store.tables import games

DEAL = GradedPuzzle("slitherlink", "3.2/1..", "3x2", "unique", "xxx/..x", "easy", {})
LOG = Path(__file__).with_name("format_1.jsonl")
BLANK, LINE = 0b01, 0b10


@pytest.fixture
def store(database):
    return Games(database)


@pytest.fixture
def saved(store):
    log = [json.loads(line) for line in LOG.read_text(encoding="utf-8").splitlines()]
    return store.start(Players(store.database).admit("a secret", 0), DEAL, log, 0)


def test_the_log_opens_whole(store, saved):
    with SessionCache(store).opened(saved) as session:
        view, places = session.view(Participant(saved.player_id, 0), "A"), session.game.board.places
    decided = {
        at: mask for at, mask in zip(places, view["position"], strict=True) if mask != BLANK | LINE
    }
    assert decided == {
        (0, 0, 1, 0): LINE,
        (0, 1, 1, 1): LINE,
        (2, 0, 3, 0): LINE,
        (0, 2, 1, 2): BLANK,
    }
    statuses = [(each["name"], each["parent"], each["status"]) for each in view["hypotheses"]]
    assert statuses == [("A", "", "open"), ("B", "A", "rejected")]
    assert view["notes"] == {"shade@0,0": 1}
    assert view["help"] == ["hint", "strong helper", "undo", "what-if"]
    assert (view["can_redo"], view["what_ifs_left"]) == (True, None)


def test_a_stored_game_keeps_the_helper_that_it_had(store, saved):
    first = store.log(saved.id)[0].event
    with SessionCache(store).opened(store.start(saved.player_id, DEAL, [first], 0)) as session:
        helper = session.view(Participant(saved.player_id, 0))["helper"]
    assert helper == {"techniques": ["clue count"], "reach": "board", "tidies_notes": False}


def test_a_newer_format_is_refused(store, saved):
    with store.database.transaction() as connection:
        connection.execute(games.update().values(format=FORMAT + 1))
    with pytest.raises(RequestError, match="newer Gridwit"):
        store.find(saved.id)
