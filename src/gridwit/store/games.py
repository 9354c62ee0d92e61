"""Games: each one's puzzle, its append-only log of events, and its result."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import asdict, fields
from hashlib import sha256
from typing import Any

import sqlalchemy as sa

from gridwit.genres import genre_named
from gridwit.model.errors import RequestError
from gridwit.play.commands import carry_over
from gridwit.play.events import Event
from gridwit.play.game import Help
from gridwit.play.journal import HOST
from gridwit.play.records import Category, GradedPuzzle, LoggedEvent, Result, SavedGame
from gridwit.store.database import ConflictError, Database, new_id
from gridwit.store.tables import discards, events, games, guests, results

FORMAT = 3
"""Of the events. Raise it when an older Gridwit could misread a newer log."""
CATEGORY = tuple(results.c[Category._fields])

# Each move runs these, and building a statement takes longer than running it.
IS_GAME, NEW_MS = games.c.id == sa.bindparam("game"), sa.bindparam("new_ms", type_=sa.BigInteger)
GAME = games.select().where(IS_GAME)
LOG = (
    sa.select(*events.c[LoggedEvent._fields])
    .where(events.c.game_id == sa.bindparam("game"), events.c.sequence >= sa.bindparam("start"))
    .order_by(events.c.sequence)
)
ADD_EVENT = events.insert()
LATER_MS = sa.case((games.c.elapsed_ms < NEW_MS, NEW_MS), else_=games.c.elapsed_ms)
KEEP_TIME = games.update().where(IS_GAME).values(elapsed_ms=LATER_MS)
"""A game's time never falls, whichever tab reports it."""


class Games:
    def __init__(self, database: Database) -> None:
        self.database = database

    def start(
        self,
        player_id: str,
        graded: GradedPuzzle,
        log: Sequence[Event],
        now_ms: int,
        game_id: str = "",
    ) -> SavedGame:
        """If the player has discarded a game of this puzzle, its time and help carry over."""
        spent = sa.select(*discards.c["elapsed_ms", "help"]).where(is_discard_of(player_id, graded))
        with self.database.transaction() as connection:
            earlier = connection.execute(spent).first()
        game = SavedGame(
            game_id or new_id(), player_id, graded, earlier.elapsed_ms if earlier else 0
        )
        row = {"id": game.id, "player_id": player_id, "format": FORMAT}
        times = {"elapsed_ms": game.elapsed_ms, "created_ms": now_ms, "played_ms": now_ms}
        with self.database.transaction() as connection:
            connection.execute(games.insert(), row | asdict(graded) | times)
            for sequence, event in enumerate([*log, carry_over(*earlier)] if earlier else log):
                connection.execute(
                    event_insert(game.id, LoggedEvent(sequence, None, event), now_ms)
                )
        return game

    def find(self, game_id: str) -> SavedGame | None:
        rows = self.database.rows(GAME, game=game_id)
        return saved_game(rows[0]._mapping) if rows else None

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
        """With those in which the player is a guest, the last played first, and untouched last."""
        is_finished = sa.exists().where(results.c.game_id == games.c.id)
        is_begun = sa.exists().where(
            events.c.game_id == games.c.id, events.c.command_id.is_not(None)
        )
        return self._where(is_played_by(player_id) & ~is_finished, is_begun.desc())

    def solved_among(self, player_id: str, genre: str, puzzles: Collection[str]) -> set[str]:
        query = sa.select(games.c.puzzle).join_from(results, games).where(is_solved_by(player_id))
        query = query.where(games.c.genre == genre, games.c.puzzle.in_(puzzles))
        with self.database.transaction() as connection:
            return set(connection.scalars(query))

    def latest_by_puzzle(self, player_id: str) -> dict[tuple[str, str], SavedGame]:
        """By genre and spelling."""
        played = reversed(self._where(is_played_by(player_id)))
        return {(game.graded.genre, game.graded.puzzle): game for game in played}

    def discard(self, game: SavedGame, used: list[str]) -> None:
        """Only its time and the help that it `used` stay, under a digest of the puzzle."""
        row = {"player_id": game.player_id, "fingerprint": fingerprint_of(game.graded)}
        taken = discards.delete().where(is_discard_of(game.player_id, game.graded))
        with self.database.transaction() as connection:
            connection.execute(games.delete().where(games.c.id == game.id))
            earlier = connection.execute(taken.returning(*discards.c["elapsed_ms", "help"])).first()
            earlier_ms, earlier_help = earlier or (0, [])
            spent = {
                "elapsed_ms": max(earlier_ms, game.elapsed_ms),
                "help": sorted({*earlier_help, *used}),
            }
            if any(spent.values()):
                connection.execute(discards.insert(), row | spent)

    def log(self, game_id: str, start: int = 0) -> list[LoggedEvent]:
        return [LoggedEvent(*row) for row in self.database.rows(LOG, game=game_id, start=start)]

    def append(self, game_id: str, logged: LoggedEvent, elapsed_ms: int, now_ms: int) -> bool:
        """False if the sequence number or the command id is taken."""
        clock = {"game": game_id, "new_ms": elapsed_ms, "played_ms": now_ms, "format": FORMAT}
        with suppress(ConflictError):
            with self.database.transaction() as connection:
                connection.execute(ADD_EVENT, event_row(game_id, logged, now_ms))
                connection.execute(KEEP_TIME, clock)
            return True
        return False

    def guests(self, game_id: str) -> dict[str, int]:
        """Their seats, by their ids."""
        query = sa.select(*guests.c["player_id", "seat"]).where(guests.c.game_id == game_id)
        with self.database.transaction() as connection:
            return {row.player_id: row.seat for row in connection.execute(query)}

    def add_guest(self, game_id: str, player_id: str, logged: LoggedEvent, now_ms: int) -> bool:
        """The event and the seat are kept together. False if the log has grown."""
        row = {"game_id": game_id, "seat": logged.event["seat"], "player_id": player_id}
        return self._write(
            event_insert(game_id, logged, now_ms),
            guests.insert().values(row | {"joined_ms": now_ms}),
            games.update().where(games.c.id == game_id).values(format=FORMAT),
        )

    def remove_guest(self, game_id: str, seat: int) -> None:
        self._write(guests.delete().where(guests.c.game_id == game_id, guests.c.seat == seat))

    def last_played_ms(self, game_id: str) -> int:
        with self.database.transaction() as connection:
            return connection.scalar(sa.select(games.c.played_ms).where(games.c.id == game_id)) or 0

    def keep_time(self, game_id: str, elapsed_ms: int) -> None:
        with self.database.transaction() as connection:
            connection.execute(KEEP_TIME, {"game": game_id, "new_ms": elapsed_ms})

    def finish(self, game_id: str, result: Result, now_ms: int) -> bool:
        """False if the game has a result already."""
        return self._write(result_insert(game_id, result, now_ms))

    def result(self, game_id: str) -> Result | None:
        query = results.select().where(results.c.game_id == game_id)
        with self.database.transaction() as connection:
            row = connection.execute(query).first()
        return Result(row.elapsed_ms, row.help, category_in(row)) if row else None

    def best_ms(self, game: SavedGame, player_id: str) -> int | None:
        """The best of a player's other times that a finished game is up against.

        They share its kind, size, level and category, and came before it or have beaten it since.
        """
        own = results.alias()
        query = (
            sa.select(results.c.elapsed_ms, games.c.options)
            .join_from(results, games)
            .join(own, own.c.game_id == game.id)
            .where(is_record_of(player_id), games.c.id != game.id)
            .where(games.c.genre == game.graded.genre, games.c.size == game.graded.size)
            .where(games.c.level == game.graded.level)
            .where(*(column.is_not_distinct_from(own.c[column.name]) for column in CATEGORY))
            .where(
                (results.c.finished_ms <= own.c.finished_ms)
                | (results.c.elapsed_ms < own.c.elapsed_ms)
            )
        )
        with self.database.transaction() as connection:
            rows = connection.execute(query).all()
        variants_in, own_variants = genre_named(game.graded.genre).variants_in, game.graded.variants
        return min(
            (ms for ms, options in rows if variants_in(options) == own_variants), default=None
        )

    def _write(self, *statements: sa.Executable) -> bool:
        with suppress(ConflictError):
            with self.database.transaction() as connection:
                for statement in statements:
                    connection.execute(statement)
            return True
        return False

    def _where(
        self, condition: sa.ColumnElement[bool], *order: sa.UnaryExpression[bool]
    ) -> list[SavedGame]:
        query = games.select().where(condition).order_by(*order, games.c.played_ms.desc())
        with self.database.transaction() as connection:
            return [saved_game(row) for row in connection.execute(query).mappings()]


