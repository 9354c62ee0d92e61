"""The word list, and the crosswords that are made from it."""

import re
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest

import gridwit
from gridwit import Level, RequestError
from gridwit.genres import board_of
from gridwit.genres.crossword.filling import are_related
from gridwit.genres.crossword.references import references
from gridwit.genres.crossword.word_list import LENGTHS, words_of
from gridwit.model.clues import Clue, Span, plain_text

WORDS = {word.text: word for length in LENGTHS for word in words_of(length)}
DICTIONARY = Path("/usr/share/dict/american-english")


def test_the_list_is_long_and_has_no_word_twice():
    assert len(WORDS) == sum(len(words_of(length)) for length in LENGTHS) > 5000
    for length in LENGTHS:
        assert all(re.fullmatch(f"[A-Z]{{{length}}}", word.text) for word in words_of(length))
    assert {word.rarity for word in WORDS.values()} == {1, 2, 3}


def test_clues_are_short_and_never_hold_their_answer():
    def is_fair(answer, clue):
        said = re.findall("[A-Z]+", clue.upper())
        return (
            len(clue) <= 60
            and answer not in said
            and not any(len(answer) > 4 and answer in w for w in said)
        )

    clues = [(w.text, clue) for w in WORDS.values() for clue in (w.plain, w.harder or w.plain)]
    assert [each for each in clues if not (each[1] and is_fair(*each))] == []


@pytest.mark.skipif(not DICTIONARY.exists(), reason="This needs Debian's wamerican.")
def test_every_word_is_in_a_dictionary():
    assert WORDS.keys() - set(DICTIONARY.read_text("utf-8").upper().split()) == set()


def answers_and_clues(level, size, seed):
    board = board_of(gridwit.generate("crossword", level=level, size=size, seed=seed).puzzle)
    return board, {
        "".join(map(board.answers.get, c.cells)): plain_text(c.text) for c in board.clues
    }


@pytest.mark.parametrize("size", [5, 7, 9, 11, 13, 15])
def test_a_grid_is_symmetric_and_well_crossed(size):
    board, clued = answers_and_clues(Level.MEDIUM, size, 1)
    assert {(size - 1 - x, size - 1 - y) for x, y in board.answers} == board.answers.keys()
    uses = Counter(at for clue in board.clues for at in clue.cells)
    for clue in board.clues:
        assert sum(uses[at] == 2 for at in clue.cells) >= max(2, len(clue.cells) // 2)
    assert len(clued) == len(board.clues)
    assert all(clue in WORDS[answer][2:] for answer, clue in clued.items())


def test_levels_rise_in_rarity_and_in_harder_clues():
    rarities, shares = [], []
    for level in Level:
        clued = [
            each for seed in range(12) for each in answers_and_clues(level, 9, seed)[1].items()
        ]
        rarities.append(fmean(WORDS[answer].rarity for answer, _ in clued))
        shares.append(fmean(WORDS[answer].harder == clue for answer, clue in clued))
    assert rarities[0] < rarities[1] < rarities[2] < min(rarities[3:])
    assert shares == sorted(shares)
    assert shares[1] == 0 < 0.6 < shares[-1]


def test_forms_of_one_word_are_related():
    assert are_related("BAKING", "BAKES")
    assert not are_related("BAKES", "CAKES")


@pytest.mark.parametrize("size", ["8x8", "9x13"])
def test_other_shapes_are_refused(size):
    with pytest.raises(RequestError, match="square, with an odd side"):
        gridwit.generate("crossword", size=size)


@pytest.mark.parametrize("ask", [gridwit.solve, gridwit.grade, gridwit.explain, gridwit.hint])
def test_it_has_no_logic(ask):
    with pytest.raises(RequestError, match="A crossword has no logic"):
        ask(gridwit.generate("crossword", size=5, seed=1).puzzle)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Theme of 1- and 5-Across, and 1 down", [1, 2, 3]),
        ("See 5", [2]),
        ("Like 1D or the starred clue", [3, 2]),
        ("Year 1 or 5, in 3-D", []),
    ],
)
def test_references(text, named):
    listed = [("Down", "9", text), ("Across", "1", ""), ("Across", "5", "*Hi"), ("Down", "1", "")]
    assert references([Clue(way, n, (), (Span(words),)) for way, n, words in listed])[0] == named
