"""The counting solver, against a plain backtracker."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.sudoku.layout import CLASSIC
from gridwit.genres.sudoku.solver import SolutionCounter, solutions_of, solve_lines

GRID = "865497213943251876712683594634812759589734162127569348291376485378945621456128937"
EVIL = "......2..9.3.5..7....68..94.....2..9.8.7.4.6.1..5.....29..76....7..4.6.1..6......"


def backtrack(text):
    if any(text[cell] == text[peer] != "." for cell in range(81) for peer in CLASSIC.peers[cell]):
        return
    yield from completions(list(text))


def completions(cells):
    options = {
        cell: set("123456789").difference(cells[peer] for peer in CLASSIC.peers[cell])
        for cell in range(81)
        if cells[cell] == "."
    }
    if not options:
        yield "".join(cells)
        return
    cell = min(options, key=lambda cell: len(options[cell]))
    for digit in sorted(options[cell]):
        yield from completions([*cells[:cell], digit, *cells[cell + 1 :]])


def solves(solution, text):
    is_valid = all(
        {solution[cell] for cell in group} == set("123456789") for group in CLASSIC.groups
    )
    return is_valid and all(
        given in (".", digit) for given, digit in zip(text, solution, strict=True)
    )


def thinned(seed):
    """The grid with about half its digits, of which one is sometimes changed."""
    chance = SeededRandom(seed)
    cells = [digit if chance.below(100) < 48 else "." for digit in GRID]
    if chance.below(3) == 0:
        cells[chance.below(81)] = str(chance.between(1, 9))
    return "".join(cells)


def test_it_counts_as_a_backtracker_does():
    counts = set()
    for text in (thinned(str(seed)) for seed in range(80)):
        solutions = solutions_of(text)
        assert len(set(solutions)) == len(solutions) == len(list(islice(backtrack(text), 2)))
        assert all(solves(solution, text) for solution in solutions)
        counts.add(len(solutions))
    assert counts == {0, 1, 2}


def test_lines_are_solved_as_single_puzzles_are():
    texts = [thinned(f"line {seed}") for seed in range(30)]
    counts, firsts = solve_lines("".join(f"{text}\n" for text in texts).encode())
    for number, solutions in enumerate(map(solutions_of, texts)):
        assert counts[number] == len(solutions)
        assert [firsts[81 * number :][:81].decode()][: counts[number]] == solutions[:1]


def test_it_guesses_its_way_through_an_evil_puzzle():
    assert solutions_of(EVIL) == [GRID]


def test_a_full_grid_is_its_own_solution():
    assert solutions_of(GRID) == [GRID]


@pytest.mark.parametrize("text", ["." * 81, "123456789" + "." * 72])
def test_a_sparse_grid_has_several(text):
    first, second = solutions_of(text)
    assert first != second
    assert solves(first, text)
    assert solves(second, text)


@pytest.mark.parametrize("other", [8, 10, 72], ids=["row", "block", "column"])
def test_givens_that_clash_have_none(other):
    assert solutions_of("".join("7" if cell in (0, other) else "." for cell in range(81))) == []


def test_a_contradiction_in_a_corner_of_a_sparse_grid_is_found_by_probing():
    # The 1, 2 and 3 of the bottom middle block have only r8c5 and r9c5 between them.
    rows = [
        ".....1...",
        "...2.3...",
        ".........",
        "...1.....",
        "...3.2...",
        ".........",
        "12.....3.",
        ".........",
        ".........",
    ]
    counter = SolutionCounter()
    assert counter.solutions_of("".join(rows)) == []
    assert counter.guesses < 3000


def test_any_other_character_is_a_blank():
    assert solutions_of("0é" + GRID[2:]) == [GRID]


def test_a_wrong_length_is_refused():
    with pytest.raises(ValueError, match="81 cells, not 80"):
        solutions_of(GRID[1:])


def test_threads_do_not_disturb_each_other():
    texts = [thinned(f"thread {seed}") for seed in range(40)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solutions_of, texts)) == [solutions_of(text) for text in texts]


@pytest.mark.parametrize("before", [0, 2])
def test_guesses_that_are_explored_side_by_side_give_the_same_answers(before):
    one_by_one, side_by_side, counts = SolutionCounter(), SolutionCounter(), set()
    one_by_one.guesses_before_lanes, side_by_side.guesses_before_lanes = 10**9, before
    wrong = [EVIL.replace(".", digit, 1) for digit in "1457"]
    for text in (EVIL, EVIL.replace("9", ".", 1), *wrong, *map(thinned, "abcdef")):
        solutions = one_by_one.solutions_of(text)
        assert side_by_side.solutions_of(text) == solutions
        counts.add(len(solutions))
    assert counts == {0, 1, 2}