def is_played_by(player_id: str) -> sa.ColumnElement[bool]:
    joined = sa.select(guests.c.game_id).where(guests.c.player_id == player_id)
    return (games.c.player_id == player_id) | games.c.id.in_(joined)


def is_solved_by(player_id: str) -> sa.ColumnElement[bool]:
    """Of a game with its result. One that guests only watched is the host's alone."""
    is_theirs = (games.c.player_id == player_id) | results.c.is_together
    return is_played_by(player_id) & is_theirs


def is_record_of(player_id: str) -> sa.ColumnElement[bool]:
    """A game that took no time at all arrived solved."""
    return is_solved_by(player_id) & (results.c.elapsed_ms > 0)


def is_discard_of(player_id: str, graded: GradedPuzzle) -> sa.ColumnElement[bool]:
    return (discards.c.player_id == player_id) & (discards.c.fingerprint == fingerprint_of(graded))


def fingerprint_of(graded: GradedPuzzle) -> str:
    return sha256(f"{graded.genre} {graded.puzzle}".encode()).hexdigest()


def saved_game(row: sa.RowMapping) -> SavedGame:
    if row["format"] > FORMAT:
        raise RequestError("This game was saved by a newer Gridwit; upgrade to open it.")
    graded = GradedPuzzle(**{field.name: row[field.name] for field in fields(GradedPuzzle)})
    return SavedGame(row["id"], row["player_id"], graded, row["elapsed_ms"])


def category_in(row: "sa.Row[*tuple[Any, ...]]") -> Category:
    return Category(Help(row.aid) if row.aid else None, row.is_pure, row.is_together)


def event_row(game_id: str, logged: LoggedEvent, now_ms: int) -> dict[str, object]:
    return logged._asdict() | {"game_id": game_id, "at_ms": now_ms}


def event_insert(game_id: str, logged: LoggedEvent, now_ms: int) -> sa.Insert:
    return ADD_EVENT.values(event_row(game_id, logged, now_ms))


def result_insert(game_id: str, result: Result, finished_ms: int) -> sa.Insert:
    row = {"game_id": game_id, "elapsed_ms": result.elapsed_ms, "help": result.help}
    return results.insert().values(**row, **result.category._asdict(), finished_ms=finished_ms)
