"""Every format gives the same puzzles, however its file was saved."""

import pytest

import gridwit
from helpers.samples import GENRE_OF, SAMPLES

FULL_WIDTH = {code: code + 0xFEE0 for code in map(ord, "0123456789.")} | {ord(" "): "\xa0"}
SAVINGS = {
    "clean": lambda text: f"{text}\n".encode(),
    "no last line end": lambda text: text.encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "unicode text": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian, unmarked": lambda text: f"Set 1\n{text}".encode(
        "utf-16-be" if text.isascii() else "utf-16"
    ),
    "latin-1 title": lambda text: f"Rätsel für heute\n\n{text}".encode(
        "latin-1" if text.isascii() else "utf-8"
    ),
    "empty lines round it": lambda text: f"\n \n{text}\n\n\n\x1a".encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "indented": lambda text: ("    " + text.replace("\n", "\n    ")).encode(),
    "line ends doubled": lambda text: text.replace("\n", "\r\r\n").encode(),
    "copied in colour": lambda text: f"\x1b[1m{text}\x1b[0m".encode(),
    "full width": lambda text: text.translate(FULL_WIDTH).encode(),
}
STRICT = ("opensudoku", "page", "json")
"""Their own specifications say what a space and a digit are."""


def puzzles_in(data):
    return [(found.puzzle.genre, found.puzzle.text) for found in gridwit.read_all(data)]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_gives_its_puzzles_however_it_is_saved(name):
    text, puzzles = SAMPLES[name]
    for how, saved in SAVINGS.items():
        if how not in ("full width", "copied in colour") or not name.startswith(STRICT):
            assert puzzles_in(saved(text)) == [(GENRE_OF[each], each) for each in puzzles], how


def test_one_input_may_hold_every_format():
    names = [name for name in SAMPLES if not name.startswith("page")]
    text = "\n\n# Next\n".join(SAMPLES[name][0] for name in names)
    expected = [puzzle for name in names for puzzle in SAMPLES[name][1]]
    assert [text for _, text in puzzles_in(text)] == expected


def test_a_file_and_its_bytes_and_its_text_read_alike(tmp_path):
    text = SAMPLES["typed"][0]
    (tmp_path / "any name").write_text(text)
    assert puzzles_in(tmp_path / "any name") == puzzles_in(text.encode()) == puzzles_in(text)
    assert [found.title for found in gridwit.read_all(text)] == ["14/06/2024", "Hashi no. 2"]
