"""A player's finished games and settled matches, oldest first."""

import sqlalchemy as sa

from gridwit.players.statistics import Bout, Solve
from gridwit.store.database import Database
from gridwit.store.games import is_played_by
from gridwit.store.tables import entries, games, matches, results


class Histories:
    def __init__(self, database: Database) -> None:
        self.database = database

    def solves(self, player_id: str) -> list[Solve]:
        query = (
            sa.select(*games.c["genre", "level", "size"], *results.c["category", "elapsed_ms"])
            .join_from(games, results)
            .where(is_played_by(player_id))
            .order_by(results.c.finished_ms)
        )
        with self.database.transaction() as connection:
            return [Solve(*row) for row in connection.execute(query)]

    def bouts(self, player_id: str) -> list[Bout]:
        outcome = entries.c["is_win", "rating", "rating_change"]
        query = (
            sa.select(*matches.c["genre", "level", "settled_ms"], *outcome)
            .join_from(entries, matches)
            .where(entries.c.player_id == player_id, matches.c.settled_ms.is_not(None))
            .order_by(matches.c.settled_ms)
        )
        with self.database.transaction() as connection:
            return [Bout(*row) for row in connection.execute(query)]
