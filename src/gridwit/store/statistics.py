"""A player's finished games and settled matches."""

from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from gridwit.genres import genre_named, taught_names
from gridwit.play.records import Category
from gridwit.players.statistics import MatchResult, Solve
from gridwit.store.database import Database
from gridwit.store.games import CATEGORY, category_in, is_record_of, is_solved_by
from gridwit.store.tables import entries, games, matches, results


class FinishedGame(NamedTuple):
    id: str
    genre: str
    level: str | None
    size: str
    category: Category
    elapsed_ms: int
    finished_ms: int
    has_review: bool
    variant: str


class FinishedBrawl(NamedTuple):
    id: str
    genre: str
    level: str
    finished_ms: int
    is_win: bool | None
    is_brought: bool | None
    rivals: list[str]


def variant_of(name: str, options: Mapping[str, bool]) -> str:
    """Its title, unless it is the genre's plain kind."""
    genre = genre_named(name)
    return genre.title_of(variants) if (variants := genre.variants_in(options)) else ""


class Histories:
    def __init__(self, database: Database) -> None:
        self.database = database

    def solves(self, player_id: str) -> list[Solve]:
        """Those that set a time, oldest first."""
        query = (
            sa.select(
                *games.c["genre", "level", "size", "options"], results.c.elapsed_ms, *CATEGORY
            )
            .join_from(games, results)
            .where(is_record_of(player_id))
            .order_by(results.c.finished_ms)
        )
        with self.database.transaction() as connection:
            return [
                Solve(
                    *row[:3], category_in(row), row.elapsed_ms, variant_of(row.genre, row.options)
                )
                for row in connection.execute(query)
            ]

    def matches(self, player_id: str) -> list[MatchResult]:
        """Oldest first."""
        outcome = entries.c["is_win", "rating", "rating_change"]
        query = (
            sa.select(*matches.c["genre", "level", "settled_ms"], *outcome)
            .join_from(entries, matches)
            .where(entries.c.player_id == player_id, matches.c.settled_ms.is_not(None))
            .order_by(matches.c.settled_ms)
        )
        with self.database.transaction() as connection:
            return [MatchResult(*row) for row in connection.execute(query)]

    def latest(self, player_id: str, most: int) -> list[FinishedGame | FinishedBrawl]:
        """Newest first."""
        has_steps = games.c.solution.is_not(None) & games.c.genre.in_(taught_names())
        has_review = (games.c.player_id == player_id) & has_steps
        outcome = results.c["elapsed_ms", "finished_ms"]
        solo = (
            sa.select(
                *games.c["id", "genre", "level", "size"],
                *outcome,
                has_review,
                *CATEGORY,
                games.c.options,
            )
            .join_from(games, results)
            .where(is_solved_by(player_id))
            .order_by(results.c.finished_ms.desc())
        )
        brawls = (
            sa.select(
                *matches.c["id", "genre", "level", "settled_ms"],
                entries.c.is_win,
                matches.c.rules["is_brought"].as_boolean(),
                matches.c.seats,
            )
            .join_from(entries, matches)
            .where(entries.c.player_id == player_id, matches.c.settled_ms.is_not(None))
            .order_by(matches.c.settled_ms.desc())
        )
        with self.database.transaction() as connection:
            solved = [
                FinishedGame._make(
                    [*row[:4], category_in(row), *row[4:7], variant_of(row.genre, row.options)]
                )
                for row in connection.execute(solo.limit(most))
            ]
            raced = [
                FinishedBrawl._make(
                    [*row, [seat["name"] for seat in seats if seat["id"] != player_id]]
                )
                for *row, seats in connection.execute(brawls.limit(most))
            ]
        both: list[FinishedGame | FinishedBrawl] = [*solved, *raced]
        return sorted(both, key=lambda each: -each.finished_ms)[:most]
