"""Tatham's programs and pzpr open what Gridwit writes, and Gridwit opens what they write."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

import gridwit
from gridwit import Found, Mark
from gridwit.genres import board_of

ROOT = Path(__file__).parents[2]
GAMES = {"sudoku": "solo", "slitherlink": "loopy", "bridges": "bridges", "net": "net"}
PARAMETERS = {"sudoku": "3x3", "slitherlink": "7x5t0", "bridges": "11x7m2", "net": "6x5wb0.3"}
PZPR = """
const puzzle = new (require("pzpr").Puzzle)();
puzzle.open(require("fs").readFileSync(0, "utf8").trim());
const file = puzzle.getFileData(1, {history: true});
console.log(JSON.stringify({link: puzzle.getURL(), file, isSolved: puzzle.check().complete}));
"""


def made(genre):
    size = None if genre == "sudoku" else "9x6"
    return gridwit.generate(genre, level="easy", size=size, seed=3)


def tatham_saves(genre, game_id, folder, *flags):
    """What the real program saves after opening a game ID or a seed."""
    path = os.environ["PATH"] + os.pathsep + "/usr/games"
    program = shutil.which(f"sgt-{GAMES[genre]}", path=path) or pytest.skip("needs sgt-puzzles")
    call = [program, "--generate", "1", *flags, "--save", folder / "game", game_id]
    subprocess.run(call, check=True, capture_output=True)
    (found,) = gridwit.read_all(folder / "game0")
    return found


def pzpr_opens(text):
    if not (shutil.which("node") and (ROOT / "node_modules" / "pzpr").exists()):
        pytest.skip("needs `npm ci`")
    call = ["node", "--input-type=commonjs", "-e", PZPR]
    done = subprocess.run(call, input=text, cwd=ROOT, check=True, capture_output=True, text=True)
    return json.loads(done.stdout)


def solving_marks(puzzle, solution):
    board = board_of(puzzle)
    triples = zip(board.places, board.values_of(solution), board.opening(), strict=True)
    return {Mark(at, value) for at, value, mask in triples if mask.bit_count() > 1}


@pytest.mark.parametrize("genre", GAMES)
def test_tathams_program_opens_our_game_id_and_solves_it_alike(genre, tmp_path):
    ours = made(genre)
    game_id = gridwit.convert(ours.puzzle, "tatham").strip()
    saved = tatham_saves(genre, game_id, tmp_path, "--with-solutions")
    assert saved.puzzle == ours.puzzle
    assert saved.marks
    assert gridwit.hint(saved).mistakes == ()


@pytest.mark.parametrize("genre", GAMES)
def test_we_open_tathams_own_puzzle_and_agree_with_his_solution(genre, tmp_path):
    saved = tatham_saves(genre, f"{PARAMETERS[genre]}#7", tmp_path, "--with-solutions")
    answer = gridwit.solve(saved)
    drawn = {mark for mark in solving_marks(saved.puzzle, answer.solution) if mark.value}
    assert answer.verdict == "unique"
    assert {mark for mark in drawn if len(mark.at) == len(saved.marks[0].at)} <= set(saved.marks)


@pytest.mark.parametrize("genre", ["sudoku", "slitherlink", "bridges"])
def test_pzpr_opens_our_link_and_we_open_its_link_and_file(genre):
    puzzle = made(genre).puzzle
    link = gridwit.convert(puzzle, "puzzlink").strip()
    theirs = pzpr_opens(link)
    assert theirs["link"].partition("?")[2] == link.partition("?")[2]
    assert gridwit.read(theirs["link"]) == gridwit.read(theirs["file"]) == puzzle
    assert not theirs["isSolved"]


@pytest.mark.parametrize("genre", ["sudoku", "slitherlink", "bridges"])
def test_pzpr_finds_our_finished_game_solved_and_gives_its_marks_back(genre):
    ours = made(genre)
    marks = {mark for mark in solving_marks(ours.puzzle, ours.solution) if mark.value}
    theirs = pzpr_opens(gridwit.convert(Found(ours.puzzle, tuple(marks)), "pzprv3"))
    assert theirs["isSolved"]
    assert set(next(gridwit.read_all(theirs["file"])).marks) == marks
