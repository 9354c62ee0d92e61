"""The slow half of scanning: all that can be seen in a file, in reading order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from gridwit.model.errors import PuzzleError
from gridwit.model.puzzle import Puzzle
from gridwit.scan import kinds
from gridwit.scan.arrays import Numbers
from gridwit.scan.cages import may_have_cages
from gridwit.scan.classifier import BLANK
from gridwit.scan.codes import codes_on, described_in
from gridwit.scan.mesh import Mesh
from gridwit.scan.occlusion import cells_at_edge, covered_cells
from gridwit.scan.omissions import Omission
from gridwit.scan.page import PageImage
from gridwit.scan.page_search import PageSearch
from gridwit.scan.pdfs import Pdf
from gridwit.scan.pictures import Picture
from gridwit.scan.recognition import GridReading, is_small_sudoku
from gridwit.scan.resolution import Resolver

BACKDROP_SIDE, LARGEST_BACKDROP_CELL = 1600, 72


class DetectedPuzzle(NamedTuple):
    """One puzzle's grid, or the puzzle itself where the file spells it out. It can be pickled."""

    what: GridReading | Puzzle
    page: int
    backdrop: bytes = b""


def opened(data: bytes) -> Pdf | Picture:
    if len(data) > kinds.LARGEST_FILE:
        raise PuzzleError(f"The file is past the limit of {kinds.LARGEST_FILE // 1_000_000} MB.")
    if kind := kinds.kind_of(data):
        return Pdf(data) if kind == kinds.PDF else Picture(data)
    raise PuzzleError("This is not a picture or a PDF." if data else "The file is empty.")


def page_count(data: bytes) -> int:
    return 1 if kinds.is_drawing(data) else opened(data).page_count


def detect(
    data: bytes, pages: range | None = None, with_backdrops: bool = False
) -> list[DetectedPuzzle | Omission]:
    """Pages count from 1. Raises `PuzzleError` for a file that cannot be opened."""
    if kinds.is_drawing(data):
        return [DetectedPuzzle(puzzle, 1) for puzzle in described_in(data)]
    file = opened(data)
    return [
        seen
        for page in file.pages(range(1, file.page_count + 1) if pages is None else pages)
        for seen in seen_on(page, with_backdrops, may_repeat=isinstance(file, Pdf))
    ]


def seen_on(
    page: PageImage, with_backdrops: bool, may_repeat: bool
) -> Iterator[DetectedPuzzle | Omission]:
    """Unless it `may_repeat`, a puzzle that stands a second time is taken for its own solution."""
    if page.number > 1 and page.is_headed_solutions:
        yield Omission(page.number)
        return
    codes, search = codes_on(page), PageSearch(page)
    found: list[tuple[DetectedPuzzle, Numbers]] = [
        (DetectedPuzzle(c.puzzle, page.number), c.outline) for c in codes
    ]
    sightings, texts = search.run(), set[str]()
    for reading in (sightings[n] for n in reading_order([s.mesh.outline for s in sightings])):
        read = Resolver(reading.printed()).board().puzzle
        if any(code.stands_for(read) for code in codes) or (read.text in texts and not may_repeat):
            continue
        texts.add(read.text)
        backdrop = backdrop_of(page, reading.mesh) if with_backdrops else b""
        seen = DetectedPuzzle(with_cautions(page, reading), page.number, backdrop)
        found.append((seen, reading.mesh.outline))
    for reading, mesh, table, _ in search.nonograms:
        if not any(code.stands_for(Resolver(reading).board().puzzle) for code in codes):
            backdrop = backdrop_of(table, reading.mesh) if with_backdrops else b""
            found.append((DetectedPuzzle(reading, page.number, backdrop), mesh.outline))
    yield from (found[n][0] for n in reading_order([outline for _, outline in found]))
    if search.others or (search.solutions and not found):
        yield Omission(page.number, search.others[0][0] if search.others else "")


def with_cautions(page: PageImage, reading: GridReading) -> GridReading:
    covered, at_edge = covered_cells(page, reading), cells_at_edge(page, reading)
    if reading.genre == "sudoku" and not is_small_sudoku(reading.genre, reading.mesh):
        printed = reading.printed()
        givens = printed.cells[printed.chances.argmax(axis=1) < BLANK]
        reading = replace(reading, may_be_killer=may_have_cages(page, reading.mesh, givens))
    return replace(reading, covered=covered, at_edge=at_edge)


def reading_order(outlines: Sequence[Numbers]) -> list[int]:
    """Row by row, however the page is turned. An outline runs clockwise from its top left."""
    across = sum(outline[1] - outline[0] for outline in outlines) or 1
    upright = [outline / across * abs(across) for outline in outlines]
    rows: list[list[int]] = []
    bottom = -np.inf
    for index in sorted(range(len(upright)), key=lambda n: upright[n].imag.min()):
        ys = upright[index].imag
        if ys.min() + 0.25 * np.ptp(ys) > bottom:
            rows.append([])
            bottom = ys.max()
        rows[-1].append(index)
    return [n for row in rows for n in sorted(row, key=lambda n: upright[n].real.mean())]


def backdrop_of(page: PageImage, mesh: Mesh) -> bytes:
    wider = mesh.widened()
    side = min(LARGEST_BACKDROP_CELL, BACKDROP_SIDE // max(wider.width, wider.height))
    straight = cv2.cvtColor(wider.straightened(page.colour_levels, side), cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", straight, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()
