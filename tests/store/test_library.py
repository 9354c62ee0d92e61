"""Collections: their upgrade from an older database, and what they know of their owner's games."""

import pytest
import sqlalchemy as sa
from alembic import command, config

from gridwit.model.errors import RequestError
from gridwit.play.imports import ImportedFile, ImportedPuzzle
from gridwit.play.records import Category, GradedPuzzle, Result
from gridwit.store import library as shelving
from gridwit.store.database import MIGRATIONS, database_url
from gridwit.store.games import Games
from gridwit.store.library import ItemCounts, ItemFilter, ItemGrade, Library
from gridwit.store.players import Players
from gridwit.store.tables import collected, games, players

TEXTS = ["1.1", "2.2", "1..1", "2..2"]
HAUL = ImportedFile(
    "Four", [ImportedPuzzle("bridges", text, "3x1", "", None) for text in TEXTS], []
)


@pytest.fixture
def library(database):
    return Library(database)


@pytest.fixture
def owner(library):
    return Players(library.database).admit("a secret", 0)


def play(library, player_id, text, is_won):
    store = Games(library.database)
    saved = store.start(
        player_id, GradedPuzzle("bridges", text, "3x1", "unique", "", "easy", {}), [], 0
    )
    if is_won:
        store.finish(saved.id, Result(1, [], Category()), 1)


def numbers(items):
    return [item.number for item in items]


def test_a_database_from_before_the_library_keeps_its_games(url, open_database):
    engine = sa.create_engine(database_url(url=url))
    game = {"id": "g", "player_id": "p", "format": 1, "genre": "bridges", "puzzle": "2.2"}
    game |= {"size": "3x1", "verdict": "unique", "options": {}}
    with engine.begin() as connection:
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(settings, "0002")
        assert not sa.inspect(connection).has_table("collections")
        connection.execute(players.insert(), {"id": "p", "secret_hash": "", "created_ms": 0})
        connection.execute(
            games.insert(), game | {"elapsed_ms": 7, "created_ms": 0, "played_ms": 0}
        )
    engine.dispose()
    library = Library(open_database(url))
    assert Games(library.database).find("g").elapsed_ms == 7
    states = [item.state for item in library.items(library.add("p", HAUL, 0))]
    assert states == ["new", "begun", "new", "new"]


def test_states_come_from_the_owners_games_alone(library, owner):
    collection = library.add(owner, HAUL, 0)
    play(library, owner, TEXTS[0], is_won=True)
    play(library, owner, TEXTS[0], is_won=False)
    play(library, owner, TEXTS[1], is_won=False)
    play(library, Players(library.database).admit("another", 0), TEXTS[2], is_won=True)
    assert library.tally(collection) == ItemCounts(total=4, begun=1, solved=1, ungraded=4)
    assert numbers(library.items(collection, ItemFilter(state="unsolved"))) == [2, 3, 4]
    assert numbers(library.items(collection, ItemFilter(state="unsolved"), start=1, most=1)) == [3]


def test_the_next_puzzle_goes_round_and_passes_the_solved_and_the_impossible(library, owner):
    collection = library.add(owner, HAUL, 0)
    play(library, owner, TEXTS[0], is_won=True)
    library.keep_grades(collection, [ItemGrade(3, "none", None), ItemGrade(2, "unique", "easy")])
    following = [library.next_unsolved(collection, after).number for after in range(5)]
    assert following == [2, 2, 4, 4, 2]
    assert numbers(library.ungraded(collection, first=3, most=9)) == [4, 1]
    assert numbers(library.items(collection, ItemFilter(level="none"))) == [3]


def test_a_puzzle_belongs_to_the_collection_that_was_opened_last(library, owner):
    first = library.add(owner, HAUL, 1)
    second = library.add(owner, HAUL._replace(puzzles=HAUL.puzzles[::-1]), 2)
    assert library.place_of(owner, "bridges", TEXTS[0])[0] == second
    library.note_opened(first, 3)
    assert library.place_of(owner, "bridges", TEXTS[0])[0] == first
    assert library.place_of("nobody", "bridges", TEXTS[0]) is None


def test_a_full_library_takes_only_what_it_has_already(library, owner, monkeypatch):
    monkeypatch.setattr(shelving, "MOST_COLLECTIONS", 1)
    collection = library.add(owner, HAUL, 0)
    assert library.add(owner, HAUL._replace(title="Again"), 1) == collection
    with pytest.raises(RequestError, match="delete one"):
        library.add(owner, HAUL._replace(puzzles=HAUL.puzzles[:2]), 0)
    library.delete(collection)
    with library.database.transaction() as connection:
        assert connection.execute(collected.select()).all() == []
