"""What an answer may and may not change. The glyphs are drawn, and how they are read is staged."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from gridwit.scan.classifier import SIGNS
from gridwit.scan.detection import detect
from gridwit.scan.results import TaughtShape
from gridwit.scan.scanning import questions_about, resolved
from gridwit.scan.shapes import ALIKE, TWINS, likenesses
from helpers.pictures import PUZZLES, board_of, photo_of, saved

SUDOKU = PUZZLES[0]
SIX, EIGHT = SUDOKU.text.index("6"), SUDOKU.text.index("8")


@cache
def photo():
    (seen,) = detect(saved(photo_of(board_of(SUDOKU, 48), seed=1, blur=0.6)))
    return seen


def shape_at(cell):
    return photo().what.shapes[photo().what.cells.tolist().index(cell)]


def staged(readings, shapes=None):
    """The photo, with other chances and shapes for some of its cells."""
    sighting = photo().what
    chances, cells = sighting.chances.copy(), sighting.cells.tolist()
    for cell, shares in readings.items():
        chances[cells.index(cell)] = [shares.get(sign, 0) for sign in SIGNS]
    shapes = [(shapes or {}).get(cell, shape_at(cell)) for cell in cells]
    return photo()._replace(what=replace(sighting, chances=chances, shapes=shapes))


def six_like_an_eight():
    six, eight = (np.frombuffer(shape_at(cell), np.uint8) for cell in (SIX, EIGHT))
    blends = [(six * n + eight * (1 - n)).astype(np.uint8).tobytes() for n in np.linspace(0, 1, 50)]
    alike = likenesses(blends, [shape_at(EIGHT)])[:, 0]
    return blends[np.abs(alike - (ALIKE + TWINS) / 2).argmin()]


def doubted(found):
    return {y * 9 + x for x, y in (doubt.at for doubt in found.doubts)}


def test_a_lesson_about_a_blurred_six_leaves_an_eight_alone():
    seen = staged(
        {SIX: {"6": 0.5, "8": 0.5}, EIGHT: {"8": 0.98, "6": 0.02}}, {SIX: six_like_an_eight()}
    )
    found = resolved(seen, [TaughtShape(six_like_an_eight(), "6")])
    assert (found.puzzle, found.doubts) == (SUDOKU, ())


def test_a_blurred_six_and_a_blurred_eight_are_asked_about_apart():
    unclear = [SIX, EIGHT, SUDOKU.text.index("1")]
    readings = {cell: {SUDOKU.text[cell]: 0.5, "3": 0.3, "5": 0.2} for cell in unclear}
    questions = questions_about([resolved(staged(readings, {SIX: six_like_an_eight()}))])
    assert [len(question.places) for question in questions] == [1, 1, 1]


def test_a_wrong_entry_in_a_dictionary_raises_a_doubt_and_changes_nothing():
    found = resolved(photo(), [TaughtShape(shape_at(EIGHT), "6")])
    assert found.puzzle == SUDOKU
    assert EIGHT in doubted(found)
    assert "your dictionary has it as a 6" in found.doubts[0].why
    assert not resolved(photo(), [TaughtShape(shape_at(EIGHT), "8")]).doubts


def clash():
    """A cell, a wrong digit for it, and the one given that this would clash with."""
    for cell, sign in enumerate(SUDOKU.text):
        for other in range(cell // 9 * 9, cell // 9 * 9 + 9):
            if "." not in (sign, SUDOKU.text[other]) and other != cell:
                misread = staged(
                    {cell: {SUDOKU.text[other]: 1}, other: {SUDOKU.text[other]: 0.99, ".": 0.01}}
                )
                if resolved(misread).verdict == "unique":
                    return cell, SUDOKU.text[other], other
    return pytest.fail("No wrong digit can be mended at another cell.")


def test_a_repair_names_the_cell_that_it_might_be_covering_for():
    cell, wrong, other = clash()
    seen = staged({cell: {wrong: 0.999, SUDOKU.text[cell]: 0.001}, other: {wrong: 0.99, ".": 0.01}})
    assert {cell, other} <= doubted(resolved(seen))


def test_no_repair_undoes_an_answer():
    cell, wrong, other = clash()
    seen = staged({cell: {wrong: 1}, other: {wrong: 0.5, ".": 0.49, "1": 0.01}})
    found = resolved(seen, [TaughtShape(shape_at(other), wrong)])
    assert found.puzzle.text[other] == wrong
    assert found.doubts


def test_a_doubted_eight_does_not_follow_a_six_that_blur_has_made_its_twin():
    twin = shape_at(EIGHT)[:-1] + b"\x01"
    missed = {cell: {".": 1} for cell, sign in enumerate(SUDOKU.text) if sign in "12"}
    seen = staged(missed | {SIX: {"6": 0.9, "5": 0.1}, EIGHT: {"8": 0.98, "?": 0.02}}, {SIX: twin})
    assert [len(question.places) for question in questions_about([resolved(seen)])] == [1, 1]
    assert resolved(seen, [TaughtShape(twin, "6")]).puzzle.text[EIGHT] == "8"
