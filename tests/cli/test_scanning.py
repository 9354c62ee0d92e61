import json
import subprocess
import sys

import pytest

import gridwit
from gridwit.scan.looking import look
from gridwit.scan.results import Lesson
from gridwit.scan.scanning import questions_about, settled
from helpers.commands import run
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


def right_answers(data, puzzle):
    (seen,), lessons = look(data), []
    while questions := questions_about([settled(seen, lessons)]):
        _, (x, y) = questions[0].places[0]
        lessons.append(Lesson(questions[0].shape, puzzle.text[y * 9 + x]))
        assert len(lessons) <= len(set(puzzle.text)), "a glyph is asked about twice"
    return "".join(f"{lesson.sign}\n" for lesson in lessons).encode()


def test_invented_glyphs_are_asked_about_once_and_can_be_corrected(tmp_path):
    other = gridwit.generate("sudoku", level="easy", seed=8).puzzle
    first, second, data = tmp_path / "1.png", tmp_path / "2.png", ("--data", tmp_path)
    first.write_bytes(picture_of(SUDOKU, glyphs=INVENTED))
    second.write_bytes(picture_of(other, glyphs=INVENTED, cell=47, ink="navy", paper="ivory"))
    answers = right_answers(first.read_bytes(), SUDOKU)

    _, output, asked = run("scan", first, "--ask", *data, given=answers)
    assert "What is this" in asked
    assert SUDOKU.text in output
    _, output, asked = run("scan", second, "--ask", *data)
    assert (asked, output.split()[-1]) == ("", other.text)

    assert f"1: {answers[:1].decode()}" in run("glyphs", *data)[1]
    assert "1: no clue" in run("glyphs", "--correct", "1=.", *data)[1]
    assert run("glyphs", "--forget", "99", *data)[0] == 1
    run("glyphs", "--forget", "1", *data)
    assert rows("scan", second, *data)[1][0]["doubts"]


def test_a_damaged_dictionary_is_named_and_kept(tmp_path):
    (tmp_path / "glyphs.json").write_text("{")
    status, _, errors = run("glyphs", "--forget", "1", "--data", tmp_path)
    assert (status, (tmp_path / "glyphs.json").read_text()) == (1, "{")
    assert "glyphs.json is damaged" in errors


def test_a_scan_cannot_take_all_the_memory():
    script = "from gridwit.scan.limits import within_memory as w; w(lambda: bytearray(3 << 30))"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ("more memory than a scan may take" in done.stderr) == (sys.platform == "linux")
