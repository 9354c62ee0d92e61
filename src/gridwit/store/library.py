"""Players' collections. Whether a puzzle is begun or solved is read from its owner's games."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any, Literal, NamedTuple, TypeAlias

import sqlalchemy as sa

from gridwit.model.errors import RequestError
from gridwit.model.puzzle import Size
from gridwit.play.events import Event
from gridwit.play.imports import ImportedFile, ImportedPuzzle
from gridwit.store.database import ConflictError, Database, new_id
from gridwit.store.tables import collected, collections, games, results

MOST_COLLECTIONS = 200
MOST_PROBLEMS_KEPT = 100
ROW_BYTES = 200

State: TypeAlias = Literal["new", "begun", "solved"]


class Collection(NamedTuple):
    id: str
    player_id: str
    title: str
    problems: list[str]
    problem_count: int


class CollectionItem(NamedTuple):
    number: int
    """From 1, in the order of the file."""
    genre: str
    puzzle: str
    size: str
    title: str
    head_start: Event | None
    verdict: str | None
    """None until the puzzle has been graded."""
    level: str | None
    is_newly_brought: bool | None
    """Whether its head start has yet to be compared with the player's own games."""
    state: State


class ItemFilter(NamedTuple):
    """Which of a collection's puzzles are wanted. An empty field allows any."""

    state: str = ""
    level: str = ""
    """A level, or the verdict of puzzles that have none."""
    genre: str = ""


class ItemCounts(NamedTuple):
    total: int
    begun: int
    solved: int
    ungraded: int


class ItemGrade(NamedTuple):
    number: int
    verdict: str
    level: str | None


EVERYTHING = ItemFilter()


class Library:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, player_id: str, imported: ImportedFile, now_ms: int) -> Collection:
        """The same puzzles in the same order only bring their progress to that collection."""
        prints = [fingerprint([each.genre, each.puzzle]) for each in imported.puzzles]
        whole = fingerprint(prints)
        same = (collections.c.player_id == player_id) & (collections.c.fingerprint == whole)
        if known := self._where(same):
            self._take_progress(known[0], imported.puzzles)
        else:
            if len(self.of_player(player_id)) >= MOST_COLLECTIONS:
                raise RequestError(f"A library holds {MOST_COLLECTIONS} collections; delete one.")
            row = {"id": new_id(), "player_id": player_id, "fingerprint": whole}
            about = {"title": imported.title, "opened_ms": now_ms} | problems_in(imported)
            about["byte_count"] = byte_count(imported.puzzles)
            with suppress(ConflictError), self.database.transaction() as connection:
                connection.execute(collections.insert(), row | about)
                connection.execute(collected.insert(), rows_of(row["id"], imported.puzzles, prints))
        return self._where(same)[0]

    def _take_progress(self, collection: Collection, puzzles: Sequence[ImportedPuzzle]) -> None:
        pairs = zip(self.items(collection), puzzles, strict=True)
        news = {
            item.number: new.head_start
            for item, new in pairs
            if new.head_start not in (None, item.head_start)
        }
        with self.database.transaction() as connection:
            for number, head_start in news.items():
                values = {"head_start": head_start, "is_newly_brought": True}
                connection.execute(updating(collection, number), values)
            more = sum(len(json.dumps(head_start)) for head_start in news.values())
            grown = collections.update().values(byte_count=collections.c.byte_count + more)
            connection.execute(grown.where(collections.c.id == collection.id))

    def note_compared(self, collection: Collection, item: CollectionItem) -> None:
        with self.database.transaction() as connection:
            connection.execute(updating(collection, item.number), {"is_newly_brought": False})

    def find(self, collection_id: str) -> Collection | None:
        return next(iter(self._where(collections.c.id == collection_id)), None)

    def of_player(self, player_id: str) -> list[Collection]:
        """The last opened first."""
        return self._where(collections.c.player_id == player_id)

    def place_of(
        self, player_id: str, genre: str, puzzle: str
    ) -> tuple[Collection, CollectionItem] | None:
        """Where a puzzle is in the last opened of the player's collections that hold it."""
        same = collected.c.fingerprint == fingerprint([genre, puzzle])
        holds = collections.c.id.in_(sa.select(collected.c.collection_id).where(same))
        for collection in self._where((collections.c.player_id == player_id) & holds):
            for item in self._items(items_of(collection).where(same).limit(1)):
                return collection, item
        return None

    def rename(self, collection: Collection, title: str) -> None:
        self._update(collection, title=title)

    def note_opened(self, collection: Collection, now_ms: int) -> None:
        self._update(collection, opened_ms=now_ms)

    def delete(self, collection: Collection) -> None:
        """Its games and their records stay."""
        with self.database.transaction() as connection:
            connection.execute(collections.delete().where(collections.c.id == collection.id))

    def items(
        self,
        collection: Collection,
        choice: ItemFilter = EVERYTHING,
        start: int = 0,
        most: int | None = None,
    ) -> list[CollectionItem]:
        query = items_of(collection).where(*conditions_of(collection, choice))
        return self._items(query.offset(start).limit(most))

    def numbered(
        self, collection: Collection, choice: ItemFilter, first: int, last: int, most: int
    ) -> list[CollectionItem]:
        query = items_of(collection).where(*conditions_of(collection, choice))
        return self._items(query.where(collected.c.number.between(first, last)).limit(most))

    def item(self, collection: Collection, number: int) -> CollectionItem | None:
        query = items_of(collection).where(collected.c.number == number)
        return next(iter(self._items(query)), None)

    def next_unsolved(self, collection: Collection, after: int) -> CollectionItem | None:
        """Going round from the end to the start, and passing over puzzles without a solution."""
        number, verdict = collected.c.number, sa.func.coalesce(collected.c.verdict, "")
        query = items_of(collection).where(state_of(collection) != "solved", verdict != "none")
        query = query.where(number != after).order_by(None).order_by(number < after, number)
        return next(iter(self._items(query.limit(1))), None)

    def ungraded(self, collection: Collection, first: int, most: int) -> list[CollectionItem]:
        """From the number `first` on, and then from the start."""
        number = collected.c.number
        query = items_of(collection).where(collected.c.verdict.is_(None)).order_by(None)
        return self._items(query.order_by(number < first, number).limit(most))

    def keep_grades(self, collection: Collection, grades: Iterable[ItemGrade]) -> None:
        with self.database.transaction() as connection:
            for number, verdict, level in grades:
                connection.execute(
                    updating(collection, number), {"verdict": verdict, "level": level}
                )

    def tally(self, collection: Collection, choice: ItemFilter = EVERYTHING) -> ItemCounts:
        state = state_of(collection)
        kinds = (state == "begun", state == "solved", collected.c.verdict.is_(None))
        query = sa.select(sa.func.count(), *(sa.func.count(sa.case((kind, 1))) for kind in kinds))
        query = query.where(collected.c.collection_id == collection.id)
        with self.database.transaction() as connection:
            return ItemCounts._make(
                connection.execute(query.where(*conditions_of(collection, choice))).one()
            )

    def kinds(self, collection: Collection) -> list[tuple[str, Size, bool]]:
        """Each genre and size in it, and whether rules follow the givens, as in a variant."""
        query = sa.select(*collected.c["genre", "size"], collected.c.puzzle.contains(";"))
        query = query.where(collected.c.collection_id == collection.id).distinct()
        with self.database.transaction() as connection:
            return [(row.genre, Size.parse(row.size), row[2]) for row in connection.execute(query)]

    def _items(self, query: sa.Select[Any]) -> list[CollectionItem]:
        with self.database.transaction() as connection:
            return [CollectionItem._make(row) for row in connection.execute(query)]

    def _where(self, condition: sa.ColumnElement[bool]) -> list[Collection]:
        query = sa.select(*collections.c[Collection._fields]).where(condition)
        query = query.order_by(collections.c.opened_ms.desc(), collections.c.title)
        with self.database.transaction() as connection:
            return [Collection(*row) for row in connection.execute(query)]

    def _update(self, collection: Collection, **values: object) -> None:
        query = collections.update().where(collections.c.id == collection.id)
        with self.database.transaction() as connection:
            connection.execute(query.values(values))


