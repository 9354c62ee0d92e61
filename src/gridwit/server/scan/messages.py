"""What a scan's page is sent."""

from typing import TypedDict

from gridwit.scan.results import Cell


class DoubtJson(TypedDict):
    at: Cell
    why: str
    shape: str


class GlyphQuestion(TypedDict):
    choices: str
    cells: list[Cell]


class ScanReview(TypedDict):
    puzzle: str
    is_doubted: bool
    """Whatever the player has checked."""
    doubts: list[DoubtJson]
    questions: list[GlyphQuestion]
    written: str | None
    has_backdrop: bool


class ScanEntry(TypedDict):
    number: int
    genre: str
    origin: str
    state: str


class ReadingProgress(TypedDict):
    number: int
    name: str
    pages_read: int
    page_count: int


class ScanProgress(TypedDict):
    id: str
    file_count: int
    unread: ReadingProgress | None
    puzzles: list[ScanEntry]
    problem: str
