"""What each helper does after a player's moves, and when it asks first."""

from random import Random

import pytest

from gridwit import Level, RequestError
from gridwit.genres import genre_named, taught_names
from gridwit.model.scene import note_key
from gridwit.play import commands
from gridwit.play.consent import question_about
from gridwit.play.game import Game
from gridwit.play.records import Category
from gridwit.play.viewing import reality_of
from gridwit.reasoning.hypotheses.presets import preset
from gridwit.reasoning.visibility import Visibility
from helpers.desks import Desk, made
from helpers.people import as_drawn, drawn, left_to_do, put


def desk_for(genre, level, helper):
    return Desk(made(genre, level, None).puzzle, helper)


@pytest.mark.parametrize("helper", ["default", "follow"])
@pytest.mark.parametrize("genre", taught_names())
def test_nothing_is_drawn_before_the_first_move(genre, helper):
    desk = desk_for(genre, "gentle", helper)
    position, notes = reality_of(desk.game)
    assert (Visibility(desk.game.genre, desk.board).position(position), notes) == (
        desk.board.opening(),
        {},
    )


@pytest.mark.parametrize("level", ["gentle", "hard"])
@pytest.mark.parametrize("genre", taught_names())
def test_by_default_the_player_makes_every_move_and_wins_unaided(genre, level):
    desk = desk_for(genre, level, "default")
    for place in left_to_do(desk):
        expected = drawn(desk)
        expected[place] = desk.game.truth[place]
        assert not desk.game.is_won
        put(desk, place, expected[place])
        assert drawn(desk) == expected
    assert (desk.game.is_won, Category.of(desk.game).label) == (True, "unaided")


def test_the_default_crosses_out_round_a_finished_clue_and_dot_and_an_early_loop():
    desk = Desk("...../.1.../...../...2./.....", "default", "slitherlink")
    desk.mark((1, 1, 2, 1), 1)
    assert [desk.value(at) for at in [(1, 2, 2, 2), (1, 1, 1, 2), (2, 1, 2, 2)]] == [0, 0, 0]
    desk.mark((2, 0, 2, 1), 1)
    assert desk.value((2, 1, 3, 1)) == 0
    desk.mark((1, 0, 1, 1), 1)
    assert desk.value((1, 0, 2, 0)) == 0


def test_following_through_draws_what_a_move_forces_and_nothing_far_from_it():
    desk = Desk("......../......../......../.......3/......30", "follow", "slitherlink")
    desk.mark((0, 0, 1, 0), 1)
    assert desk.value((0, 0, 0, 1)) == 1
    assert sum(drawn(desk)) == 2


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("genre", taught_names())
def test_following_through_never_takes_back_a_mark_after_a_right_move(genre, seed):
    desk = Desk(made(genre, "medium", None, seed).puzzle, "follow")
    for place in Random(seed).sample(range(desk.board.goal_count), 25):
        before, value = desk.game.tree[""].position, desk.game.truth[place]
        desk.do(commands.edit, "", {place: as_drawn(desk.board, place, value)}, {})
        after = desk.game.tree[""].position
        assert not any(new & ~old for old, new in zip(before, after, strict=True))


def test_following_through_is_help_only_once_it_has_had_a_mark_to_follow():
    desk = desk_for("net", "hard", "follow")
    put(desk, 0, desk.game.truth[0])
    assert Category.of(desk.game).label == "unaided"
    desk.mark((0, 0), desk.game.truth[0])
    assert Category.of(desk.game).label != "unaided"


@pytest.mark.parametrize(
    ("genre", "level", "helper"),
    [("slitherlink", "gentle", "follow"), ("sudoku", "easy", "hard-parts")],
)
def test_a_helper_with_which_a_few_moves_could_do_most_of_it_asks_first(genre, level, helper):
    for seed in range(1, 6):
        game = Desk(made(genre, level, None, seed).puzzle, "default").game
        event = commands.set_helper(game, preset(game.genre, helper, Level(level)), Level(level))
        assert question_about(game, event)["may_be_remembered"]


def test_a_written_digit_leaves_the_notes_and_comes_back_when_it_is_erased():
    desk = Desk("." * 80 + "9", "default", "sudoku")
    desk.do(commands.fill_candidates, "")
    before = reality_of(desk.game)[1]
    assert before[note_key("centre", (8, 0))] == 0b0111111110
    desk.mark((0, 0), 5)
    after = reality_of(desk.game)[1]
    assert after[note_key("centre", (8, 0))] == 0b0111011110
    assert after[note_key("centre", (4, 4))] == 0b1111111110
    desk.mark((0, 0), None)
    assert reality_of(desk.game)[1] == before
    with pytest.raises(RequestError, match="No place is waiting"):
        desk.do(commands.fill_candidates, "")


@pytest.mark.parametrize("genre", taught_names())
def test_a_helper_that_would_finish_the_puzzle_asks_first(genre):
    game = desk_for(genre, "gentle", "default").game

    def question(name):
        event = commands.set_helper(game, preset(game.genre, name, Level.GENTLE), Level.GENTLE)
        return question_about(game, event)

    assert question("all")["text"] == "That helper would finish the puzzle for you."
    assert question("off") is question("default") is question("hard-parts") is None


def test_a_stored_game_shows_its_candidates_as_they_were_left():
    board = genre_named("sudoku").board("." * 80 + "9")
    struck = {"in": "", "at": [8, 0], "values": [0, *range(2, 10)]}
    note = {"in": "", "note": "centre@8,0", "value": 0b110}
    game = Game(board, None, [{"kind": "move", "changes": [struck, note]}])
    assert reality_of(game) == (game.tree[""].position, {"centre@8,0": 0b110})
