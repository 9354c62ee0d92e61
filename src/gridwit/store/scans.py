"""Uploads of pictures while they are read and checked, kept so that any server can carry on."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Literal, NamedTuple, TypeAlias

import sqlalchemy as sa

from gridwit.formats.reading import Reading
from gridwit.model.errors import RequestError
from gridwit.model.marks import Mark
from gridwit.play.imports import ImportedFile, ImportedPuzzle
from gridwit.play.scans import ScanBatch
from gridwit.store.database import Database, new_id
from gridwit.store.tables import scan_files, scan_puzzles, scans
from gridwit.version import VERSION

MOST_SCANS = 10
"""For each player: so many that wait, and so many that do not."""
MOST_PUZZLES = 2000
LIFE_MS = 7 * 24 * 3600 * 1000

State: TypeAlias = Literal["doubted", "vouched", "accepted", "rejected"]
"""The first two are the scanner's word, and the last two the player's."""


class Scan(NamedTuple):
    id: str
    player_id: str
    title: str
    file_count: int
    problems: list[str]


class UnreadFile(NamedTuple):
    """A file with pages still to read. Its `page_count` is 0 until it has been opened."""

    number: int
    name: str
    pages_read: int
    page_count: int


class StoredPuzzle(NamedTuple):
    number: int
    genre: str
    puzzle: str
    size: str
    origin: str
    """Its file and its page, where there are several."""
    state: State
    written: str | None = None

    def as_imported(self) -> ImportedPuzzle:
        """A written digit is a mark, unless the player has since made its cell a given."""
        if not self.written or self.size != "9x9":
            return ImportedPuzzle(self.genre, self.puzzle, self.size, self.origin, None)
        marks = [
            Mark((cell % 9, cell // 9), int(digit))
            for cell, (given, digit) in enumerate(zip(self.puzzle[:81], self.written, strict=True))
            if given == "." != digit
        ]
        reading = Reading.of(self.genre, self.puzzle).with_progress(marks, {})
        return ImportedPuzzle.of(reading)._replace(title=self.origin)


class Scans:
    def __init__(self, database: Database) -> None:
        self.database = database

    def begin(
        self, player_id: str, title: str, files: Sequence[tuple[str, bytes]], now_ms: int
    ) -> Scan:
        """Of the player's scans in which nothing waits, the oldest make room for it."""
        waiting = [each.id for each in self.waiting(player_id)]
        if len(waiting) >= MOST_SCANS:
            raise RequestError(f"{MOST_SCANS} scans wait in your library. Finish or discard one.")
        scan = Scan(new_id(), player_id, title, len(files), [])
        done = sa.select(scans.c.id).where(
            scans.c.player_id == player_id, scans.c.id.not_in(waiting)
        )
        surplus = done.order_by(scans.c.created_ms.desc()).offset(MOST_SCANS - 1)
        rows = [
            UnreadFile(number, name, 0, 0)._asdict() | {"scan_id": scan.id, "data": data}
            for number, (name, data) in enumerate(files, 1)
        ]
        about = {"version": VERSION, "created_ms": now_ms}
        with self.database.transaction() as connection:
            connection.execute(scans.delete().where(scans.c.id.in_(surplus)))
            connection.execute(scans.insert(), scan._asdict() | about)
            connection.execute(scan_files.insert(), rows)
        return scan

    def expired(self, now_ms: int) -> list[Scan]:
        return self._where(scans.c.created_ms < now_ms - LIFE_MS)

    def delete(self, scan: Scan) -> None:
        with self.database.transaction() as connection:
            connection.execute(scans.delete().where(scans.c.id == scan.id))

    def find(self, scan_id: str) -> Scan | None:
        return next(iter(self._where(scans.c.id == scan_id)), None)

    def waiting(self, player_id: str) -> list[Scan]:
        """Those with pages to read, doubts to check or a collection to keep; the newest first."""
        is_pending = (scan_puzzles.c.state == "doubted") | (scan_puzzles.c.number > 1)
        pending = sa.exists().where(scan_puzzles.c.scan_id == scans.c.id, is_pending)
        unread = sa.exists().where(scan_files.c.scan_id == scans.c.id)
        return self._where((scans.c.player_id == player_id) & (pending | unread))

    def unread(self, scan: Scan) -> UnreadFile | None:
        query = sa.select(*scan_files.c[UnreadFile._fields]).where(scan_files.c.scan_id == scan.id)
        with self.database.transaction() as connection:
            row = connection.execute(query.order_by(scan_files.c.number).limit(1)).first()
        return UnreadFile._make(row) if row else None

    def data(self, scan: Scan, file: UnreadFile) -> bytes | None:
        with self.database.transaction() as connection:
            kept: bytes | None = connection.scalar(
                sa.select(scan_files.c.data).where(is_at(scan, file))
            )
        return kept

    def keep(self, scan: Scan, file: UnreadFile, batch: ScanBatch) -> None:
        """A batch that another request has already kept is dropped. A finished file goes."""
        progress = {"pages_read": batch.pages_read, "page_count": batch.page_count}
        step = scan_files.delete() if batch.is_last else scan_files.update().values(progress)
        counting = sa.select(sa.func.count()).where(scan_puzzles.c.scan_id == scan.id)
        with self.database.transaction() as connection:
            if not connection.execute(step.where(is_at(scan, file))).rowcount:
                return
            count = connection.execute(counting).scalar_one()
            rows = rows_of(scan, file, batch, count + 1)
            for problem in filter(None, [batch.problem, batch.omissions]):
                note(connection, scan, ": ".join(filter(None, [file.name, problem])))
            if count + len(rows) > MOST_PUZZLES:
                note(connection, scan, f"Reading stopped at the limit of {MOST_PUZZLES:,} puzzles.")
                connection.execute(scan_files.delete().where(scan_files.c.scan_id == scan.id))
            if kept := rows[: MOST_PUZZLES - count]:
                connection.execute(scan_puzzles.insert(), kept)

    def found(self, scan: Scan) -> list[StoredPuzzle]:
        query = sa.select(*scan_puzzles.c[StoredPuzzle._fields]).where(
            scan_puzzles.c.scan_id == scan.id
        )
        with self.database.transaction() as connection:
            return list(
                map(StoredPuzzle._make, connection.execute(query.order_by(scan_puzzles.c.number)))
            )

    def as_imported_file(self, scan: Scan) -> ImportedFile:
        """Only what the scanner or the player vouches for."""
        imported = ImportedFile(scan.title, [], list(scan.problems))
        for each in self.found(scan):
            if each.state in ("vouched", "accepted"):
                imported.puzzles.append(each.as_imported())
            else:
                where = f" ({each.origin})" if each.origin else ""
                imported.problems.append(
                    f"Grid {each.number}{where} was in doubt, and was left out."
                )
        if file := self.unread(scan):
            imported.problems.append(f"Reading stopped in {file.name}.")
        return imported

    def part(self, scan: Scan, number: int, name: Literal["evidence", "backdrop"]) -> bytes | None:
        query = sa.select(scan_puzzles.c[name]).where(is_puzzle(scan, number))
        with self.database.transaction() as connection:
            kept: bytes | None = connection.scalar(query)
        return kept

    def judge(
        self, scan: Scan, number: int, state: State, puzzle: str = "", size: str = ""
    ) -> None:
        """The scanner's word never replaces the player's."""
        given = {"state": state, "puzzle": puzzle, "size": size}
        values = {name: value for name, value in given.items() if value}
        query = scan_puzzles.update().where(is_puzzle(scan, number)).values(values)
        if state in ("doubted", "vouched"):
            query = query.where(scan_puzzles.c.state.in_(["doubted", "vouched"]))
        with self.database.transaction() as connection:
            connection.execute(query)

    def _where(self, condition: sa.ColumnElement[bool]) -> list[Scan]:
        query = sa.select(*scans.c[Scan._fields]).where(condition)
        with self.database.transaction() as connection:
            rows = connection.execute(query.order_by(scans.c.created_ms.desc()))
            return [Scan._make(row) for row in rows]


