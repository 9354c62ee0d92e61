"""Practice positions: there is one for every technique, and it is sound and honestly described."""

from dataclasses import replace

import pytest

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres import genre_named, taught_genres
from gridwit.genres.sudoku.stock import disguised, kept_in
from gridwit.model.errors import RequestError
from gridwit.reasoning.explaining import next_step
from gridwit.reasoning.practice import curriculum, drill_of, techniques_in
from gridwit.reasoning.solving import Verdict, solve_within
from gridwit.reasoning.visibility import Visibility

SUDOKU, BRIDGES = genre_named("sudoku"), genre_named("bridges")


@pytest.mark.parametrize("genre", taught_genres(), ids=lambda genre: genre.name)
def test_every_technique_has_a_position_with_true_answers_that_show_on_the_board(genre):
    for name in curriculum(genre):
        drill = drill_of(genre, name, "example")
        sight = Visibility(genre, drill.board)
        assert sight.position(drill.position) == drill.position, name
        assert all(name in techniques_in(step) for step in drill.steps), name
        assert all(mask >> drill.truth[place] & 1 for place, mask in enumerate(drill.position))
        assert drill.answers, name
        for place, mask in drill.answers.items():
            assert mask >> drill.truth[place] & 1, name
            assert drill.position[place] & ~mask, name


@pytest.mark.parametrize("name", ["hidden single in a line", "pointing"])
def test_with_no_easier_step_a_hint_gives_the_same_technique(name):
    drill = drill_of(SUDOKU, name, "1")
    assert drill.easier == []
    assert next_step(drill.board, drill.position, drill.truth).technique == name


def test_a_technique_that_easier_ones_always_forestall_says_so():
    assert "just enough room" in drill_of(BRIDGES, "last neighbour", "1").easier


def test_locking_a_tile_beside_the_side_that_is_proved_is_an_answer_too():
    drill = drill_of(genre_named("net"), "no loop", "1")
    side = drill.steps[0].marks[0].at
    assert {side, side[:2], side[2:]} <= {drill.board.places[index] for index in drill.answers}


def test_a_seed_gives_one_position_and_another_seed_another():
    one, same, other = (drill_of(BRIDGES, "crossing", seed) for seed in "112")
    assert (one.board.puzzle, one.position) == (same.board.puzzle, same.position)
    assert one.board.puzzle != other.board.puzzle


def test_a_genre_without_a_lesson_still_has_practice():
    assert drill_of(replace(BRIDGES, lesson=None), "crossing", "1").answers


def test_an_unknown_technique_is_refused():
    with pytest.raises(RequestError, match="no technique 'X-wing'"):
        drill_of(BRIDGES, "X-wing", "1")


def test_every_limit_on_a_pair_can_be_seen():
    sight = Visibility(BRIDGES, BRIDGES.board("2.2"))
    assert [sight.mask(0, mask) for mask in range(1, 8)] == list(range(1, 8))


def test_a_kept_sudoku_in_disguise_is_another_with_one_solution():
    assert kept_in("lesson_puzzles.txt").keys() <= curriculum(SUDOKU).keys()
    puzzles = kept_in("lesson_puzzles.txt")["jellyfish"]
    board = SUDOKU.board(disguised(puzzles, SeededRandom("1")))
    assert board.puzzle.text not in puzzles
    assert solve_within(board, 10).verdict is Verdict.UNIQUE


@pytest.mark.parametrize("genre", taught_genres(), ids=lambda genre: genre.name)
def test_a_lesson_asks_for_true_marks_and_then_for_the_rest(genre):
    board = genre.board(genre.lesson.puzzle)
    truth, position = (
        board.values_of(solve_within(board, 10).only_solution("A lesson")),
        board.opening(),
    )
    sites = {site.at for site in genre.scene(board).sites}
    *tasks, last = genre.lesson.tasks
    for task in tasks:
        assert task.marks and sites.issuperset(task.focus)
        for mark in task.marks:
            assert mark.keep >> truth[board.index_of(mark)] & 1
            position[board.index_of(mark)] &= mark.keep
    assert not last.marks and not genre.judge(board, position, {}).is_won
