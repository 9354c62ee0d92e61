"""Hints for a board with no crosses, locks or candidates."""

import pytest

from gridwit.genres import taught_names
from gridwit.model.scene import note_key
from gridwit.play import commands
from gridwit.play.candidates import held_by_peers
from gridwit.play.hints import player_position_of
from gridwit.play.viewing import reality_of
from gridwit.reasoning.next_move import middle_of
from helpers.desks import Desk, made
from helpers.people import additions, hint, left_to_do, play_share, put

SIZES = {"sudoku": "9x9", "slitherlink": "7x7", "bridges": "9x9", "net": "7x7", "nonogram": "10x10"}


def desk_for(genre, level, helper="default", seed=1):
    return Desk(made(genre, level, SIZES[genre], seed).puzzle, helper)


@pytest.mark.parametrize("share", [0, 0.5, 0.9])
@pytest.mark.parametrize("helper", ["off", "default"])
@pytest.mark.parametrize("level", ["gentle", "hard"])
@pytest.mark.parametrize("genre", taught_names())
def test_the_first_hint_adds_something(genre, level, helper, share):
    desk = desk_for(genre, level, helper)
    play_share(desk, share)
    added = additions(desk, hint(desk).slides[-1])
    assert added
    assert all(filling <= desk.game.truth[place] for place, filling in added.items())


@pytest.mark.parametrize("genre", taught_names())
def test_hints_alone_lead_to_the_finish(genre):
    desk = desk_for(genre, "medium")
    for _ in range(2 * desk.board.goal_count):
        if not desk.game.is_won:
            for place, filling in additions(desk, hint(desk).slides[-1]).items():
                put(desk, place, filling)
    assert desk.game.is_won


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_one_wrong_tile_is_pointed_at(seed):
    desk = desk_for("net", "gentle", seed=seed)
    *others, last = left_to_do(desk)
    for place in others:
        put(desk, place, desk.game.truth[place])
    slides = hint(desk).slides
    assert desk.board.places[last] in slides[0]["focus"]
    assert list(additions(desk, slides[-1])) == [last]
    assert len(slides) <= 6


def test_a_hint_stays_near_the_last_move():
    def hinted_after_noting(x, y):
        desk = Desk(made("slitherlink", "gentle", "15x15").puzzle, "default")
        desk.do(commands.edit, "", {}, {f"shade@{x},{y}": 1})
        return middle_of(hint(desk).slides[-1]["focus"][0])

    assert max(hinted_after_noting(0, 0)) < 7 < min(hinted_after_noting(14, 14))


def test_a_hint_never_writes_a_candidate_that_a_peer_holds():
    desk, struck = desk_for("sudoku", "hard", "off"), 0
    while not desk.game.is_won:
        position, slides = reality_of(desk.game)[0], hint(desk).slides
        masks = list(position)
        for slide in (slide for slide in slides if not slide["depth"]):
            for place, mask in (*slide["shown"], *slide["marks"]):
                masks[place] &= mask
            for place, held in held_by_peers(desk.board, masks).items():
                struck += masks[place] != position[place]
                assert masks[place] == position[place] or not masks[place] & held
        for place, digit in additions(desk, slides[-1]).items():
            put(desk, place, digit)
    assert struck


def test_a_hint_takes_neither_corner_notes_nor_wrong_ones_for_a_cells_candidates():
    desk = desk_for("sudoku", "hard")
    first, second, third, *_ = left_to_do(desk)
    true, places = [1 << value for value in desk.game.truth], desk.board.places
    notes = {
        note_key("corner", places[first]): true[first],
        note_key("centre", places[second]): 0b1111111110 ^ true[second],
        note_key("centre", places[third]): true[third],
    }
    desk.do(commands.edit, "", {}, notes)
    assert list(player_position_of(desk.game).candidates) == [third]


def test_a_kept_elimination_shows_no_candidate_that_a_peer_holds():
    desk = desk_for("sudoku", "hard", "off")
    held = held_by_peers(desk.board, desk.board.opening())
    place = min(held, key=lambda each: held[each].bit_count())
    open_digits = desk.board.legal(place) & ~held[place]
    struck = open_digits & -open_digits
    desk.do(commands.edit, "", {place: desk.board.opening()[place] & ~struck}, {})
    assert reality_of(desk.game)[0][place] & desk.board.legal(place) == open_digits ^ struck
