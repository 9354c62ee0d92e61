import json

import pytest

from gridwit import Level, PuzzleError, RequestError
from gridwit.genres import genre_named, taught_names
from gridwit.play import commands
from gridwit.play.game import Game, Help
from gridwit.play.script import row_of, run
from gridwit.reasoning.hypotheses import presets
from gridwit.reasoning.hypotheses.helper import HelperSettings
from helpers.desks import Desk, made

SMALL = {"sudoku": "9x9", "slitherlink": "6x6", "bridges": "9x9", "net": "6x6", "nonogram": "10x10"}


def sudoku(helper="off"):
    """A game, and its open cells, each with its digit and one that clashes with a given."""
    game = Desk(made("sudoku", "medium", "9x9").puzzle, helper)
    text = game.board.puzzle.text
    cells = [
        (at, game.game.truth[cell], int(text[at[1] * 9 :][:9].replace(".", "")[0]))
        for cell, at in enumerate(game.board.places)
        if text[cell] == "." and text[at[1] * 9 :][:9] != "." * 9
    ]
    return game, cells


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("genre", taught_names())
def test_just_the_hard_parts_never_solves_a_puzzle(genre, level):
    game = Desk(made(genre, level, SMALL[genre]).puzzle)
    game.do(commands.set_helper, presets.preset(genre_named(genre), "hard-parts", level), level)
    position = game.game.tree[""].position[: game.board.goal_count]
    assert any(mask.bit_count() > 1 for mask in position)
    assert not game.game.is_won
    assert Help.STRONG_HELPER not in game.game.help_used


def test_quick_taps_are_one_move_and_redo_ends_with_a_new_one():
    game, [(at, digit, wrong), (other, other_digit, _), *_] = sudoku()
    game.mark(at, wrong)
    game.mark(at, digit, amends=True)
    game.do(commands.undo)
    assert game.value(at) is None
    game.do(commands.redo)
    assert game.value(at) == digit
    game.do(commands.undo)
    game.mark(other, other_digit)
    with pytest.raises(RequestError, match="nothing to redo"):
        game.do(commands.redo)


def test_rewind_returns_to_just_before_the_first_mistake_that_still_stands():
    game, cells = sudoku()
    for number, (at, digit, wrong) in enumerate(cells[:5]):
        game.mark(at, wrong if number in (2, 4) else digit)
    game.do(commands.rewind)
    assert [game.value(at) for at, _, _ in cells[:5]] == [
        cells[0][1],
        cells[1][1],
        None,
        None,
        None,
    ]
    assert {Help.CHECK, Help.UNDO} <= game.game.help_used


def test_rewind_goes_past_a_mistake_that_was_only_mended_later():
    game, [(first, digit, wrong), (second, _, other_wrong), *_] = sudoku()
    game.mark(first, wrong)
    game.mark(second, other_wrong)
    game.mark(first, digit)
    game.do(commands.rewind)
    assert game.game.journal.work == {}


@pytest.mark.parametrize(
    "command",
    [
        (commands.undo,),
        (commands.rewind,),
        (commands.ask_for, Help.HINT),
        (commands.ask_for, Help.CHECK),
    ],
)
def test_pure_mode_has_no_undo_check_or_hint(command):
    game, [(at, digit, _), *_] = sudoku()
    game.do(commands.set_pure, True)
    game.mark(at, digit)
    with pytest.raises(RequestError, match="Pure mode has no"):
        game.do(*command)


def test_in_pure_mode_only_erasing_a_mark_behind_a_contradiction_spends_a_what_if():
    game, [(at, digit, _), (other, _, wrong), *_] = sudoku()
    game.do(commands.set_pure, True)
    game.mark(at, digit)
    game.mark(other, wrong)
    game.mark(at, None)
    assert game.game.what_ifs_left == 3
    game.mark(other, None)
    assert game.game.what_ifs_left == 2


def test_a_fourth_what_if_goes_on_in_ordinary_play_and_there_is_no_way_back():
    game, cells = sudoku()
    game.do(commands.set_pure, True)
    for number, (at, digit, _) in enumerate(cells[:4]):
        assert game.game.what_ifs_left == 3 - number
        game.assume(f"h{number}", at, digit)
    assert not game.game.is_pure
    with pytest.raises(RequestError, match="before the first move"):
        game.do(commands.set_pure, True)


