"""Whatever is written reads back the same, and no input raises an error but our own."""

from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridwit
from gridwit import Found, Mark, Puzzle, Size
from gridwit.formats.writing import FORMATS
from gridwit.genres import board_of
from gridwit.genres.nonogram.board import clues_of_picture
from gridwit.model.marks import values_in
from helpers.samples import SAMPLES

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=40)
CLUES = {
    "sudoku": "123456789",
    "slitherlink": "01234",
    "bridges": "12345678",
    "net": "123456789abcdef",
    "nonogram": "x",
}
SIDES = st.one_of(st.integers(1, 10), st.sampled_from([9, 27, 45, 81, 100]))


@st.composite
def games(draw, genres):
    genre, random = (
        draw(st.sampled_from([name for name in genres if name in CLUES])),
        draw(st.randoms(use_true_random=True)),
    )
    size = Size(9, 9) if genre == "sudoku" else Size(draw(SIDES), draw(st.integers(1, 10)))
    size = size if draw(st.booleans()) else Size(size.height, size.width)
    share = 1 if genre == "net" else draw(st.sampled_from([0.02, 0.3, 0.9]))
    cells = [
        random.choice(CLUES[genre]) if random.random() < share else "."
        for _ in range(size[0] * size[1])
    ]
    cells[random.randrange(len(cells))] = "1"
    if genre == "net":
        tiles = (cell + random.choice(["", "", "v", "h", "vh"]) for cell in cells)
        text = f"{size}{random.choice(['', 'w'])}:{''.join(tiles)}"
    elif genre == "nonogram":
        text = clues_of_picture([cell != "." for cell in cells], size.width)
    else:
        rows = ("".join(cells[n : n + size.width]) for n in range(0, len(cells), size.width))
        text = ("" if genre == "sudoku" else "/").join(rows)
    board = board_of(Puzzle(genre, text, size))
    marks = [
        Mark(place, random.choice(values_in(mask & board.legal(index))))
        for index, (place, mask) in enumerate(zip(board.places, board.opening(), strict=True))
        if mask.bit_count() > 1 and random.random() < 0.3
    ]
    return Found(board.puzzle, tuple(marks))


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "ipuz"])
@SEEDED
@given(data=st.data())
def test_a_collection_comes_back_as_it_was_written(name, data):
    form = FORMATS[name]
    written = data.draw(st.lists(games(form.genres), min_size=1, max_size=3))
    genre = "sudoku" if name == "csv" else None
    read = list(gridwit.read_all(gridwit.convert(written, name), genre))
    assert [each.puzzle for each in read] == [each.puzzle for each in written]
    if form.keeps_progress:
        assert [set(each.marks) for each in read] == [set(each.marks) for each in written]


@cache
def other_kinds():
    kinds = [{"size": side} for side in (4, 6, 8, 12)]
    kinds += [
        {"size": side, name: True} for side in (6, 9) for name in ("jigsaw", "diagonals", "killer")
    ]
    made = [gridwit.generate("sudoku", level="gentle", seed=1, **kind) for kind in kinds]
    made += [gridwit.generate(name, seed=1) for name in ("crossword", "net", "nonogram", "bridges")]
    return [each.puzzle for each in made]


@pytest.mark.parametrize("name", ["text", "jsonl", "puzzlink", "pzprv3"])
def test_any_two_kinds_of_puzzle_come_back_in_either_order(name):
    held = [puzzle for puzzle in other_kinds() if FORMATS[name].holds(board_of(puzzle))]
    for pair in map(list, product(held, repeat=2)):
        assert [each.puzzle for each in gridwit.read_all(gridwit.convert(pair, name))] == pair


@settings(SEEDED, max_examples=400)
@given(st.sampled_from(list(SAMPLES)), st.randoms(use_true_random=True), st.text(max_size=3))
def test_a_damaged_sample_is_read_or_refused(name, random, insertion):
    text, outcomes = SAMPLES[name][0], []
    start = random.randrange(len(text))
    damaged = text[:start] + insertion + text[start + random.choice([0, 1, 9, 999]) :]
    outcomes += gridwit.read_all(damaged, on_error=outcomes.append)
    assert outcomes


def test_a_format_that_cannot_hold_a_genre_names_those_that_can():
    with pytest.raises(gridwit.RequestError, match="cannot hold Net; text, tatham"):
        gridwit.convert("2x1:14", "puzzlink")
