"""Reads a profile's export, in a worker. Anybody can edit the file, so every part is tried out."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from typing import Annotated, Any, TypeVar, cast

from pydantic import Base64Bytes, BaseModel, Field, ValidationError

from gridwit.brawl.roster import Entrant
from gridwit.brawl.rules import FEWEST_SEATS, MOST_SEATS, Rules
from gridwit.brawl.screen.recap import recap_message
from gridwit.brawl.screen.requests import LONGEST_NAME
from gridwit.genres import genre_named
from gridwit.model.appearance import COLOURS
from gridwit.model.errors import RequestError
from gridwit.model.steps import Level
from gridwit.play.events import Event
from gridwit.play.game import Game, Help
from gridwit.play.imports import ImportedFile, ImportedPuzzle, tidy
from gridwit.play.records import AID_LABELS, Category, GradedPuzzle, Result, with_own_variants
from gridwit.play.viewing import view_of
from gridwit.players.rating import Rating
from gridwit.reasoning.solving import Verdict, solve_within
from gridwit.scan.results import TaughtShape
from gridwit.server.play.jobs import SOLVE_LIMIT_S
from gridwit.store import player_data, restoring
from gridwit.store.games import FORMAT
from gridwit.store.matches import SavedMatch
from gridwit.store.standings import PlayerResult

LARGEST_EXPORT_BYTES = 200_000_000
NOT_AN_EXPORT = "That is not a profile's export. Choose the file that Export gave you."
GLYPH_BYTES = 32 * 32

T = TypeVar("T")
Row = dict[str, Any]
Time = Annotated[int, Field(ge=0, lt=10**13)]
Points = Annotated[int, Field(ge=-(10**5), le=10**5)] | None


class Export(BaseModel):
    format: int
    tables: dict[str, list[Row]]


class GameRow(BaseModel):
    id: str
    format: int = Field(le=FORMAT)
    genre: str
    puzzle: str
    level: Level | None
    options: dict[str, bool]
    elapsed_ms: Time
    created_ms: Time
    played_ms: Time


class GameEventRow(BaseModel):
    at_ms: Time
    event: Row


class ResultRow(BaseModel):
    elapsed_ms: Time
    help: list[Help]
    aid: Help | None
    is_pure: bool
    is_together: bool
    finished_ms: Time

    def result(self) -> Result:
        return Result(
            self.elapsed_ms,
            [kind.value for kind in self.help],
            Category(self.aid, self.is_pure, self.is_together),
        )


class MatchRow(BaseModel):
    id: str
    genre: str
    level: Level
    puzzle: str
    rules: Rules
    seats: list[Entrant] = Field(min_length=FEWEST_SEATS, max_length=MOST_SEATS)
    created_ms: Time
    settled_ms: Time
    is_quick: bool | None = None


class EntryRow(BaseModel):
    player_id: str
    is_win: bool | None
    has_star: bool | None
    rating: Points
    rating_change: Points


class RatingRow(BaseModel):
    genre: str
    mu: float = Field(gt=-100, lt=150)
    sigma: float = Field(gt=0, lt=10)


class GlyphRow(BaseModel):
    shape: Base64Bytes
    sign: str = Field(pattern=r"^[0-9.]$")
    taught_ms: Time


class DiscardRow(BaseModel):
    fingerprint: str = Field(pattern=r"^[0-9a-f]{64}$")
    elapsed_ms: Time
    help: list[Help]


class DayRow(BaseModel):
    day: date
    genre: str


def parse_export(packed: bytes) -> restoring.ExportedProfile:
    """The page sends the file through gzip, as the moves of a year's play make it large."""
    try:
        text = zlib.decompressobj(wbits=31).decompress(packed, LARGEST_EXPORT_BYTES + 1)
        if len(text) > LARGEST_EXPORT_BYTES:
            raise RequestError(f"That is past the limit of {LARGEST_EXPORT_BYTES:,} bytes.")
        export = Export.model_validate_json(text.removeprefix(b"\xef\xbb\xbf"))
    except (zlib.error, ValidationError):
        raise RequestError(NOT_AN_EXPORT) from None
    if export.format > player_data.FORMAT:
        raise RequestError("That export was made by a newer Gridwit than this site's.")
    if export.format == 1:
        upgrade_results(export.tables.get("results", []))
    return ExportParser(export.tables).profile(len(text))


def upgrade_results(rows: list[Row]) -> None:
    """Format 1 had a category's label in place of its facts."""
    categories = [Category(aid, is_pure) for aid in AID_LABELS for is_pure in (False, True)]
    by_label = {each.label: each._asdict() for each in [*categories, Category(is_together=True)]}
    for row in rows:
        row |= by_label.get(str(row.get("category")), {})


