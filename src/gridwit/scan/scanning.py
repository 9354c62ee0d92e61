"""The quick half of scanning, which is done again after each answer; and both halves in one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from gridwit.genres import board_of
from gridwit.model.draft import Clues
from gridwit.model.puzzle import Puzzle
from gridwit.reasoning.drafting import drafting_of
from gridwit.reasoning.solving import solve_within
from gridwit.scan.detection import DetectedPuzzle, detect
from gridwit.scan.glyph_matching import least_likeness
from gridwit.scan.omissions import Omission, with_omissions
from gridwit.scan.progress import with_progress
from gridwit.scan.resolution import signs_of
from gridwit.scan.results import Cell, Question, Scanned, TaughtShape
from gridwit.scan.shapes import groups_of

SECONDS_FOR_A_CODE = 2


def scan(data: bytes, lessons: Sequence[TaughtShape] = ()) -> list[Scanned]:
    """At least one puzzle, or else `PuzzleError`."""
    found = (
        each if isinstance(each, Omission) else resolved(each, lessons) for each in detect(data)
    )
    return list(with_omissions(found))


def resolved(seen: DetectedPuzzle, lessons: Sequence[TaughtShape] = ()) -> Scanned:
    if isinstance(seen.what, Puzzle):
        verdict = solve_within(board_of(seen.what), SECONDS_FOR_A_CODE).verdict
        return Scanned(seen.what, verdict, page=seen.page)
    found = with_progress(seen.what, lessons)
    return replace(found, page=seen.page, backdrop=seen.backdrop)


def questions_about(found: Sequence[Scanned]) -> list[Question]:
    """One for each look of doubted glyph, the commonest first. Digits read apart stay apart."""
    sorts = defaultdict[str, list[tuple[int, Cell]]](list)
    signs = [signs_read(scanned) if scanned.doubts else {} for scanned in found]
    for index, scanned in enumerate(found):
        for doubt in scanned.doubts:
            if doubt.is_about_glyph:
                sign = "" if doubt.is_strange else signs[index].get(doubt.at, ".")
                sorts[sign].append((index, doubt.at))
    groups = [
        tuple(spots[member] for member in group)
        for sign, spots in sorts.items()
        for group in groups_of([found[n].shapes[at] for n, at in spots], least_likeness(not sign))
    ]
    questions = []
    for places in sorted(groups, key=len, reverse=True):
        index, cell = places[0]
        guess = signs[index].get(cell, ".")
        puzzles = (found[n].puzzle for n, _ in places)
        choices = sorted({s for each in puzzles for s in signs_of(each.genre, each.size.width)})
        questions.append(Question(found[index].shapes[cell], guess, "".join(choices), places))
    return questions


def signs_read(found: Scanned) -> Clues:
    return drafting_of(found.puzzle.genre).read(found.puzzle.text).clues
