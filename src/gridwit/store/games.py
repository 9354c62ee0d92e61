"""Games at the desk: each one's puzzle, its append-only log of events, and its result."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import NamedTuple

import sqlalchemy as sa

from gridwit.model.errors import RequestError
from gridwit.play.events import Event
from gridwit.play.journal import HOST
from gridwit.store.database import Database, new_id
from gridwit.store.tables import events, games, guests, results

FORMAT = 2
"""Of the events. Raise it when an older Gridwit could misread a newer log."""
SOLO_FORMAT = 1
"""A game keeps it until a guest joins."""


@dataclass(frozen=True)
class Deal:
    """A puzzle, and what the server found out about it."""

    genre: str
    puzzle: str
    size: str
    verdict: str
    solution: str | None
    """None, like the level, unless the puzzle has exactly one."""
    level: str | None
    options: dict[str, bool]
    """The generator's, for the next puzzle."""


class SavedGame(NamedTuple):
    id: str
    player_id: str
    deal: Deal
    elapsed_ms: int


class Logged(NamedTuple):
    sequence: int
    """From 0, without gaps."""
    command_id: str | None
    """Chosen by the client, so that a command that is sent again applies once."""
    event: Event


class Result(NamedTuple):
    elapsed_ms: int
    help: list[str]
    category: str
    """Best times are compared within one."""


class Games:
    def __init__(self, database: Database) -> None:
        self.database = database

    def start(self, player_id: str, deal: Deal, log: Sequence[Event], now_ms: int) -> SavedGame:
        game = SavedGame(new_id(), player_id, deal, 0)
        row = {"id": game.id, "player_id": player_id, "format": SOLO_FORMAT, "elapsed_ms": 0}
        times = {"created_ms": now_ms, "played_ms": now_ms}
        with self.database.transaction() as connection:
            connection.execute(games.insert(), row | asdict(deal) | times)
            for sequence, event in enumerate(log):
                add_event(connection, game.id, Logged(sequence, None, event), now_ms)
        return game

    def find(self, game_id: str) -> SavedGame | None:
        return next(iter(self._where(games.c.id == game_id)), None)

    def seat_of(self, game: SavedGame, player_id: str | None) -> int | None:
        """None for anyone but the game's host and its guests."""
        if player_id == game.player_id:
            return HOST
        query = sa.select(guests.c.seat).where(
            guests.c.game_id == game.id, guests.c.player_id == player_id
        )
        with self.database.transaction() as connection:
            return connection.execute(query).scalar()

    def of_puzzle(self, player_id: str, genre: str, puzzle: str) -> SavedGame | None:
        same = (games.c.genre == genre) & (games.c.puzzle == puzzle)
        return next(iter(self._where((games.c.player_id == player_id) & same)), None)

    def unfinished(self, player_id: str) -> list[SavedGame]:
        """With those in which the player is a guest, the last played first."""
        is_finished = sa.exists().where(results.c.game_id == games.c.id)
        return self._where(is_played_by(player_id) & ~is_finished)

    def discard(self, game_id: str) -> None:
        with self.database.transaction() as connection:
            connection.execute(games.delete().where(games.c.id == game_id))

    def log(self, game_id: str, start: int = 0) -> list[Logged]:
        query = (
            sa.select(*events.c[Logged._fields])
            .where(events.c.game_id == game_id, events.c.sequence >= start)
            .order_by(events.c.sequence)
        )
        with self.database.transaction() as connection:
            return [Logged(*row) for row in connection.execute(query)]

    def timed_log(self, game_id: str) -> list[tuple[int, Event]]:
        """Each event, after the time at which it was stored."""
        query = sa.select(events.c.at_ms, events.c.event).where(events.c.game_id == game_id)
        with self.database.transaction() as connection:
            rows = connection.execute(query.order_by(events.c.sequence))
            return [(at_ms, event) for at_ms, event in rows]

    def append(self, game_id: str, logged: Logged, elapsed_ms: int, now_ms: int) -> None:
        """Raises `ConflictError` if the sequence number or the command id is taken."""
        with self.database.transaction() as connection:
            add_event(connection, game_id, logged, now_ms)
            connection.execute(clocking(game_id, elapsed_ms).values(played_ms=now_ms))

    def keep_time(self, game_id: str, elapsed_ms: int) -> None:
        with self.database.transaction() as connection:
            connection.execute(clocking(game_id, elapsed_ms))

    def finish(self, game_id: str, result: Result, now_ms: int) -> None:
        """Raises `ConflictError` if the game has a result already."""
        row = result._asdict() | {"game_id": game_id, "finished_ms": now_ms}
        with self.database.transaction() as connection:
            connection.execute(results.insert(), row)

    def result(self, game_id: str) -> Result | None:
        query = sa.select(*results.c[Result._fields]).where(results.c.game_id == game_id)
        with self.database.transaction() as connection:
            row = connection.execute(query).first()
        return Result(*row) if row else None

    def best_ms(self, game: SavedGame, category: str, player_id: str | None = None) -> int | None:
        """The best time among a player's other games of this genre, size, level and category.

        By default the player is the game's host.
        """
        query = (
            sa.select(sa.func.min(results.c.elapsed_ms))
            .join_from(results, games)
            .where(is_played_by(player_id or game.player_id), games.c.id != game.id)
            .where(games.c.genre == game.deal.genre, games.c.size == game.deal.size)
            .where(games.c.level == game.deal.level, results.c.category == category)
        )
        with self.database.transaction() as connection:
            return connection.execute(query).scalar()

    def _where(self, condition: sa.ColumnElement[bool]) -> list[SavedGame]:
        query = games.select().where(condition).order_by(games.c.played_ms.desc())
        with self.database.transaction() as connection:
            return [saved_game(row) for row in connection.execute(query).mappings()]


def is_played_by(player_id: str) -> sa.ColumnElement[bool]:
    joined = sa.select(guests.c.game_id).where(guests.c.player_id == player_id)
    return (games.c.player_id == player_id) | games.c.id.in_(joined)


def saved_game(row: sa.RowMapping) -> SavedGame:
    if row["format"] > FORMAT:
        raise RequestError("This game was saved by a newer Gridwit; upgrade to open it.")
    deal = Deal(**{field.name: row[field.name] for field in fields(Deal)})
    return SavedGame(row["id"], row["player_id"], deal, row["elapsed_ms"])


def add_event(connection: sa.Connection, game_id: str, logged: Logged, now_ms: int) -> None:
    connection.execute(events.insert(), logged._asdict() | {"game_id": game_id, "at_ms": now_ms})


def clocking(game_id: str, elapsed_ms: int) -> sa.Update:
    """A game's time never falls, whichever tab reports it."""
    kept = games.c.elapsed_ms
    later = sa.case((kept < elapsed_ms, elapsed_ms), else_=kept)
    return games.update().where(games.c.id == game_id).values(elapsed_ms=later)
