"""A player's entries become marks and notes, and never givens."""

import pytest

import gridwit
from gridwit import Mark
from helpers.samples import SOLUTION, SUDOKU, save_file, typed

FREE = [(n % 9, n // 9) for n, given in enumerate(SUDOKU) if given == "."]
(X, Y), (X2, Y2) = FREE[:2]
SOLO = gridwit.convert(SUDOKU, "tatham").strip()[4:]


def game(text):
    (found,) = gridwit.read_all(text)
    return found


def test_loopys_edges_are_numbered_as_first_met_and_undone_moves_do_not_count():
    found = game(save_file("Loopy", "3x2t0", "3a21b", "0y1n", "4y", "0u6y", "9y", position=4))
    assert set(found.marks) == {Mark((1, 0, 1, 1), 0), Mark((1, 0, 2, 0), 1), Mark((1, 1, 2, 1), 1)}


def test_a_restart_clears_the_board():
    moves = ("L0,0,2,0,1", ("RESTART", "1a3e2"), "L2,2,2,0,2;M2,2", "N0,0,2,0")
    found = game(save_file("Bridges", "3x3m2", "1a3e2", *moves))
    assert set(found.marks) == {Mark((2, 0, 2, 2), 2), Mark((0, 0, 2, 0), 0)}


def test_a_net_keeps_its_tiles_and_only_a_locked_one_is_a_mark():
    found = game(save_file("Net", "2x2", "2946", "A0,0", "JC1,0;F0,1", "L1,0", "L0,1;L0,1"))
    assert found.puzzle.text == "2x2:2946"
    assert found.marks == (Mark((1, 0), 12),)
    assert found.notes == {"turn@0,0": 1, "turn@1,0": 3, "turn@0,1": 2}


def test_solos_digits_are_marks_and_its_pencil_marks_are_notes():
    moves = (f"R{X},{Y},4", f"P{X2},{Y2},7", f"P{X2},{Y2},2", f"P{X2},{Y2},7")
    found = game(save_file("Solo", "3x3", SOLO, *moves))
    assert (found.marks, found.notes) == ((Mark((X, Y), 4),), {f"centre@{X2},{Y2}": 1 << 2})


def test_a_grid_of_candidates_rules_the_others_out():
    cells = [given.replace(".", "123456789") for given in SUDOKU]
    cells[Y * 9 + X], cells[Y2 * 9 + X2] = "u5", "12345679"
    found = game("\n".join(" ".join(cells[n : n + 9]) for n in range(0, 81, 9)))
    assert found.puzzle.text == SUDOKU
    assert found.marks == (Mark((X, Y), 5), Mark((X2, Y2), 8, holds=False))


def test_opensudokus_first_version_lists_its_notes():
    cells = [f"{given}|-|0|" if given != "." else "0|-|1|" for given in SUDOKU]
    cells[Y * 9 + X], cells[Y2 * 9 + X2] = "5|-|1|", "0|1,9,|1|"
    found = game(f'<opensudoku><game data="version: 1\n{"".join(cells)}"/></opensudoku>')
    assert (found.puzzle.text, found.marks) == (SUDOKU, (Mark((X, Y), 5),))
    assert found.notes == {f"centre@{X2},{Y2}": 0b10000_00010}


@pytest.mark.parametrize(("steps", "marks"), [("2 2", [2]), ("1 0", []), ("0 -1", [0])])
def test_a_bridge_counts_once_it_is_drawn_all_the_way(steps, marks):
    found = game(f"pzprv3\nhashikake\n1\n3\n2 . 2\n{steps}")
    assert found.marks == tuple(Mark((0, 0, 2, 0), value) for value in marks)


def test_a_hint_starts_from_a_saved_games_marks():
    wrong = int(SOLUTION[Y * 9 + X]) % 9 + 1
    state = SUDOKU.replace(".", str(wrong), 1)
    hint = gridwit.hint(f"[Puzzle]\n{typed(SUDOKU)}\n[State]\n{typed(state)}")
    assert (hint.mistakes, hint.step) == ((Mark((X, Y), wrong),), None)
