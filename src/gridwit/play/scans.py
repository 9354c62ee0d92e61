"""Puzzles from a picture, in the plain forms that pass between a worker, the store and a page."""

from typing import NamedTuple


class ScannedPuzzle(NamedTuple):
    genre: str
    puzzle: str
    size: str
    page: int
    is_doubted: bool
    evidence: bytes
    """What the scanner saw, to be read again after an answer. Only a worker makes or opens it."""
    backdrop: bytes
    written: str | None = None
    """A Sudoku's 81 cells, with only the digits that a player has written, if there are any."""


class ScanBatch(NamedTuple):
    """What came of reading a file's next few pages."""

    puzzles: list[ScannedPuzzle]
    pages_read: int
    """Counting those of earlier batches."""
    page_count: int
    problem: str = ""
    """Why the rest of the file cannot be read."""
    omissions: str = ""
    """What was seen on these pages and left out."""

    @property
    def is_last(self) -> bool:
        return bool(self.problem) or self.pages_read >= self.page_count
