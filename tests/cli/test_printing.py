"""`gridwit print`, run in this process."""

import json

import pypdfium2
import pytest

import gridwit
from gridwit.cli.inputs import entries_of
from gridwit.cli.printing import read
from gridwit.genres import taught_names
from helpers.commands import invoke

PUZZLE = "3x2t0:3a21b"


def run(*arguments):
    return invoke("print", *arguments)


@pytest.mark.parametrize(
    ("name", "start"), [("a.pdf", b"%PDF"), ("a.SVG", b"<svg"), ("a.png", b"\x89PNG")]
)
def test_the_extension_picks_the_format(tmp_path, name, start):
    done = run(PUZZLE, "-o", tmp_path / name)
    assert (done.exit_code, done.stderr) == (0, "")
    assert [path.read_bytes()[:4] for path in tmp_path.iterdir()] == [start]


def test_flags_shape_the_booklet(tmp_path):
    flags = ["--paper", "Letter", "--per-page", 1, "--no-solutions", "--title", "Two"]
    done = run(PUZZLE, PUZZLE, "-o", tmp_path / "a.pdf", *flags)
    assert done.stdout.endswith("2 puzzles on 2 pages.\n")
    first = pypdfium2.PdfDocument(tmp_path / "a.pdf")[0]
    assert (first.get_size(), first.get_textpage().get_text_bounded()[:3]) == ((612, 792), "Two")


def test_an_unreadable_puzzle_is_reported_in_its_place_and_the_rest_are_printed(tmp_path):
    row = json.dumps({"id": "last", "puzzle": PUZZLE})
    done = run(PUZZLE, "2x2:1", row, "-o", tmp_path / "a.pdf", "--json")
    first, damaged, last = map(json.loads, done.stdout.splitlines())
    assert (done.exit_code, first["number"], list(damaged)) == (1, 1, ["error"])
    assert (last["id"], last["number"], last["verdict"]) == ("last", 2, "unique")
    assert (tmp_path / "a.pdf").exists()


@pytest.mark.parametrize("inputs", [["nonsense"], [PUZZLE] * 13])
def test_a_refusal_leaves_the_old_file(tmp_path, inputs):
    (tmp_path / "a.png").write_text("old")
    assert run(*inputs, "-o", tmp_path / "a.png").exit_code == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_path_that_cannot_be_written_is_named_and_nothing_is_left(tmp_path):
    (tmp_path / "a.pdf").mkdir()
    done = run(PUZZLE, "-o", tmp_path / "a.pdf")
    assert (done.exit_code, "a.pdf cannot be written" in done.stderr) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["a.pdf"]


def test_another_extension_is_a_wrong_call(tmp_path):
    assert run(PUZZLE, "-o", tmp_path / "a.jpg").exit_code == 2


@pytest.mark.parametrize("genre", taught_names())
def test_the_link_in_a_code_reads_back_as_its_puzzle(genre):
    puzzle = gridwit.generate(genre, level="easy", seed=1).puzzle
    link = read(next(entries_of([puzzle.text], genre)), genre, False).draft.link
    assert (link.startswith("https://"), gridwit.read(link)) == (True, puzzle)
