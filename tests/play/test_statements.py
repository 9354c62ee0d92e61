"""Corner marks and shading are statements: the helper builds on them, and they can be wrong."""

import pytest

from gridwit import PuzzleError, RequestError, generate
from gridwit.formats.reading import Reading
from gridwit.model.scene import note_key
from gridwit.play import commands, script
from gridwit.play.game import Game
from gridwit.play.hints import player_position_of
from gridwit.play.imports import adds_to, head_start_of
from gridwit.reasoning.next_move import next_move
from helpers.desks import Desk, made

BOARD = "...../.2.../...../...2./....."
EXACTLY_ONE, AT_MOST_ONE, INSIDE, OUTSIDE = 0b010, 0b011, 0b10, 0b01
CORNER = note_key("top-left", (2, 2))
TOP, LEFT = (2, 2, 3, 2), (2, 2, 2, 3)


def desk_with(helper):
    return Desk(BOARD, helper, "slitherlink")


def state(desk, key, values, node=""):
    desk.do(commands.edit, node, {}, {key: values})


def stated(desk, node=""):
    return desk.game.statements_in(desk.game.tree[node])


def test_tidying_crosses_out_what_a_corner_mark_rules_out():
    desk = desk_with("default")
    state(desk, CORNER, AT_MOST_ONE)
    desk.mark(TOP, 1)
    assert desk.value(LEFT) == 0


@pytest.mark.parametrize(("helper", "drawn"), [("default", None), ("follow", 1), ("off", None)])
def test_only_a_stronger_helper_draws_the_line_between_two_shades(helper, drawn):
    desk = desk_with(helper)
    state(desk, note_key("side", (2, 2)), INSIDE)
    state(desk, note_key("side", (2, 1)), OUTSIDE)
    assert desk.value(TOP) == drawn


def test_what_rests_on_a_statement_goes_with_it_and_comes_back_with_undo():
    desk = desk_with("default")
    desk.mark(TOP, 1)
    state(desk, CORNER, EXACTLY_ONE)
    state(desk, CORNER, 0)
    assert (stated(desk), desk.value(LEFT)) == ({}, None)
    desk.do(commands.undo)
    assert (stated(desk), desk.value(LEFT)) == ({CORNER: EXACTLY_ONE}, 0)


def test_a_statement_stays_out_of_the_position_and_is_logged_by_name():
    desk = desk_with("off")
    state(desk, CORNER, AT_MOST_ONE)
    assert desk.game.tree[""].position == desk.board.opening()
    (change,) = desk.log[-1]["changes"]
    assert change == {"in": "", "about": "top-left", "at": [2, 2], "values": [0, 1]}
    again = Game(desk.board, None)
    for event in desk.log:
        again.apply(event)
    assert again.statements_in(again.tree[""]) == {CORNER: AT_MOST_ONE}


def test_a_what_if_inherits_statements_and_keeps_its_own():
    desk, side = desk_with("default"), note_key("side", (0, 0))
    state(desk, CORNER, AT_MOST_ONE)
    desk.assume("A", TOP, 1)
    state(desk, side, INSIDE, "A")
    assert stated(desk, "A") == {CORNER: AT_MOST_ONE, side: INSIDE}
    assert (stated(desk), desk.value(LEFT, "A")) == ({CORNER: AT_MOST_ONE}, 0)
    with pytest.raises(RequestError, match="marked before"):
        state(desk, CORNER, 0, "A")


def test_lines_that_break_a_corner_mark_are_a_fault():
    desk = desk_with("off")
    state(desk, CORNER, AT_MOST_ONE)
    desk.mark(TOP, 1)
    assert not desk.game.judgement.faults
    desk.mark(LEFT, 1)
    assert [fault.text for fault in desk.game.judgement.faults] == [
        "You marked that the top left corner of r3c3 has at most one line."
    ]


def test_a_check_finds_a_wrong_shade():
    desk = Desk(made("slitherlink", "easy", 5).puzzle)
    is_inside = desk.solution[0] == "x"
    state(desk, note_key("side", (0, 0)), INSIDE if is_inside else OUTSIDE)
    assert not desk.game.mistakes()
    state(desk, note_key("side", (0, 0)), OUTSIDE if is_inside else INSIDE)
    assert [desk.board.place_of(fact.place) for fact in desk.game.mistakes()] == [(0, 0)]


@pytest.mark.parametrize("values", [0b111, 0b1000, -1])
def test_a_count_that_means_nothing_is_refused(values):
    with pytest.raises(PuzzleError):
        state(desk_with("off"), CORNER, values)


def test_a_script_states_a_corner_and_is_told_it_back():
    corner = {"about": "top-left", "at": [2, 2], "values": [1]}
    steps = [{"state": corner}, {"mark": {"at": list(TOP), "is": 1}}]
    *_, game = script.run(
        {"genre": "slitherlink", "puzzle": BOARD, "helper": "default", "commands": steps}
    )
    reality = script.row_of(game)
    assert reality["statements"] == [corner]
    assert {"at": list(LEFT), "is": 0} in reality["marks"]


def test_two_statements_that_meet_at_a_corner_stay_on_show():
    desk = desk_with("off")
    desk.do(commands.assume, "", desk.board.indexes[0, 0, 1, 0], 0b10, "A")
    state(desk, CORNER, 0b110, "A")
    state(desk, CORNER, 0b101)
    assert stated(desk, "A") == {CORNER: 0b100}


def test_a_saved_statement_is_news_only_to_a_game_without_it():
    desk, key = desk_with("off"), note_key("side", (2, 2))
    head_start = head_start_of(Reading(desk.board, (), {key: INSIDE}))
    assert adds_to(desk.game, head_start)
    state(desk, key, INSIDE)
    assert not adds_to(desk.game, head_start)


def test_a_hint_builds_on_shading():
    puzzle = generate("slitherlink", level="hard", seed=1)
    desk = Desk(puzzle.puzzle.text, "off", "slitherlink")
    board, truth = desk.board, desk.board.values_of(puzzle.solution)
    for key, variable in board.statements.variables.items():
        if key.startswith("side"):
            state(desk, key, 1 << board.statements.value_at(variable, truth))
    move = next_move(board, player_position_of(desk.game), truth)
    assert [step.technique for step in move.steps] == ["shading"]


def test_a_later_technique_does_not_decide_a_stored_what_if():
    desk = Desk(".32.3../..1.121/..222../1.1.3.1/23.11../...23.3/2.....2", "basics", "slitherlink")
    desk.do(commands.assume, "", desk.board.indexes[3, 1, 4, 1], 0b01, "A")
    desk.do(commands.edit, "A", {desk.board.indexes[2, 1, 2, 2]: 0b10}, {})
    assert desk.game.tree["A"].status == "open"
