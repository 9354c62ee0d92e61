import pytest

import gridwit
from gridwit import PuzzleError

SOLO = "4b9b2a1b6_5b7e3a1a8b8d1d9c4d7d3b9a8a4e1b7_9b8a4b5b6"

READ = [
    ("3x2t0:3a21b", "slitherlink", "3.2/1.."),
    ("3x2t0de:3a21b", "slitherlink", "3.2/1.."),
    ("3x3m2:1a3e2", "bridges", "1.3/.../..2"),
    ("3x3i30e10m2d0:1a3e2", "bridges", "1.3/.../..2"),
    ("3x3w:42CC5EvE41hv", "net", "3x3w:42cc5eve41vh"),
    ("2x2b0.5a:2946", "net", "2x2:2946"),
    ("3x3m2db:5zzzb", "sudoku", "5" + "." * 80),
    ("9" + "0" * 80, "sudoku", "9" + "." * 80),
    ("\N{FULLWIDTH DIGIT THREE}.0/...\xa0", "slitherlink", "3.0/..."),
    ("205/000", "bridges", "2.5/..."),
    ('{"genre": "Bridges", "puzzle": "1.1", "more": 1}', "bridges", "1.1"),
]

REFUSED = [
    ("", "empty"),
    ("3.2/1..", "--genre"),
    ("3.0/1.", "Row 2 has 2 cells"),
    ("3.0/1?.", "Row 2, column 2"),
    ("3.0/1..\n2x1:14", "more than one"),
    ("." * 80, "has 80"),
    ("0." * 51 + "/" + "0." * 51, "102x2"),
    ("." * 50_000, "too long"),
    ("\ud800", "no puzzle"),
    ("3x2t0:3a21", "describes 4"),
    ("3x2t0:3a71b", "Row 1, column 3"),
    ("2x2:1230", "Tile 4"),
    ("2x2:123", "has 3"),
    ("0x5:", "no cells"),
    ("99999999999x9t0:a", "past the limit"),
    (f"3x3:{SOLO[:-1]}", "describes 80"),
    ("5x5t1:0_2c22a", "another tiling"),
    ("3x3m3:1a3e2", "other rules"),
    ("3x3m2L:1a3e2", "other rules"),
    ("7x7t0#12345", "seed"),
    ('{"puzzle": ', "broken at character 11"),
    ('{"puzzle": 5}', "field 'puzzle'"),
    ('{"a": ' + "[" * 100_000, "nested too deeply"),
]


@pytest.mark.parametrize(("text", "genre", "spelling"), READ, ids=range(len(READ)))
def test_a_text_is_read_into_its_canonical_spelling(text, genre, spelling):
    puzzle = gridwit.read(text)
    assert (puzzle.genre, puzzle.text) == (genre, spelling)


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_bad_input_gets_one_short_sentence_with_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause) as caught:
        gridwit.read(text)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 140


def test_a_game_id_of_another_genre_than_the_one_named_is_refused():
    with pytest.raises(PuzzleError, match="slitherlink puzzle, not net"):
        gridwit.read("3x2t0:3a21b", "net")
