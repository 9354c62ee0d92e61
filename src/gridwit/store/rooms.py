"""Rooms, and which node runs each."""

from collections.abc import Sequence
from typing import NamedTuple, cast

import sqlalchemy as sa

from gridwit.brawl.roster import Entrant, EntrantJson, RosterJson, without_names
from gridwit.store.database import ConflictError, Database
from gridwit.store.matches import without_deleted_names
from gridwit.store.tables import entries, node_clocks, rooms

START = "start"
"""A field of the stored roster while its match is under way: a node, and its clock at the start.
So one row keeps the time of all of a node's matches."""
SAVE = rooms.update().where(
    rooms.c.code == sa.bindparam("room"), rooms.c.node == sa.bindparam("own")
)


class SavedRoom(NamedTuple):
    roster: RosterJson
    node: str | None
    clock_ms: int | None


def seats_of(roster: RosterJson) -> list[Entrant]:
    return [Entrant(**seat) for seat in roster["seats"]]


def with_seats(roster: RosterJson, seats: Sequence[Entrant]) -> RosterJson:
    return roster | {"seats": [cast(EntrantJson, seat._asdict()) for seat in seats]}


class Rooms:
    """As one node sees them."""

    def __init__(self, database: Database, node: str = "") -> None:
        self.database, self.node = database, node

    def add(self, code: str, roster: RosterJson, now_ms: int) -> None:
        """Raises `ConflictError` if the code is in use."""
        row = {"code": code, "roster": roster, "is_playing": False, "changed_ms": now_ms}
        with self.database.transaction() as connection:
            connection.execute(rooms.insert(), row | {"node": self.node})

    def save(self, code: str, roster: RosterJson, now_ms: int, start_ms: int | None = None) -> None:
        """Raises `ConflictError` if another node has claimed the room."""
        seats = without_deleted_names(self.database, seats_of(roster))
        kept = {
            **with_seats(roster, seats),
            START: None if start_ms is None else (self.node, start_ms),
        }
        row = {"roster": kept, "is_playing": roster["is_playing"], "changed_ms": now_ms}
        with self.database.transaction() as connection:
            if not connection.execute(SAVE, row | {"room": code, "own": self.node}).rowcount:
                raise ConflictError("This room has moved to another server.")

    def save_clock(self, clock_ms: int, now_ms: int) -> None:
        """The time from which this node's matches carry on, should it stop."""
        row = {"node": self.node, "clock_ms": clock_ms, "changed_ms": now_ms}
        with self.database.transaction() as connection:
            connection.execute(node_clocks.delete().where(node_clocks.c.node == self.node))
            connection.execute(node_clocks.insert(), row)

    def claim(self, code: str, former_node: str | None) -> None:
        """Of several nodes that try at once, one succeeds."""
        is_unclaimed = rooms.c.node.is_not_distinct_from(former_node)
        with self.database.transaction() as connection:
            claiming = rooms.update().where(rooms.c.code == code, is_unclaimed)
            connection.execute(claiming, {"node": self.node})

    def release(self) -> None:
        """Any node may then claim them at once, even one that has yet to start."""
        with self.database.transaction() as connection:
            connection.execute(rooms.update().where(rooms.c.node == self.node), {"node": None})

    def load(self, code: str) -> SavedRoom | None:
        query = sa.select(rooms.c.roster, rooms.c.node).where(rooms.c.code == code)
        with self.database.transaction() as connection:
            if not (row := connection.execute(query).first()):
                return None
            roster = dict(row.roster)
            node, start_ms = roster.pop(START, None) or (None, 0)
            its_clock = sa.select(node_clocks.c.clock_ms).where(node_clocks.c.node == node)
            clock_ms = connection.scalar(its_clock)
        match_ms = None if clock_ms is None else clock_ms - start_ms
        return SavedRoom(cast(RosterJson, roster), row.node, match_ms)

    def under_way_for(self, player_id: str) -> list[str]:
        """The codes of the rooms whose present match has a seat for this player."""
        is_open = (entries.c.player_id == player_id) & entries.c.is_win.is_(None)
        theirs = sa.select(entries.c.match_id).where(is_open)
        with self.database.transaction() as connection:
            # Most players have none, which spares reading every roster.
            if not (match_ids := connection.scalars(theirs).all()):
                return []
            is_theirs = rooms.c.roster["match_id"].as_string().in_(match_ids)
            query = sa.select(rooms.c.code).where(rooms.c.is_playing, is_theirs)
            return list(connection.scalars(query.order_by(rooms.c.changed_ms.desc())))

    def playing_elsewhere(self, nodes: Sequence[str]) -> list[tuple[str, str | None]]:
        """The code and node of each room with a match under way that none of these nodes runs."""
        is_elsewhere = rooms.c.node.is_(None) | rooms.c.node.not_in(nodes)
        query = sa.select(rooms.c.code, rooms.c.node).where(rooms.c.is_playing, is_elsewhere)
        with self.database.transaction() as connection:
            return [(code, node) for code, node in connection.execute(query)]

    def claimed_elsewhere(self, codes: Sequence[str]) -> list[str]:
        """Those that another node has claimed, whether or not it still holds them."""
        is_taken = rooms.c.node.is_distinct_from(self.node)
        query = sa.select(rooms.c.code).where(rooms.c.code.in_(codes), is_taken)
        with self.database.transaction() as connection:
            return list(connection.scalars(query))

    def erase_name(self, player_id: str) -> None:
        """From every stored roster, whichever node runs its room."""
        is_named = sa.cast(rooms.c.roster, sa.Text).contains(player_id, autoescape=True)
        with self.database.transaction() as connection:
            codes = connection.scalars(sa.select(rooms.c.code).where(is_named)).all()
        for code in codes:
            is_room = rooms.c.code == code
            with self.database.transaction() as connection:
                # A write first, so that the room's node cannot save between the next two steps.
                connection.execute(rooms.update().where(is_room).values(node=rooms.c.node))
                if roster := connection.scalar(sa.select(rooms.c.roster).where(is_room)):
                    nameless = with_seats(roster, without_names(seats_of(roster), [player_id]))
                    connection.execute(rooms.update().where(is_room), {"roster": nameless})

    def delete_unused(self, before_ms: int) -> None:
        """Their matches stay, for the links to their replays."""
        is_stale = sa.and_(rooms.c.changed_ms < before_ms, ~rooms.c.is_playing)
        with self.database.transaction() as connection:
            connection.execute(rooms.delete().where(is_stale))
            connection.execute(node_clocks.delete().where(node_clocks.c.changed_ms < before_ms))
