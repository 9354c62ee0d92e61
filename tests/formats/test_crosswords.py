"""Crossword files, as programs really write them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridwit
from gridwit.formats.crosswords.markup import markup_of, rich_text
from gridwit.formats.entries import entries_in_bytes
from gridwit.formats.writing import write
from gridwit.model.clues import Span, plain_text
from gridwit.model.errors import PuzzleError
from helpers.crosswords import ACROSS, DOWN, FILES, GRID, JPZ, ipuz_file, puz_file, zipped


def read(data):
    (entry,) = entries_in_bytes(data)
    return entry.read()


def assert_survives(reading):
    for name in ("ipuz", "jsonl"):
        again = read(write([reading], name).encode())
        assert (again.puzzle, again.notes) == (reading.puzzle, reading.notes)


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file_gives_the_same_crossword(name):
    reading = read(FILES[name])
    row = reading.to_json()
    assert (row["title"], row["grid"], row["across"], row["down"]) == ("Farm", GRID, ACROSS, DOWN)
    assert reading.puzzle == read(FILES["ipuz"]).puzzle
    assert reading.board.crossword.cells[0, 0].is_circled
    assert_survives(reading)


def test_saved_progress_comes_along():
    def fill(file):
        file.fill = "CX--.E---"
        file.rebus().set_rebus_fill(5, "EA")

    written = [["C", "X", ""], ["", None, "EA"], ["", "", ""]]
    state = JPZ.replace('"C"', '"C" solve-state="C"').replace('"A"', '"A" solve-state="x"')
    for data in (
        puz_file(change=fill),
        ipuz_file(saved=[["C", "X", 0], ["", "#", {"value": "EA"}], [0, None, " "]]),
        state.replace('"EA"', '"EA" solve-state="EA"').encode(),
    ):
        assert read(data).to_json()["written"] == written
        assert_survives(read(data))


def test_bars_voids_givens_and_odd_numbers_are_kept():
    reading = read(
        ipuz_file(
            styles={"wall": {"barred": "L", "color": "ff0000"}},
            puzzle=[
                ["A", {"cell": 0, "value": "A"}, {"cell": 7, "style": "wall"}],
                [0, None, 0],
                [9, 0, 0],
            ],
            clues={
                "Across:Level": [
                    ["A", "Short"],
                    {"number": 9, "clue": "Long", "enumeration": "1,2"},
                ],
                "Diagonal": [{"label": "*", "clue": "Slant", "cells": [[1, 1], [3, 3]]}, "Nowhere"],
            },
        )
    )
    board = reading.board
    assert [(clue.way, clue.number, clue.cells) for clue in board.clues] == [
        ("Across", "A", ((0, 0), (1, 0))),
        ("Across", "9", ((0, 2), (1, 2), (2, 2))),
        ("Diagonal", "*", ((0, 0), (2, 2))),
    ]
    assert reading.to_json()["across"]["9"] == "Long (1,2)"
    assert (board.givens, (1, 1) in board.crossword.cells) == ({(1, 0): "A"}, False)
    assert "Nowhere" in plain_text(board.crossword.notes)
    assert_survives(reading)


def test_a_zip_gives_all_its_crosswords():
    entries = entries_in_bytes(zipped(JPZ, "Read me", puz_file()))
    assert [entry.read().title for entry in entries] == ["Farm", "Farm"]


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("Pet (var.)", "Pet (var.) (1,2)"),
        ("Pet (1,2)", "Pet (1,2)"),
        ("Tag like <b> or <i>", "Tag like <b> or <i> (1,2)"),
    ],
)
def test_a_clue_keeps_its_words_and_gets_its_lengths_once(clue, words):
    across = [{"number": 1, "clue": clue, "enumeration": "1,2"}]
    assert read(ipuz_file(clues={"Across": across})).board.to_json({})["across"] == {"1": words}


def test_a_locked_or_missing_solution_is_no_solution():
    def lock(file):
        file.solution, file.solution_state = "ZQXJ.KVBP", 4

    def blank(file):
        file.solution = "XXXX.XXXX"

    contest = ipuz_file(solution=[list("???"), list("?#?"), list("???")])
    files = puz_file(change=lock), puz_file(change=blank), ipuz_file(solution=None), contest
    for data, word in zip(files, ("locked", *["without"] * 3), strict=True):
        reading = read(data)
        assert reading.board.solution is None
        assert word in reading.board.unchecked
        assert_survives(reading)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (puz_file()[:70], "cut short"),
        (puz_file().replace(b"purrs", b"barks"), "checksum"),
        (puz_file(change=lambda file: file.clues.pop()), "3 clues for 4 answers"),
        (ipuz_file()[:200], "JSON is broken"),
        (ipuz_file(kind=["http://ipuz.org/wordsearch#1"]), "'wordsearch', not a crossword"),
        (ipuz_file(dimensions={"width": 4, "height": 3}), "not a grid of 4x3"),
        (ipuz_file(dimensions={"width": 999, "height": 3}), "1 to 50 cells"),
        (ipuz_file(clues={}), "no clues"),
        (ipuz_file(clues={"Across": [[1, "long " * 300]]}), "limit of 1,000"),
        (JPZ[:600].encode(), "broken or cut short"),
        (JPZ.replace('x="1-3" y="1"', 'x="1-9" y="1"').encode(), "outside"),
        (JPZ.replace('x="1-3" y="1"', 'x="1-3" y="2"').encode(), "over a block"),
        (JPZ.replace("<rect", '<!ENTITY a "b"><rect').encode(), "entities"),
        (zipped(JPZ + " " * 50_000_000), "limit of 4 MB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_broken_file_gets_its_cause(data, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(data)


def test_only_listed_formatting_is_formatting():
    spans = rich_text(
        '<em>A <b>b</b></em><span class="x"> <script>c</script></span> <img src=d> a<b'
    )
    assert spans == (
        Span("A ", ("i",)),
        Span("b", ("b", "i")),
        Span(" <script>c</script> <img src=d> a<b"),
    )
    assert rich_text(markup_of(spans)) == spans


def test_several_in_one_file_and_printed_rows_are_read_back():
    made = [gridwit.generate("crossword", size=5, seed=seed) for seed in (1, 2)]
    puzzles = [each.puzzle for each in made]
    rows = "\n".join(json.dumps(each.to_json()) for each in made)
    for text in (gridwit.convert(puzzles, "ipuz"), gridwit.convert(puzzles), rows):
        assert [found.puzzle for found in gridwit.read_all(text)] == puzzles


@settings(max_examples=300)
@given(
    st.sampled_from(sorted(FILES)), st.integers(0, 2000), st.integers(0, 9), st.binary(max_size=3)
)
def test_damage_gives_a_crossword_or_a_cause(name, start, length, junk):
    data = FILES[name]
    start %= len(data)
    for entry in entries_in_bytes(data[:start] + junk + data[start + length :]):
        try:
            reading = entry.read()
        except PuzzleError as error:
            assert str(error).endswith(".")
        else:
            assert read(write([reading], "jsonl").encode()).puzzle == reading.puzzle
