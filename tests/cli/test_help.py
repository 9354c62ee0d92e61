"""What the command line says of itself: help, examples and completion."""

import json
import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

import gridwit
from gridwit.cli.app import COMMANDS, create_app
from gridwit.formats.writing import FORMATS
from gridwit.genres import MODULES
from gridwit.store.database import Database, database_url
from helpers.commands import invoke

PUZZLE = "3x2t0:3a21b"
NEEDS_MORE = re.compile(r"gridwit (serve|peer|scan)|--correct|postgresql:")
"""These examples need a network, a picture or a database. They are parsed, but not run."""
SAVED_GAME = {
    "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
    "VERSION": "1",
    "GAME": "Loopy",
    "PARAMS": "3x2t0",
    "CPARAMS": "3x2t0",
    "DESC": "3a21b",
    "NSTATES": "1",
    "STATEPOS": "1",
}
FILES = {
    "puzzle.txt": PUZZLE,
    "puzzles.jsonl": json.dumps({"puzzle": PUZZLE}),
    "saved-page.html": f"<html><body><p>{PUZZLE}</p></body></html>",
    "game.sav": "".join(f"{key:8}:{len(text)}:{text}\n" for key, text in SAVED_GAME.items()),
    "marks.json": json.dumps([{"at": [0, 0, 1, 0], "is": 1}]),
    "desk.json": json.dumps({"puzzle": PUZZLE, "commands": []}),
    "match.json": json.dumps(
        {"puzzle": PUZZLE, "level": "easy", "players": ["a", "b"], "commands": []}
    ),
}


def examples_of(*command):
    return re.findall(r"^ +(gridwit .*)", invoke(*command, "--help").stdout, re.MULTILINE)


@pytest.fixture
def folder_of_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GRIDWIT_DATA", "site")
    monkeypatch.delenv("GRIDWIT_DATABASE", raising=False)
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    Database(database_url(Path("site"))).close()


@pytest.mark.usefixtures("folder_of_examples")
@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_example_works(command):
    examples = examples_of(*command.split())
    assert len(examples) >= 2
    if command == "restore":
        invoke("backup", "friday.sqlite3")
    for example in examples:
        for call in example.split(" | "):
            _, name, *words = shlex.split(call.partition(" > ")[0])
            if NEEDS_MORE.search(example):
                get_command(create_app(name)).commands[name].make_context(name, words)
                continue
            done = invoke(name, *("piped" if word == "-" else word for word in words))
            assert done.exit_code == 0, done.output
            Path("piped").write_bytes(done.stdout_bytes)


def test_every_flag_is_explained_and_no_summary_is_cut_short():
    commands = get_command(create_app()).commands
    flags = [(name, each) for name, command in commands.items() for each in command.params]
    assert [(name, each.name) for name, each in flags if not each.help] == []
    assert "..." not in invoke("-h", terminal_width=78).stdout.partition("Commands:")[2]


def test_the_server_shows_its_defaults():
    text = " ".join(invoke("serve", "--help").stdout.split())
    assert re.search(r"--crowd [^]]*default: 200\b", text)
    assert re.search(r"--connections [^]]*default: 12000\b", text)


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("g", ["generate", "grade", "glyphs"]),
        ("generate ", list(MODULES)),
        ("solve x --genre s", ["sudoku", "slitherlink"]),
        ("peer --genre ", list(MODULES)),
        ("generate net --level ", list(gridwit.Level)),
        ("generate net --with ", ["wrap", "walls"]),
        ("generate sudoku --size ", ["4x4", "6x6", "9x9", "12x12", "16x16"]),
        ("convert --to ", list(FORMATS)),
    ],
)
def test_a_shell_is_offered_the_choices(line, offers):
    asking = {"COMP_WORDS": f"gridwit {line}", "COMP_CWORD": str(line.count(" ") + 1)}
    assert invoke(env=asking | {"_GRIDWIT_COMPLETE": "complete_bash"}).stdout.split() == offers
