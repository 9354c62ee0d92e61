import pytest

import gridwit
from gridwit import Level, RequestError
from gridwit.genres import board_of, genre_named, taught_names
from gridwit.reasoning.technique_solver import TechniqueSolver
from helpers.brute_force import solutions_of
from helpers.modes import scaled

SIZES = {"sudoku": "9x9", "slitherlink": "5x5", "bridges": "7x7", "net": "6x6", "nonogram": "10x10"}
PINNED = {
    ("sudoku", "easy"): (
        "6..1.3752.3.9.51..1.24.68..51..3....3..692..7....5..64..35.76.8..12.9.3.2653.8..1"
    ),
    ("sudoku", "evil"): (
        "..5..7........69...96.5.1..3......876...4...918......2..8.9.46...26........4..8.."
    ),
    ("slitherlink", "easy"): "3.33./3..1./..3../.3..1/.31.3",
    ("slitherlink", "evil"): "31..3/..32./3...1/.22../3..22",
    ("bridges", "easy"): ".2..5.3/......./3...4.2/......./1.1..../......./2.4.4.3",
    ("bridges", "evil"): "2.5.4.2/......./4.7.4../......./4.6...1/......./3.4.4.2",
    ("net", "easy"): "6x6:1566e8833b329d47c2512d74e7be76216a88",
    ("net", "evil"): "6x6:291921ceae352e51b746edd535e4254ad416",
}


def is_finished_by(puzzle, rank):
    genre = genre_named(puzzle.genre)
    without = genre.logic.by_name.keys() - genre.logic.names_up_to(rank)
    network = TechniqueSolver(board_of(puzzle), is_unique=True, without=without).network
    return network.propagate() and network.is_settled()


@pytest.mark.parametrize(("genre", "level"), PINNED)
def test_a_seed_gives_the_same_puzzle_compiled_or_interpreted(genre, level):
    made = gridwit.generate(genre, level=level, size=SIZES[genre], seed=1)
    assert made.puzzle.text == PINNED[genre, level]


def test_no_row_of_a_sudoku_is_given_whole():
    for seed in range(scaled(20)):
        text = gridwit.generate("sudoku", level="gentle", seed=seed).puzzle.text
        assert all("." in text[start : start + 9] for start in range(0, 81, 9))


@pytest.mark.parametrize("genre", taught_names())
def test_each_level_needs_its_own_techniques_and_rates_above_the_last(genre):
    for seed in range(1, scaled(4) + 1):
        made = [gridwit.generate(genre, level=aim, size=SIZES[genre], seed=seed) for aim in Level]
        for level, each in zip(Level, made, strict=True):
            grade = gridwit.grade(each.puzzle)
            assert (each.level, grade.level, grade.rating) == (level, level, each.rating)
            assert grade.hardest != "search"
            assert not is_finished_by(each.puzzle, level.rank - 1)
            assert level is Level.EVIL or is_finished_by(each.puzzle, level.rank)
        assert made == sorted(made, key=lambda each: each.rating)


@pytest.mark.parametrize(
    ("genre", "size", "options"),
    [
        ("slitherlink", "4x3", {}),
        ("bridges", "7x6", {}),
        ("net", "5x4", {"walls": True}),
        ("net", "4x4", {"wrap": True}),
        ("net", "3x3", {"wrap": True, "walls": True}),
    ],
)
def test_brute_force_finds_just_the_solution_that_was_promised(genre, size, options):
    for seed in range(scaled(15)):
        made = gridwit.generate(genre, size=size, seed=seed, **options)
        assert solutions_of(genre, made.puzzle.text) == {made.solution}
        assert gridwit.read(made.puzzle.text, genre) == made.puzzle


@pytest.mark.parametrize("genre", taught_names())
def test_other_seeds_and_no_seed_give_other_puzzles(genre):
    made = {gridwit.generate(genre, level="gentle", seed=s).puzzle for s in (1, 2, None, None)}
    assert len(made) == 4


@pytest.mark.parametrize(
    ("genre", "wish", "complaint"),
    [
        ("bridges", {"level": "evil", "size": "3x3"}, "No evil 3x3 Bridges"),
        ("sudoku", {"size": "20x20"}, "to 16x16"),
        ("net", {"size": (2, 5)}, "not at 2x5"),
        ("slitherlink", {"size": "101x5"}, "not at 101x5"),
        ("net", {"size": "big"}, "WIDTHxHEIGHT"),
        ("net", {"level": "brutal"}, "no level 'brutal'"),
        ("net", {"loops": True}, "no option 'loops'"),
        ("chess", {}, "no genre 'chess'"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused(genre, wish, complaint):
    with pytest.raises(RequestError, match=complaint):
        gridwit.generate(genre, seed=1, **wish)


def test_with_no_level_a_tiny_board_gets_one_that_it_reaches():
    assert gridwit.generate("bridges", size="3x3", seed=1).level.rank < Level.MEDIUM.rank


def test_sudoku_givens_are_symmetric_by_default():
    blanks = [sign == "." for sign in gridwit.generate("sudoku", seed=1).puzzle.text]
    assert blanks == blanks[::-1]
