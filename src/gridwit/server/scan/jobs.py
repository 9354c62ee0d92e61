"""Reads pictures, in the scanning workers. Only there are the imaging libraries loaded."""

import pickle
import time
import zlib
from base64 import b64encode
from collections.abc import Collection, Sequence
from dataclasses import replace
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from gridwit.genres import genre_named
from gridwit.model.errors import PuzzleError
from gridwit.model.puzzle import Puzzle
from gridwit.play.scans import ScanBatch, ScannedPuzzle
from gridwit.reasoning.solving import Verdict, solve_within
from gridwit.scan.omissions import Omission, account_of
from gridwit.scan.results import Cell, Scanned, TaughtShape
from gridwit.store.scans import StoredPuzzle

if TYPE_CHECKING:
    from gridwit.scan.detection import DetectedPuzzle

BATCH_S = 1.0
"""A batch starts no page after this long, so that progress shows and others get their turn."""
VERDICT_S = 2
STORED_NAMES = {
    ("gridwit.scan.looking", "Seen"): ("gridwit.scan.detection", "DetectedPuzzle"),
    ("gridwit.scan.sighting", "Sighting"): ("gridwit.scan.recognition", "GridReading"),
}
"""Of the classes in evidence that was stored up to database revision 0009."""


class Review(NamedTuple):
    puzzle: str
    is_doubted: bool
    """Whatever the player has checked."""
    doubts: list[dict[str, object]]
    questions: list[dict[str, object]]


def read_on(data: bytes, pages_read: int, lessons: Sequence[TaughtShape]) -> ScanBatch:
    from gridwit.scan.detection import detect, page_count

    started, count, puzzles = time.monotonic(), page_count(data), list[ScannedPuzzle]()
    page, problem, omissions = count, "", list[Omission]()
    for page in range(pages_read + 1, count + 1):
        try:
            seen = detect(data, range(page, page + 1), with_backdrops=True)
        except PuzzleError as error:
            problem = stopped_at(page, str(error))
            break
        omissions += [each for each in seen if isinstance(each, Omission)]
        puzzles += [
            scanned_puzzle(each, lessons) for each in seen if not isinstance(each, Omission)
        ]
        if time.monotonic() - started > BATCH_S:
            break
    return ScanBatch(puzzles, page, count, problem, account_of(omissions))


def stopped_at(page: int, cause: str) -> str:
    return f"Reading stopped at page {page}. {cause}" if page > 1 else cause


def scanned_puzzle(seen: "DetectedPuzzle", lessons: Sequence[TaughtShape]) -> ScannedPuzzle:
    from gridwit.scan.scanning import resolved

    found = resolved(seen, lessons)
    evidence = zlib.compress(pickle.dumps(seen._replace(backdrop=b"")))
    genre, text, size = found.puzzle.genre, found.puzzle.text, str(found.puzzle.size)
    digits = {mark.at: str(mark.value) for mark in found.marks}
    written = "".join(digits.get((n % 9, n // 9), ".") for n in range(81)) if digits else None
    return ScannedPuzzle(
        genre, text, size, seen.page, bool(found.doubts), evidence, seen.backdrop, written
    )


class EvidenceUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> object:
        return super().find_class(*STORED_NAMES.get((module, name), (module, name)))


def read_again(evidence: bytes, lessons: Sequence[TaughtShape]) -> Scanned | None:
    """The evidence is that of `scanned_puzzle`, from the store. It never passes through a browser.

    None if another version of the scanner wrote it, in a form that this one cannot use.
    """
    from gridwit.scan.scanning import resolved

    try:
        return resolved(EvidenceUnpickler(BytesIO(zlib.decompress(evidence))).load(), lessons)
    except (
        pickle.UnpicklingError,
        ImportError,
        AttributeError,
        TypeError,
        LookupError,
        ValueError,
    ):
        return None


def review(
    evidence: bytes, read: StoredPuzzle, lessons: Sequence[TaughtShape], checked: Collection[Cell]
) -> Review:
    """Nothing is asked about the cells that the player has `checked`."""
    from gridwit.scan.scanning import questions_about

    found = read_again(evidence, lessons)
    if not found:
        return Review(read.puzzle, read.state == "doubted", [], [])
    left = tuple(doubt for doubt in found.doubts if doubt.at not in checked)
    doubts: list[dict[str, object]] = [
        {
            "at": each.at,
            "why": each.why,
            "shape": b64encode(found.shapes.get(each.at, b"")).decode(),
        }
        for each in left
    ]
    questions: list[dict[str, object]] = [
        {"choices": question.choices, "cells": [cell for _, cell in question.places]}
        for question in questions_about([replace(found, doubts=left)])
    ]
    return Review(found.puzzle.text, bool(found.doubts), doubts, questions)


def accepted(
    evidence: bytes,
    read: StoredPuzzle,
    lessons: Sequence[TaughtShape],
    spelling: str,
    corrected: Collection[Cell],
) -> tuple[Puzzle, list[TaughtShape]]:
    """The player's version of a puzzle, and what its corrected cells teach.

    A slip or a mended misprint must not spoil later pictures. So a puzzle teaches only if it has
    one solution, and a cell only if no twin of its glyph stands for another sign.
    """
    from gridwit.scan.shapes import TWINS, likenesses

    found = read_again(evidence, lessons)
    board = genre_named(read.genre).board(spelling)
    puzzle, size = board.puzzle, board.puzzle.size
    signs = puzzle.text.replace("/", "")
    # At another size, the cells are not those of the picture.
    if not found or size != found.puzzle.size or len(signs) != size.width * size.height:
        return puzzle, []
    said = {(x, y): TaughtShape(s, signs[y * size.width + x]) for (x, y), s in found.shapes.items()}
    offered = [lesson for cell, lesson in said.items() if cell in corrected]
    if not offered or solve_within(board, VERDICT_S).verdict is not Verdict.UNIQUE:
        return puzzle, []
    table = likenesses([each.shape for each in offered], [each.shape for each in said.values()])
    return puzzle, [
        lesson
        for lesson, row in zip(offered, table, strict=True)
        if all(
            other.sign == lesson.sign or likeness < TWINS
            for other, likeness in zip(said.values(), row, strict=True)
        )
    ]