def test_a_note_asserts_nothing_and_a_hypothesis_can_hide_one_that_it_inherits():
    game, [(at, digit, wrong), *_] = sudoku("basics")
    before, key = game.game.tree[""].position, f"centre@{at[0]},{at[1]}"
    game.do(commands.edit, "", {}, {key: 1 << wrong})
    assert game.game.tree[""].position == before
    place = next(index for index, mask in enumerate(before) if mask.bit_count() > 1)
    game.do(commands.set_helper, HelperSettings(), None)
    game.assume("a", game.board.places[place], game.game.truth[place])
    assert game.game.tree["a"].notes == {key: 1 << wrong}
    game.do(commands.edit, "a", {}, {key: None})
    assert (game.game.tree["a"].notes[key], game.game.tree[""].notes[key]) == (0, 1 << wrong)
    assert digit != wrong


@pytest.mark.parametrize(
    ("marks", "notes"), [({81: 2}, {}), ({0: 1 << 12}, {}), ({}, {"shade@0,0": 1})]
)
def test_what_does_not_belong_on_the_board_is_refused(marks, notes):
    with pytest.raises(PuzzleError, match="not belong"):
        sudoku()[0].do(commands.edit, "", marks, notes)


def test_a_log_that_went_through_json_folds_to_the_same_game():
    game, cells = sudoku("basics")
    game.assume("a", *cells[0][:2])
    game.mark(*cells[1][:2], "a")
    game.mark(cells[2][0], cells[2][2])
    game.do(commands.undo)
    again = Game(game.board, game.solution, json.loads(json.dumps(game.log)))
    assert (again.tree, again.help_used) == (game.game.tree, game.game.help_used)


def script(*steps):
    return {
        "genre": "slitherlink",
        "puzzle": "3../.../..3",
        "helper": "basics",
        "commands": list(steps),
    }


def test_a_script_reports_each_node_after_each_command():
    top, far = [0, 0, 1, 0], [1, 2, 2, 2]
    steps = [
        {"assume": {"at": far, "is": 0}, "name": "a"},
        {"assume": {"at": top, "not": 1}, "name": "b"},
        {"drop": "b"},
    ]
    first, second, third = [row_of(game) for game in run(script(*steps))]
    assert first == {
        "marks": [],
        "hypotheses": {"a": {"status": "open", "marks": [{"at": far, "is": 0}]}},
    }
    assert second["hypotheses"]["b"] == {"status": "rejected"}
    assert {"at": top, "is": 1} in second["marks"]
    assert third == first


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        (5, "exactly one of"),
        ({"mark": {"at": [9, 9, 9, 9], "is": 1}}, "no place"),
        ({"mark": {"at": [0, 0, 1, 0], "is": 1}, "in": "z"}, "no hypothesis 'z'"),
        ({"assume": {"at": [0, 0, 1, 0], "is": 1}, "name": 7}, "must hold a name"),
        ({"erase": "here"}, "A mark is"),
    ],
)
def test_a_bad_command_is_named_by_its_number(step, complaint):
    with pytest.raises(ValueError, match=f"Command 1: .*{complaint}"):
        list(run(script(step)))


def test_a_rewind_that_restores_hypotheses_puts_parents_first():
    game, cells = sudoku()
    for name, parent, (at, digit, _) in zip("CBA", ["", "C", "B"], cells, strict=False):
        game.assume(name, at, digit, parent)
    game.mark(cells[4][0], cells[4][2])
    game.do(commands.drop, "C")
    game.do(commands.rewind)
    assert list(game.game.tree) == ["", "C", "B", "A"]


def test_pure_mode_charges_for_a_retreat_inside_a_hypothesis_or_passed_off_as_a_quick_tap():
    game, [(at, digit, _), (other, _, wrong), (third, third_digit, _), *_] = sudoku()
    game.do(commands.set_pure, True)
    game.assume("a", at, digit)
    game.mark(other, wrong, "a")
    game.mark(other, None, "a", amends=True)
    assert game.game.what_ifs_left == 2
    game.mark(other, wrong, "a")
    game.mark(third, third_digit, "a")
    game.mark(other, None, "a", amends=True)
    assert game.game.what_ifs_left == 1


def test_pure_mode_keeps_the_helper_on_during_a_contradiction():
    game, [(at, _, wrong), *_] = sudoku("basics")
    game.do(commands.set_pure, True)
    game.mark(at, wrong)
    with pytest.raises(RequestError, match="cannot be turned down"):
        game.do(commands.set_helper, HelperSettings(), None)
