"""A Nonogram's lines and clauses, against plain enumeration."""

import random
from itertools import product

import pytest

import gridwit
from gridwit.engine import sat
from gridwit.genres.nonogram.board import NonogramBoard, clues_of_picture, runs_in
from gridwit.genres.nonogram.finder import ARRANGEMENTS, Finder
from gridwit.genres.nonogram.judge import judge
from gridwit.genres.nonogram.line import EMPTY, FILLED, OPEN, Line
from gridwit.genres.nonogram.techniques import WAYS
from gridwit.model.errors import PuzzleError
from gridwit.model.judgement import Flag
from gridwit.reasoning.technique_solver import TechniqueSolver

MASKS = {"#": FILLED, "x": EMPTY, ".": OPEN}


def found(way, runs, masks):
    """The line after every use of one way, or None if that finds it impossible."""
    line = Line(len(masks))
    finder = Finder(line, len(masks))
    line.write(runs, masks)
    return [m & finder.proved_at(n) for n, m in enumerate(masks)] if finder.find(way) else None


@pytest.mark.parametrize(
    ("name", "runs", "before", "after"),
    [
        ("finished line", [2, 1], ".##..#.", "x##xx#x"),
        ("overlap", [5], "........", "...##..."),
        ("overlap", [3, 1], ".....", "###x#"),
        ("edge", [4, 1], ".#........", ".###......"),
        ("finished run", [1, 2, 1], "....##.....", "...x##x...."),
        ("small gap", [3, 3], "..x.........", "xxx........."),
        ("out of reach", [3], "....#....", "xx..#..xx"),
        ("splitting", [2, 2, 1], "...#.#......", "...#x#......"),
        ("joining", [1, 5], "....#.#...", "....###..."),
        ("off a cross", [3, 3], "....x.#.......", "....x.##......"),
    ],
)
def test_what_a_technique_finds(name, runs, before, after):
    assert found(WAYS[name], runs, [MASKS[s] for s in before]) == [MASKS[s] for s in after]


def test_every_way_is_sound_and_arrangements_are_complete():
    rng = random.Random(1)
    for _ in range(400):
        length = rng.randint(1, 9)
        runs = runs_in([rng.random() < 0.55 for _ in range(length)])
        masks = rng.choices([OPEN, FILLED, EMPTY], [5, 2, 1], k=length)
        choices = ([one for one in (EMPTY, FILLED) if one & mask] for mask in masks)
        fits = [each for each in product(*choices) if runs_in(m == FILLED for m in each) == runs]
        truth = [sum(set(column)) for column in zip(*fits, strict=True)]
        assert found(ARRANGEMENTS, runs, masks) == (truth or None)
        for way in WAYS.values() if fits else ():
            assert all(t & ~m == 0 for t, m in zip(truth, found(way, runs, masks), strict=True))


def test_the_clauses_have_the_solutions_that_search_finds():
    rng, verdicts = random.Random(2), set()
    for _ in range(40):
        text = clues_of_picture([rng.random() < 0.35 for _ in range(42)], 7)
        board, solutions = NonogramBoard(text), []
        network = TechniqueSolver(board, is_unique=False).network
        assert sat.find_more(network, solutions, lambda: False)
        assert {clues_of_picture(each, 7) for each in solutions} == {text}
        verdicts.add(verdict := gridwit.solve(board.puzzle).verdict)
        assert len(solutions) == (1 if verdict == "unique" else 2)
    assert verdicts == {"unique", "multiple"}


@pytest.mark.parametrize(
    ("text", "words"), [("9/1:1/1", "row 1 need 9 cells"), ("2/1:1/1", "add up to 3")]
)
def test_clues_that_cannot_hold_are_read_and_named(text, words):
    answer = gridwit.solve(NonogramBoard(text).puzzle)
    assert (answer.verdict, words in answer.clash) == ("none", True)


@pytest.mark.parametrize("text", ["1/1", "1/a:1/1", "1:1:1", "1.1.1:1/1", "1/" * 100 + "1:1"])
def test_damage_is_refused(text):
    with pytest.raises(PuzzleError):
        NonogramBoard(text)


def test_numbers_fade_from_the_ends_and_crosses_are_not_needed_to_win():
    board = NonogramBoard("#.##.#/######".replace("#", "x"))
    half = judge(board, [MASKS[s] for s in "#x#...######"], {})
    assert [at for at in half.flags[Flag.DONE] if at[1] == 0] == [(-3, 0)]
    assert (half.is_won, half.faults) == (False, [])
    assert judge(board, [MASKS[s] for s in "#.##.#######"], {}).is_won
    assert "too long" in judge(board, [MASKS[s] for s in "..###......."], {}).faults[0].text
