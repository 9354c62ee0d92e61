"""Stars and ratings, which each match grants once."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from gridwit.model.steps import Level
from gridwit.players.ladder import Ladder, Standing
from gridwit.players.rating import Rating, after_match
from gridwit.store.database import Database
from gridwit.store.matches import SavedMatch
from gridwit.store.purchases import Purchases
from gridwit.store.tables import entries, matches, players, ratings


class PlayerResult(NamedTuple):
    """What came of a match for one person."""

    is_win: bool
    has_star: bool
    rating: int | None = None
    rating_change: int | None = None


# A busy node ends many matches a second, and building a statement takes longer than running it.
MATCH = sa.bindparam("match", type_=sa.String)
PEOPLE = sa.bindparam("people", type_=sa.String, expanding=True)
RESULTS = sa.select(*entries.c[("player_id", *PlayerResult._fields)]).where(
    entries.c.match_id == MATCH, entries.c.is_win.is_not(None)
)
MARK_SETTLED = matches.update().where(matches.c.id == MATCH, matches.c.settled_ms.is_(None))
SET_RESULT = entries.update().where(
    entries.c.match_id == MATCH, entries.c.player_id == sa.bindparam("person")
)
IN_LOCK_ORDER = sa.select(players.c.id).where(players.c.id.in_(PEOPLE)).order_by(players.c.id)
LOCK_PLAYERS = IN_LOCK_ORDER.with_for_update(key_share=True)
ARE_THEIRS = (ratings.c.genre == sa.bindparam("of_genre")) & ratings.c.player_id.in_(PEOPLE)
TAKE_RATINGS, ADD_RATING = ratings.delete().where(ARE_THEIRS).returning(ratings), ratings.insert()


class Standings:
    def __init__(self, database: Database) -> None:
        self.database = database

    def of(self, player_id: str | None) -> Standing:
        if not player_id:
            return Standing()
        query = (
            sa.select(matches.c.level, sa.func.count())
            .join_from(entries, matches)
            .where(entries.c.player_id == player_id, entries.c.has_star)
            .group_by(matches.c.level)
        )
        with self.database.transaction() as connection:
            stars = {Level(level): count for level, count in connection.execute(query)}
        return Standing(stars, Purchases(self.database).has_bought(player_id))

    def ratings_of(self, player_id: str | None) -> dict[str, Rating]:
        """By genre, for those in which the player has met a person."""
        with self.database.transaction() as connection:
            rows = connection.execute(ratings.select().where(ratings.c.player_id == player_id))
            return {row.genre: Rating(row.mu, row.sigma) for row in rows}

    def results(self, match_id: str) -> dict[str, PlayerResult]:
        """By player, once the match is settled."""
        rows = self.database.rows(RESULTS, match=match_id)
        return {player_id: PlayerResult(*result) for player_id, *result in rows}

    def settle(self, match: SavedMatch, scores: Sequence[int], ladder: Ladder, now_ms: int) -> None:
        """One transaction, which also marks the match as settled, so a repeat does nothing."""
        people = {seat.id: n for seat, n in zip(match.seats, scores, strict=True) if not seat.skill}
        winners = [person for person, score in people.items() if 0 < score == max(scores)]
        earners = [
            winner
            for winner in winners
            if match.is_quick and ladder.rungs(self.of(winner))[match.level.rank].is_open
        ]
        with self.database.transaction() as connection:
            marked = connection.execute(MARK_SETTLED, {"match": match.id, "settled_ms": now_ms})
            if not marked.rowcount or not people:
                return
            is_rated = any(people.values()) and not (match.rules.mayhem or match.rules.is_brought)
            changes, rows = rate(connection, match.genre, people) if is_rated else {}, []
            for person in people:
                result = PlayerResult(
                    person in winners, person in earners, *changes.get(person, ())
                )
                rows.append(result._asdict() | {"match": match.id, "person": person})
            connection.execute(SET_RESULT, rows)


def rate(
    connection: sa.Connection, genre: str, scores: dict[str, int]
) -> dict[str, tuple[int, int]]:
    """Each person's new points, and the change. Someone may have deleted their profile."""
    people = connection.scalars(LOCK_PLAYERS, {"people": list(scores)}).all()
    if len(people) < 2:
        return {}
    rows = connection.execute(TAKE_RATINGS, {"of_genre": genre, "people": people})
    known = {row.player_id: Rating(row.mu, row.sigma) for row in rows}
    before = [known.get(person, Rating()) for person in people]
    after = dict(zip(people, after_match(before, [scores[each] for each in people]), strict=True))
    connection.execute(
        ADD_RATING,
        [new._asdict() | {"player_id": person, "genre": genre} for person, new in after.items()],
    )
    return {
        person: (new.points, new.points - old.points)
        for (person, new), old in zip(after.items(), before, strict=True)
    }
