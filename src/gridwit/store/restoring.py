"""Adds an exported profile to a player's own. It replaces nothing, and can be done again."""

from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from datetime import date
from typing import Any, NamedTuple

import sqlalchemy as sa

from gridwit.play.events import Event
from gridwit.play.imports import ImportedFile
from gridwit.play.records import GradedPuzzle, Result
from gridwit.players.rating import Rating
from gridwit.scan.results import TaughtShape
from gridwit.store.database import ConflictError, Database, new_id
from gridwit.store.games import FORMAT, Games, is_played_by, result_insert
from gridwit.store.glyphs import Glyphs
from gridwit.store.library import Library
from gridwit.store.matches import SavedMatch
from gridwit.store.players import Players
from gridwit.store.standings import PlayerResult
from gridwit.store.tables import (
    discards,
    entries,
    events,
    games,
    match_events,
    matches,
    ratings,
)


class ExportedGame(NamedTuple):
    graded: GradedPuzzle
    times: dict[str, int]
    log: list[tuple[int, Event]]
    """Each event, after the time at which it was stored."""
    end: tuple[Result, int] | None
    """Its result, and when it was finished."""


class ExportedMatch(NamedTuple):
    saved: SavedMatch
    seat: int
    entry: PlayerResult
    created_ms: int
    settled_ms: int


class ExportedProfile(NamedTuple):
    name: str | None
    colour: str | None
    games: list[ExportedGame]
    collections: list[ImportedFile]
    matches: list[ExportedMatch]
    ratings: dict[str, Rating]
    glyphs: list[tuple[TaughtShape, int]]
    discards: list[dict[str, Any]]
    days: list[tuple[str, date]]
    """The genres and days of the dailies among the games."""
    unread_count: int
    byte_count: int


class ProfileRestorer:
    def __init__(self, database: Database, player_id: str, now_ms: int) -> None:
        self.database, self.player_id, self.now_ms = database, player_id, now_ms

    def add(self, profile: ExportedProfile, *, with_stars: bool) -> Counter[str]:
        """How many games, brawls and collections were new."""
        players, library = Players(self.database), Library(self.database)
        own = players.profile_of(self.player_id)
        players.change(
            self.player_id, name=own.name or profile.name, colour=own.colour or profile.colour
        )
        added = Counter(
            game=sum(map(self._add_game, profile.games)),
            brawl=sum(self._add_match(match, with_stars) for match in profile.matches),
        )
        dictionary = Glyphs(self.database, self.player_id)
        known = {lesson.shape for lesson in dictionary.lessons()}
        for lesson, taught_ms in profile.glyphs:
            if lesson.shape not in known:
                dictionary.teach(lesson, taught_ms)
        for genre, rating in profile.ratings.items():
            self._add_unless_there(ratings, rating._asdict() | {"genre": genre})
        for discard in profile.discards:
            self._add_unless_there(discards, discard)
        before = len(library.of_player(self.player_id))
        for collection in profile.collections:
            library.add(self.player_id, collection, self.now_ms)
        added["collection"] = len(library.of_player(self.player_id)) - before
        return added

    def _add_unless_there(self, table: sa.Table, row: dict[str, Any]) -> None:
        with suppress(ConflictError), self.database.transaction() as connection:
            connection.execute(table.insert(), row | {"player_id": self.player_id})

    def _add_game(self, game: ExportedGame) -> bool:
        """A game that has been played on elsewhere is continued, or, if here too, kept twice."""
        store, log = Games(self.database), [event for _, event in game.log]
        twins = sa.select(*games.c["id", "player_id"]).where(is_played_by(self.player_id))
        twins = twins.filter_by(created_ms=game.times["created_ms"], puzzle=game.graded.puzzle)
        with self.database.transaction() as connection:
            found = connection.execute(twins).all()
        behind = None
        for game_id, host_id in found:
            stored = [logged.event for logged in store.log(game_id)]
            if stored[: len(log)] == log:
                return False
            if log[: len(stored)] == stored and host_id == self.player_id:
                behind = (game_id, len(stored))
        self._write_game(game, *(behind or (new_id(), 0)), is_new=not behind)
        return True

    def _write_game(self, game: ExportedGame, game_id: str, start: int, *, is_new: bool) -> None:
        row = asdict(game.graded) | game.times | {"format": FORMAT, "player_id": self.player_id}
        rest = [
            {"game_id": game_id, "sequence": sequence, "at_ms": at_ms, "event": event}
            for sequence, (at_ms, event) in enumerate(game.log[start:], start)
        ]
        with self.database.transaction() as connection:
            write = (
                games.insert().values(id=game_id)
                if is_new
                else games.update().filter_by(id=game_id)
            )
            connection.execute(write, row)
            if rest:
                connection.execute(events.insert(), rest)
            if game.end:
                connection.execute(result_insert(game_id, *game.end))

    def _add_match(self, match: ExportedMatch, with_stars: bool) -> bool:
        """As a copy that is the player's alone, so that no file can change what rivals have."""
        saved, match_id = match.saved, new_id()
        twin = sa.exists().where(
            entries.c.player_id == self.player_id, entries.c.match_id == matches.c.id
        )
        twin = twin.where(
            matches.c.created_ms == match.created_ms, matches.c.puzzle == saved.puzzle
        )
        with self.database.transaction() as connection:
            if connection.scalar(sa.select(twin)):
                return False
        seats = [
            seat._asdict() | {"id": self.player_id if number == match.seat else new_id()}
            for number, seat in enumerate(saved.seats)
        ]
        row = {
            name: getattr(saved, name)
            for name in ("genre", "level", "puzzle", "solution", "is_quick")
        }
        row |= {"id": match_id, "rules": saved.rules._asdict(), "seats": seats}
        row |= {"created_ms": match.created_ms, "settled_ms": match.settled_ms}
        log = [
            {"match_id": match_id, "sequence": sequence, "seat": event["seat"], "event": event}
            for sequence, (_, event) in enumerate(saved.log)
        ]
        entry = match.entry._replace(has_star=match.entry.has_star and with_stars)._asdict()
        with self.database.transaction() as connection:
            connection.execute(matches.insert(), row)
            connection.execute(
                entries.insert(), entry | {"player_id": self.player_id, "match_id": match_id}
            )
            if log:
                connection.execute(match_events.insert(), log)
        return True
