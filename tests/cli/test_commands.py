"""The command line, run as a process."""

import json

import pytest

from helpers.commands import run
from helpers.modes import IS_COMPILED

PUZZLE = "3x2t0:3a21b"


def test_the_version_names_the_engine():
    assert ("compiled" if IS_COMPILED else "interpreted") in run("--version")[1]


@pytest.mark.parametrize("command", ["solve", "grade", "explain", "hint"])
def test_a_command_answers_a_person(command):
    status, output, errors = run(command, PUZZLE)
    assert (status, errors) == (0, "")
    assert output.startswith("Slitherlink 3x2")


def test_any_verdict_is_success():
    status, output, _ = run("solve", "2x1w:28", "3x2:13c13c", "--json")
    assert status == 0
    assert [json.loads(row)["verdict"] for row in output.splitlines()] == ["multiple", "none"]


def test_a_damaged_line_is_reported_in_its_place_and_the_rest_are_answered():
    given = f'{PUZZLE}\n{{"id": 7, "puzzle": "2x2:1"}}\n{{"id": "\\ud800", "puzzle": "2x1:14"}}\n'
    status, output, _ = run("solve", "-", "--json", given=given.encode())
    first, damaged, last = map(json.loads, output.splitlines())
    assert (status, first["verdict"], damaged["id"], last["id"]) == (1, "unique", 7, "\ud800")
    assert "line 2" in damaged["error"]


def test_each_unreadable_input_gets_one_line(tmp_path):
    (tmp_path / "junk").write_bytes(b"\x7fELF\0\1\2")
    (tmp_path / "empty").touch()
    causes = {
        tmp_path: "directory",
        tmp_path / "junk": "is not text",
        tmp_path / "empty": "no puzzle",
        tmp_path / "missing.txt": "No such file",
        "\udcff": "no puzzle that Gridwit knows",
        "500x500t0:a": "past the limit",
    }
    status, output, errors = run("solve", *causes)
    assert (status, output) == (1, "")
    for cause, line in zip(causes.values(), errors.splitlines(), strict=True):
        assert cause in line


@pytest.mark.parametrize(
    "call", ["solve", "solve - --genre chess", "solve - --jobs 0", "generate net --size big"]
)
def test_a_wrong_call_exits_with_2(call):
    assert run(*call.split())[:2] == (2, "")


def test_a_request_that_cannot_be_met_is_said_once():
    status, output, errors = run("generate", "sudoku", "--size", "20x20", "--count", "3")
    assert (status, output, errors.count("\n")) == (1, "", 1)


def test_any_text_is_a_seed():
    status, output, _ = run("generate", "net", "--size", "4x4", "--seed", "\udcff", "--json")
    assert (status, json.loads(output)["genre"]) == (0, "net")
