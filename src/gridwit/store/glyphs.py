"""One player's glyph dictionary. No query reaches beyond that player's rows."""

from hashlib import sha256
from typing import Any, NamedTuple

import sqlalchemy as sa

from gridwit.scan.results import TaughtShape
from gridwit.store.database import Database
from gridwit.store.tables import glyphs

MOST_GLYPHS = 500


class StoredGlyph(NamedTuple):
    id: str
    shape: bytes
    sign: str


class Glyphs:
    def __init__(self, database: Database, player_id: str) -> None:
        self.database, self.player_id = database, player_id
        self._own = glyphs.c.player_id == player_id

    def entries(self) -> list[StoredGlyph]:
        """The last taught first."""
        with self.database.transaction() as connection:
            return [
                StoredGlyph._make(row)
                for row in connection.execute(self._newest(*StoredGlyph._fields))
            ]

    def lessons(self) -> list[TaughtShape]:
        return [TaughtShape(glyph.shape, glyph.sign) for glyph in self.entries()]

    def teach(self, lesson: TaughtShape, now_ms: int) -> str:
        """The entry's id. It replaces one of the very same shape, or the oldest when full."""
        glyph = StoredGlyph(sha256(lesson.shape).hexdigest()[:32], lesson.shape, lesson.sign)
        row = glyph._asdict() | {"player_id": self.player_id, "taught_ms": now_ms}
        surplus = self._newest("id").offset(MOST_GLYPHS - 1)
        with self.database.transaction() as connection:
            connection.execute(glyphs.delete().where(self._own, glyphs.c.id == glyph.id))
            connection.execute(glyphs.delete().where(self._own, glyphs.c.id.in_(surplus)))
            connection.execute(glyphs.insert(), row)
        return glyph.id

    def correct(self, glyph_id: str, sign: str) -> bool:
        """Whether there is such an entry."""
        query = glyphs.update().where(self._own, glyphs.c.id == glyph_id).values(sign=sign)
        with self.database.transaction() as connection:
            return connection.execute(query).rowcount == 1

    def forget(self, glyph_id: str) -> None:
        with self.database.transaction() as connection:
            connection.execute(glyphs.delete().where(self._own, glyphs.c.id == glyph_id))

    def forget_all(self) -> None:
        with self.database.transaction() as connection:
            connection.execute(glyphs.delete().where(self._own))

    def _newest(self, *columns: str) -> sa.Select[Any]:
        query = sa.select(*glyphs.c[columns]).where(self._own)
        return query.order_by(glyphs.c.taught_ms.desc(), glyphs.c.id)
