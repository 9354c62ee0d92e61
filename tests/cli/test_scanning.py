import json
import signal
import subprocess
import sys
from functools import cache
from multiprocessing import active_children

import pytest

import gridwit
from gridwit import PuzzleError
from gridwit.cli.glyph_file import GlyphFile
from gridwit.cli.scanner import Scanner
from gridwit.scan.detection import detect
from gridwit.scan.results import TaughtShape
from gridwit.scan.scanning import questions_about, resolved
from helpers.commands import invoke, run
from helpers.pictures import INVENTED, PUZZLES, picture_of

SUDOKU = PUZZLES[0]


@pytest.fixture
def picture(tmp_path):
    (tmp_path / "shot.png").write_bytes(picture_of(SUDOKU))
    return tmp_path / "shot.png"


def rows(*arguments, **options):
    status, output, _ = run(*arguments, "--json", **options)
    return status, [json.loads(line) for line in output.splitlines()]


def test_each_file_has_its_rows_and_a_bad_one_stops_nothing(picture, tmp_path):
    (tmp_path / "cut.png").write_bytes(picture.read_bytes()[:500])
    names = [str(tmp_path / "cut.png"), str(tmp_path / "gone.png"), str(picture)]
    status, (cut, gone, good) = rows("scan", *names, "--data", tmp_path)
    assert (status, [row["file"] for row in (cut, gone, good)]) == (1, names)
    assert "cut short" in cut["error"]
    assert "cannot be read" in gone["error"]
    assert (good["puzzle"], good["doubts"]) == (SUDOKU.text, [])


def test_a_picture_is_input_like_any_other(picture):
    _, (row,) = rows("solve", "-", given=picture.read_bytes())
    assert row["solution"] == gridwit.solve(SUDOKU).solution
    assert [found.puzzle for found in gridwit.read_all(picture)] == [SUDOKU]


def test_a_doubted_picture_comes_with_a_warning():
    (found,) = gridwit.read_all(picture_of(SUDOKU, glyphs=INVENTED))
    assert "may be misread" in found.warning


def right_answers(seen, puzzle):
    lessons = []
    while questions := questions_about([resolved(seen, lessons)]):
        _, (x, y) = questions[0].places[0]
        lessons.append(TaughtShape(questions[0].shape, puzzle.text[y * 9 + x]))
        assert len(lessons) <= len(set(puzzle.text)), "a glyph is asked about twice"
    return "".join(f"{lesson.sign}\n" for lesson in lessons)


def test_invented_glyphs_are_asked_about_once_and_can_be_corrected(tmp_path, monkeypatch):
    """Looking is slow and knows nothing of what was taught, so each picture is looked at once."""
    looked_at = cache(detect)
    monkeypatch.setattr(Scanner, "pages", lambda _, data: [looked_at(data)])
    monkeypatch.setenv("GRIDWIT_DATA", str(tmp_path))
    other = gridwit.generate("sudoku", level="easy", seed=8).puzzle
    first, second = tmp_path / "1.png", tmp_path / "2.png"
    first.write_bytes(picture_of(SUDOKU, glyphs=INVENTED))
    second.write_bytes(picture_of(other, glyphs=INVENTED, cell=47, ink="navy", paper="ivory"))
    answers = right_answers(*looked_at(first.read_bytes()), SUDOKU)

    taught = invoke("scan", first, "--ask", input=answers)
    assert "What is this" in taught.stderr
    assert SUDOKU.text in taught.stdout
    for call in (["scan", second, "--ask"], ["convert", second, "--json"]):
        done = invoke(*call)
        assert (done.stderr, other.text in done.stdout) == ("", True)

    assert f"1: {answers[0]}" in invoke("glyphs").stdout
    assert "1: no clue" in invoke("glyphs", "--correct", "1=.").stdout
    assert run("glyphs", "--forget", "99", "--data", tmp_path)[0] == 1
    invoke("glyphs", "--forget", "1")
    assert json.loads(invoke("scan", second, "--json").stdout)["doubts"]


def test_a_damaged_dictionary_is_named_and_kept(tmp_path):
    (tmp_path / "glyphs.json").write_text("{")
    status, _, errors = run("glyphs", "--forget", "1", "--data", tmp_path)
    assert (status, (tmp_path / "glyphs.json").read_text()) == (1, "{")
    assert "glyphs.json is damaged" in errors


def test_a_scan_cannot_take_all_the_memory():
    script = "from gridwit.scan import limits; limits.within_memory(lambda: bytearray(3 << 30))"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ("more memory than a scan may take" in done.stderr) == (sys.platform == "linux")


def test_a_file_that_takes_too_long_is_stopped_with_its_worker(tmp_path, monkeypatch):
    monkeypatch.setattr("gridwit.cli.scanner.SECONDS_A_PAGE", 0)
    before = set(active_children())
    with pytest.raises(PuzzleError, match="so it was stopped"):
        Scanner(GlyphFile(tmp_path))._run(signal.pause)
    assert set(active_children()) == before