def is_at(scan: Scan, file: UnreadFile) -> sa.ColumnElement[bool]:
    is_same = (scan_files.c.scan_id == scan.id) & (scan_files.c.number == file.number)
    return is_same & (scan_files.c.pages_read == file.pages_read)


def is_puzzle(scan: Scan, number: int) -> sa.ColumnElement[bool]:
    return (scan_puzzles.c.scan_id == scan.id) & (scan_puzzles.c.number == number)


def note(connection: sa.Connection, scan: Scan, problem: str) -> None:
    same = scans.c.id == scan.id
    problems = connection.execute(sa.select(scans.c.problems).where(same)).scalar_one()
    connection.execute(scans.update().where(same).values(problems=[*problems, problem]))


def rows_of(scan: Scan, file: UnreadFile, batch: ScanBatch, first: int) -> list[dict[str, object]]:
    """Only a puzzle that may be shown, as doubted or as the only one, keeps its picture."""
    rows = []
    for number, each in enumerate(batch.puzzles, first):
        origin = [PurePosixPath(file.name).stem] if scan.file_count > 1 else []
        origin += [f"page {each.page}"] if batch.page_count > 1 else []
        state: State = "doubted" if each.is_doubted else "vouched"
        found = StoredPuzzle(
            number, each.genre, each.puzzle, each.size, ", ".join(origin), state, each.written
        )
        evidence, backdrop = (
            (each.evidence, each.backdrop) if each.is_doubted or number == 1 else (b"", b"")
        )
        extras = {"scan_id": scan.id, "evidence": evidence, "backdrop": backdrop}
        rows.append(found._asdict() | extras)
    return rows
