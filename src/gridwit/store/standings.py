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

    def result(self, match_id: str, player_id: str) -> PlayerResult | None:
        query = sa.select(*entries.c[PlayerResult._fields]).where(is_entry(match_id, player_id))
        with self.database.transaction() as connection:
            row = connection.execute(query).first()
        return PlayerResult(*row) if row and row.is_win is not None else None

    def settle(self, match: SavedMatch, scores: Sequence[int], ladder: Ladder, now_ms: int) -> None:
        """One transaction, which also marks the match as settled, so a repeat does nothing."""
        people = {seat.id: n for seat, n in zip(match.seats, scores, strict=True) if not seat.skill}
        winners = [person for person, score in people.items() if 0 < score == max(scores)]
        earners = [
            winner
            for winner in winners
            if match.is_quick and ladder.rungs(self.of(winner))[match.level.rank].is_open
        ]
        unsettled = matches.update().where(matches.c.id == match.id, matches.c.settled_ms.is_(None))
        with self.database.transaction() as connection:
            if not connection.execute(unsettled, {"settled_ms": now_ms}).rowcount:
                return
            is_rated = any(people.values()) and not (match.rules.mayhem or match.rules.is_brought)
            changes = rate(connection, match.genre, people) if is_rated else {}
            for person in people:
                result = PlayerResult(
                    person in winners, person in earners, *changes.get(person, ())
                )
                connection.execute(
                    entries.update().where(is_entry(match.id, person)), result._asdict()
                )


def is_entry(match_id: str, player_id: str) -> sa.ColumnElement[bool]:
    return (entries.c.match_id == match_id) & (entries.c.player_id == player_id)


def rate(
    connection: sa.Connection, genre: str, scores: dict[str, int]
) -> dict[str, tuple[int, int]]:
    """Each person's new points, and the change. Someone may have deleted their profile."""
    in_lock_order = sa.select(players.c.id).where(players.c.id.in_(scores)).order_by(players.c.id)
    people = connection.scalars(in_lock_order.with_for_update(key_share=True)).all()
    if len(people) < 2:
        return {}
    theirs = (ratings.c.genre == genre) & ratings.c.player_id.in_(people)
    rows = connection.execute(ratings.select().where(theirs))
    known = {row.player_id: Rating(row.mu, row.sigma) for row in rows}
    before = [known.get(person, Rating()) for person in people]
    after = dict(zip(people, after_match(before, [scores[each] for each in people]), strict=True))
    connection.execute(ratings.delete().where(theirs))
    connection.execute(
        ratings.insert(),
        [new._asdict() | {"player_id": person, "genre": genre} for person, new in after.items()],
    )
    return {
        person: (new.points, new.points - old.points)
        for (person, new), old in zip(after.items(), before, strict=True)
    }
