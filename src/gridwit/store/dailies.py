"""Each day's puzzles. Whether a player has begun or solved one is read from their games."""

from contextlib import suppress
from datetime import date

import sqlalchemy as sa

from gridwit.play.records import GradedPuzzle
from gridwit.players.daily_progress import DailyAttempt, DailyResult
from gridwit.reasoning.generating import Generated
from gridwit.reasoning.solving import Verdict
from gridwit.store.database import ConflictError, Database
from gridwit.store.games import category_in, is_played_by, is_solved_by
from gridwit.store.tables import dailies, games, results


class Dailies:
    def __init__(self, database: Database) -> None:
        self.database = database

    def of_day(self, day: date) -> dict[str, GradedPuzzle]:
        """By genre, those that have been asked for so far."""
        query = sa.select(*dailies.c["genre", "puzzle", "size", "solution", "level"])
        with self.database.transaction() as connection:
            rows = connection.execute(query.where(dailies.c.day == day)).mappings().all()
        return {
            row["genre"]: GradedPuzzle(**row, verdict=Verdict.UNIQUE.value, options={})
            for row in rows
        }

    def keep(self, day: date, made: Generated) -> GradedPuzzle:
        """The day's puzzle in that genre, which is another if some node has stored one first."""
        puzzle = made.puzzle
        row = {"day": day, "genre": puzzle.genre, "puzzle": puzzle.text, "size": str(puzzle.size)}
        answer = {"solution": made.solution, "level": made.level.value}
        with suppress(ConflictError), self.database.transaction() as connection:
            connection.execute(dailies.insert(), row | answer)
        return self.of_day(day)[puzzle.genre]

    def day_of(self, graded: GradedPuzzle) -> date | None:
        query = sa.select(sa.func.max(dailies.c.day)).where(
            dailies.c.genre == graded.genre, dailies.c.puzzle == graded.puzzle
        )
        with self.database.transaction() as connection:
            return connection.execute(query).scalar()

    def attempts(self, player_id: str | None) -> dict[date, dict[str, DailyAttempt]]:
        """By day and genre: the first game that was solved, or else the last played."""
        if not player_id:
            return {}
        same = (games.c.genre == dailies.c.genre) & (games.c.puzzle == dailies.c.puzzle)
        query = (
            sa.select(dailies.c.day, dailies.c.genre, games.c.id, results)
            .select_from(games.join(dailies, same).outerjoin(results))
            .where(is_played_by(player_id), results.c.game_id.is_(None) | is_solved_by(player_id))
            .order_by(results.c.finished_ms.nulls_last(), games.c.played_ms.desc())
        )
        found: dict[date, dict[str, DailyAttempt]] = {}
        with self.database.transaction() as connection:
            for row in connection.execute(query):
                is_solved = row.finished_ms is not None
                result = (
                    DailyResult(row.elapsed_ms, category_in(row), row.finished_ms)
                    if is_solved
                    else None
                )
                found.setdefault(row.day, {}).setdefault(row.genre, DailyAttempt(row.id, result))
        return found