class ExportParser:
    def __init__(self, tables: dict[str, list[Row]]) -> None:
        self.tables = defaultdict(list, tables)
        self.unread_count = 0
        self.events = self._grouped("events", "game_id")
        self.results = self._grouped("results", "game_id")
        self.collected = self._grouped("collected", "collection_id")
        self.entries = self._grouped("entries", "match_id")
        self.match_events = self._grouped("match_events", "match_id")

    def profile(self, byte_count: int) -> restoring.ExportedProfile:
        own = next(iter(self.tables["players"]), {})
        name, colour = tidy(str(own.get("name") or ""), LONGEST_NAME), str(own.get("colour"))
        return restoring.ExportedProfile(
            name or None,
            colour if colour in COLOURS else None,
            self._each("games", self._game),
            self._each("collections", self._collection),
            self._each("matches", self._match),
            dict(self._each("ratings", rating_of)),
            self._each("glyphs", glyph_of),
            self._each("discards", lambda row: DiscardRow(**row).model_dump(mode="json")),
            self._each("dailies", day_of),
            self.unread_count,
            byte_count,
        )

    def _grouped(self, table: str, column: str) -> dict[str, list[Row]]:
        """An export lists rows in the order of their keys."""
        groups = defaultdict(list)
        for row in self.tables[table]:
            groups[str(row.get(column))].append(row)
        return groups

    def _each(self, table: str, read: Callable[[Row], T]) -> list[T]:
        found = []
        for row in self.tables[table]:
            try:
                found.append(read(row))
            except Exception:  # An edited log can fail anywhere in the code that replays it.
                self.unread_count += 1
        return found

    def _game(self, given: Row) -> restoring.ExportedGame:
        row = GameRow(**given)
        board = genre_named(row.genre).board(row.puzzle)
        answer = solve_within(board, SOLVE_LIMIT_S)
        solution = answer.solution if answer.verdict is Verdict.UNIQUE else None
        rows = (GameEventRow(**each) for each in self.events[row.id])
        log = [(each.at_ms, cast(Event, each.event)) for each in rows]
        view_of(Game(board, solution, (event for _, event in log)), "")
        level = row.level.value if row.level and solution else None
        text, size = board.puzzle.text, str(board.puzzle.size)
        graded = GradedPuzzle(
            row.genre,
            text,
            size,
            answer.verdict.value,
            solution,
            level,
            with_own_variants(board, row.options),
        )
        end = next((ResultRow(**each) for each in self.results[row.id]), None)
        return restoring.ExportedGame(
            graded,
            row.model_dump(include={"elapsed_ms", "created_ms", "played_ms"}),
            log,
            (end.result(), end.finished_ms) if end else None,
        )

    def _collection(self, row: Row) -> ImportedFile:
        puzzles = [puzzle_of(each) for each in self.collected[row["id"]]]
        problems: Iterable[str] = row["problems"]
        if not puzzles:
            raise RequestError("A collection is empty.")
        return ImportedFile(tidy(row["title"]), puzzles, [tidy(each, 400) for each in problems])

    def _match(self, given: Row) -> restoring.ExportedMatch:
        row = MatchRow(**given)
        (entry,) = (EntryRow(**each) for each in self.entries[row.id])
        board = genre_named(row.genre).board(row.puzzle)
        solution = solve_within(board, SOLVE_LIMIT_S).solution or ""
        seats = [seat._replace(name=tidy(seat.name, 2 * LONGEST_NAME)) for seat in row.seats]
        log = [(None, each["event"]) for each in self.match_events[row.id]]
        facts = (row.genre, row.level, board.puzzle.text, solution, row.rules, seats, log)
        saved = SavedMatch("", *facts, bool(row.is_quick))
        recap_message(*saved.unpacked())
        outcome = PlayerResult(
            bool(entry.is_win), bool(entry.has_star), entry.rating, entry.rating_change
        )
        seat = [each.id for each in seats].index(entry.player_id)
        return restoring.ExportedMatch(saved, seat, outcome, row.created_ms, row.settled_ms)


def puzzle_of(row: Row) -> ImportedPuzzle:
    board, head_start = genre_named(row["genre"]).board(row["puzzle"]), row["head_start"]
    if head_start:
        head_start = {"kind": "move", "changes": head_start["changes"], "help": [Help.HEAD_START]}
        view_of(Game(board, None, [cast(Event, head_start)]), "")
    puzzle = board.puzzle
    return ImportedPuzzle(
        puzzle.genre, puzzle.text, str(puzzle.size), tidy(row["title"]), head_start
    )


def rating_of(given: Row) -> tuple[str, Rating]:
    row = RatingRow(**given)
    return genre_named(row.genre).name, Rating(row.mu, row.sigma)


def glyph_of(given: Row) -> tuple[TaughtShape, int]:
    row = GlyphRow(**given)
    if len(row.shape) != GLYPH_BYTES:
        raise RequestError("A glyph is 32x32.")
    return TaughtShape(row.shape, row.sign), row.taught_ms


def day_of(given: Row) -> tuple[str, date]:
    row = DayRow(**given)
    return genre_named(row.genre).name, row.day