def fingerprint(texts: Iterable[str]) -> str:
    """Stands for a puzzle in an index, as a large one is too long for PostgreSQL's."""
    return sha256("\n".join(texts).encode()).hexdigest()


def byte_count(puzzles: Sequence[ImportedPuzzle]) -> int:
    """About what they take in the store."""
    return sum(ROW_BYTES + len(json.dumps(puzzle)) for puzzle in puzzles)


def updating(collection: Collection, number: int) -> sa.Update:
    return collected.update().filter_by(collection_id=collection.id, number=number)


def problems_in(imported: ImportedFile) -> dict[str, object]:
    return {
        "problems": imported.problems[:MOST_PROBLEMS_KEPT],
        "problem_count": len(imported.problems),
    }


def rows_of(
    collection_id: str, puzzles: Sequence[ImportedPuzzle], prints: Sequence[str]
) -> list[dict[str, object]]:
    return [
        puzzle._asdict()
        | {"collection_id": collection_id, "number": number, "fingerprint": mark}
        | {"is_newly_brought": bool(puzzle.head_start)}
        for number, (puzzle, mark) in enumerate(zip(puzzles, prints, strict=True), 1)
    ]


def state_of(collection: Collection) -> sa.ColumnElement[str]:
    own = sa.select(games.c.genre, games.c.puzzle).where(games.c.player_id == collection.player_id)
    puzzle = sa.tuple_(collected.c.genre, collected.c.puzzle)
    return sa.case(
        (puzzle.in_(own.join_from(games, results)), "solved"),
        (puzzle.in_(own) | collected.c.head_start.is_not(None), "begun"),
        else_="new",
    )


def items_of(collection: Collection) -> sa.Select[Any]:
    query = sa.select(*collected.c[CollectionItem._fields[:-1]], state_of(collection))
    return query.where(collected.c.collection_id == collection.id).order_by(collected.c.number)


def conditions_of(collection: Collection, choice: ItemFilter) -> list[sa.ColumnElement[bool]]:
    state = state_of(collection)
    conditions = (
        state != "solved" if choice.state == "unsolved" else state == choice.state,
        sa.func.coalesce(collected.c.level, collected.c.verdict) == choice.level,
        collected.c.genre == choice.genre,
    )
    return [condition for condition, wanted in zip(conditions, choice, strict=True) if wanted]
