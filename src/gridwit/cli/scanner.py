"""Looks at files in a process of its own, which is ended if a file takes too long."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from gridwit.cli.glyph_file import GlyphFile
from gridwit.model.errors import PuzzleError
from gridwit.scan.limits import within_memory
from gridwit.scan.omissions import Omission, with_omissions
from gridwit.scan.results import Scanned

if TYPE_CHECKING:
    from gridwit.cli.workers import CommandPool
    from gridwit.scan.detection import DetectedPuzzle

T = TypeVar("T")
SECONDS_A_PAGE = 60


class Scanner:
    def __init__(self, glyphs: GlyphFile) -> None:
        self.glyphs = glyphs
        self._pool: CommandPool | None = None

    def pages(self, data: bytes) -> Iterator[list["DetectedPuzzle | Omission"]]:
        for number in range(1, self._run(partial(count_pages, data)) + 1):
            yield self._run(partial(look_at, data, number))

    def scan(
        self, data: bytes, review: Callable[[list["DetectedPuzzle"]], list[Scanned]] | None = None
    ) -> Iterator[Scanned]:
        """`review` reads a page's puzzles. Raises `PuzzleError` if no page has any."""

        def found() -> Iterator[Scanned | Omission]:
            for page in self.pages(data):
                seen = [each for each in page if not isinstance(each, Omission)]
                yield from (review or self.resolved)(seen)
                yield from (each for each in page if isinstance(each, Omission))

        return with_omissions(found())

    def resolved(self, page: list["DetectedPuzzle"]) -> list[Scanned]:
        from gridwit.scan.scanning import resolved

        return [resolved(seen, self.glyphs.lessons) for seen in page]

    def _run(self, job: Callable[[], T]) -> T:
        from concurrent.futures import BrokenExecutor

        from gridwit.cli.workers import CommandPool

        self._pool = self._pool or CommandPool(1)
        try:
            return self._pool.submit(partial(within_memory, job)).result(SECONDS_A_PAGE)
        except TimeoutError:
            refusal = f"That took more than {SECONDS_A_PAGE} seconds, so it was stopped."
        except BrokenExecutor:
            refusal = "The file stopped the scanner; it may be damaged, or memory may be short."
        self.close()
        raise PuzzleError(refusal)

    def close(self) -> None:
        if self._pool:
            self._pool.close(is_busy=True)
            self._pool = None


def count_pages(data: bytes) -> int:
    from gridwit.scan.detection import page_count

    return page_count(data)


def look_at(data: bytes, page: int) -> list["DetectedPuzzle | Omission"]:
    from gridwit.scan.detection import detect

    return detect(data, range(page, page + 1))
