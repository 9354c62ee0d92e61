"""The one purchase, which opens every level of quick match: a row for each Checkout session."""

from typing import NamedTuple

import sqlalchemy as sa

from gridwit.players.payments import Price, Stage
from gridwit.store.database import Database
from gridwit.store.tables import purchases

TEST_SESSION_PREFIX = "cs_test_"


class Purchase(NamedTuple):
    attempt: int
    session_id: str
    price: Price
    stage: Stage


class Purchases:
    def __init__(self, database: Database) -> None:
        self.database = database

    def has_bought(self, player_id: str) -> bool:
        paid = self.last_where(purchases.c.player_id == player_id, purchases.c.stage == Stage.PAID)
        return paid is not None

    def latest_of(self, player_id: str) -> Purchase | None:
        return self.last_where(purchases.c.player_id == player_id)

    def of_session(self, session_id: str) -> Purchase | None:
        return self.last_where(purchases.c.session_id == session_id)

    def last_where(self, *conditions: sa.ColumnElement[bool]) -> Purchase | None:
        query = purchases.select().where(*conditions).order_by(purchases.c.attempt.desc()).limit(1)
        with self.database.transaction() as connection:
            row = connection.execute(query).first()
        if not row:
            return None
        return Purchase(row.attempt, row.session_id, Price.parse(row.price), Stage(row.stage))

    def begin(
        self, player_id: str, attempt: int, session_id: str, price: Price, now_ms: int
    ) -> None:
        """Of two that begin the same attempt, one gets a `ConflictError`."""
        row = {"player_id": player_id, "attempt": attempt, "session_id": session_id}
        with self.database.transaction() as connection:
            connection.execute(
                purchases.insert().values(price=str(price), stage=Stage.OPEN, changed_ms=now_ms),
                row,
            )

    def advance(self, session_id: str, stage: Stage, now_ms: int) -> None:
        """Changes nothing if the purchase has come as far already, or is gone."""
        self.move(purchases.c.session_id == session_id, stage.earlier, stage, now_ms)

    def restore(self, purchase: Purchase, now_ms: int) -> None:
        """Makes it paid again, unless it has moved on since it was read."""
        is_it = purchases.c.session_id == purchase.session_id
        self.move(is_it, [purchase.stage], Stage.PAID, now_ms)

    def lapse_test_purchases(self, now_ms: int) -> None:
        is_test = purchases.c.session_id.startswith(TEST_SESSION_PREFIX, autoescape=True)
        self.move(is_test, [Stage.PAID], Stage.LAPSED, now_ms)

    def move(
        self, which: sa.ColumnElement[bool], before: list[Stage], stage: Stage, now_ms: int
    ) -> None:
        update = purchases.update().where(which, purchases.c.stage.in_(before))
        with self.database.transaction() as connection:
            connection.execute(update.values(stage=stage, changed_ms=now_ms))
