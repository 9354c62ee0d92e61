"""Matches, as logs of events."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

import orjson
import sqlalchemy as sa

from gridwit.brawl.events import EventJson, MatchEvent
from gridwit.brawl.match import MatchSetup
from gridwit.brawl.referee import Referee
from gridwit.brawl.roster import Entrant, players_of, without_names
from gridwit.brawl.rules import Rules
from gridwit.brawl.screen.messages import MatchPlayer
from gridwit.genres import genre_named
from gridwit.model.steps import Level
from gridwit.store.database import Database, placeholder_of
from gridwit.store.revocation import deleted_among, require_valid
from gridwit.store.tables import entries, match_events, matches, players, rooms

ADD_MATCH = matches.insert()
ADD_ENTRIES = entries.insert().from_select(
    ["player_id", "match_id"],
    sa.select(players.c.id, sa.bindparam("match", type_=sa.String)).where(
        players.c.id.in_(sa.bindparam("seated", expanding=True))
    ),
)


def without_deleted_names(database: Database, seats: Sequence[Entrant]) -> list[Entrant]:
    """A copy of the seats may be older than a profile's deletion."""
    people = [seat.id for seat in seats if not seat.skill]
    return without_names(seats, deleted_among(database, people))


class SavedMatch(NamedTuple):
    id: str
    genre: str
    level: Level
    puzzle: str
    solution: str
    rules: Rules
    seats: Sequence[Entrant]
    log: Sequence[tuple[str | None, EventJson]] = ()
    """Each event as JSON, after the id of the command that made it."""
    is_quick: bool = False
    """Whether a win earns a star."""

    def unpacked(self) -> tuple[MatchSetup, list[MatchEvent]]:
        board = genre_named(self.genre).board(self.puzzle)
        events = [MatchEvent.from_json(board, row) for _, row in self.log]
        return MatchSetup(board, self.solution, len(self.seats), self.rules), events

    def referee(self) -> Referee:
        setup, events = self.unpacked()
        referee = Referee(setup, self.seats)
        for (command_id, _), event in zip(self.log, events, strict=True):
            referee.apply(event, command_id)
        return referee

    @property
    def players(self) -> list[MatchPlayer]:
        return players_of(self.seats)


class EventRow(NamedTuple):
    match_id: str
    sequence: int
    seat: int
    command_id: str | None
    event: EventJson


class Matches:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, match: SavedMatch, now_ms: int) -> None:
        seats = without_deleted_names(self.database, match.seats)
        row = match._asdict() | {
            "rules": match.rules._asdict(),
            "seats": [seat._asdict() for seat in seats],
            "created_ms": now_ms,
        }
        del row["log"]
        with self.database.transaction() as connection:
            connection.execute(ADD_MATCH, row)
            connection.execute(
                ADD_ENTRIES, {"match": match.id, "seated": [s.id for s in match.seats]}
            )

    def under_way_for(self, player_id: str) -> list[tuple[str, Rules]]:
        """The puzzle and the rules of each match that a room is playing with this player."""
        is_played = rooms.c.is_playing & (rooms.c.roster["match_id"].as_string() == matches.c.id)
        query = (
            sa.select(matches.c.puzzle, matches.c.rules)
            .join_from(entries, matches)
            .where(entries.c.player_id == player_id, entries.c.is_win.is_(None))
            .where(sa.exists().where(is_played))
        )
        with self.database.transaction() as connection:
            return [(puzzle, Rules(**rules)) for puzzle, rules in connection.execute(query)]

    def append(self, rows: Sequence[EventRow], secret_hashes: Collection[str] = ()) -> None:
        """Nothing is kept if any of the secrets under which the moves came has been revoked."""
        # One statement, written by hand: building it costs SQLAlchemy more than running it.
        statement = f"INSERT INTO match_events ({', '.join(EventRow._fields)}) VALUES "
        values = [(*key, orjson.dumps(event).decode()) for *key, event in rows]
        with self.database.transaction() as connection:
            row = f"({', '.join([placeholder_of(connection)] * len(EventRow._fields))})"
            # One call to the driver, as each gives up the interpreter and must wait to get it back.
            connection.exec_driver_sql(
                statement + ", ".join([row] * len(rows)), (*chain(*values),), {"writes": True}
            )
            require_valid(connection, secret_hashes)

    def load(self, match_id: str) -> SavedMatch | None:
        events = match_events.select().where(match_events.c.match_id == match_id)
        with self.database.transaction() as connection:
            row = connection.execute(matches.select().where(matches.c.id == match_id)).first()
            log = connection.execute(events.order_by(match_events.c.sequence)).all()
        if row is None:
            return None
        return SavedMatch(
            row.id,
            row.genre,
            Level(row.level),
            row.puzzle,
            row.solution,
            Rules(**row.rules),
            without_deleted_names(self.database, [Entrant(**seat) for seat in row.seats]),
            [(entry.command_id, entry.event) for entry in log],
            bool(row.is_quick),
        )
