import pytest

import gridwit
from gridwit.genres import genre_named, taught_genres
from gridwit.model.draft import Draft
from gridwit.model.puzzle import Size
from gridwit.reasoning import drafting
from gridwit.reasoning.ambiguity import open_places, places_between
from gridwit.reasoning.drafting import DraftAnalysis, RevisionOutcome, drafting_of
from gridwit.reasoning.solving import Verdict

SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
AMBIGUOUS = [
    ("sudoku", "." * 27 + SUDOKU[27:]),
    ("slitherlink", "3..../..2../...../.1.../....3"),
    ("bridges", "3.3/.../3.3"),
    ("net", "2x2w:9c22"),
]


def study(genre, spelling):
    return DraftAnalysis.of(genre, spelling, lambda: False)


@pytest.mark.parametrize("genre", taught_genres(), ids=lambda genre: genre.name)
def test_a_puzzle_is_spelled_as_it_was_read_and_each_slot_has_a_site(genre):
    options = {option.name: True for option in genre.options}
    text = gridwit.generate(genre.name, size=min(genre.sizes), seed=3, **options).puzzle.text
    draft = genre.drafting.read(text)
    assert genre.board(genre.drafting.spell(draft)).puzzle.text == text
    slots = genre.drafting.slots(draft.size, draft.switches)
    sheet = genre.drafting.sheet(draft.size, draft.switches)
    assert [site.at for site in sheet.sites[: len(sheet.opening)]] == [slot.at for slot in slots]


@pytest.mark.parametrize("genre", taught_genres(), ids=lambda genre: genre.name)
def test_an_empty_draft_can_be_read_back_and_says_what_it_lacks(genre):
    empty = Draft(genre.default_size)
    assert genre.drafting.read(genre.drafting.spell(empty)) == empty
    assert genre.drafting.missing(empty)


def test_a_net_draft_keeps_walls_beside_empty_tiles():
    net = drafting_of("net")
    draft = net.read("2x2w:0v1vh00h")
    assert (draft.size, net.spell(draft)) == (Size(2, 2), "2x2w:0v1vh00h")
    assert net.missing(draft) == "Three tiles are still empty."


@pytest.mark.parametrize(("genre", "spelling"), AMBIGUOUS)
def test_clues_are_added_until_there_is_one_solution(genre, spelling):
    before = study(genre, spelling)
    assert before.verdict is Verdict.MULTIPLE
    after, ending = drafting.made_unique(before)
    assert ending is RevisionOutcome.DONE
    assert gridwit.solve(gridwit.read(after.spelling, genre)).verdict is Verdict.UNIQUE
    assert before.draft.clues.items() < after.draft.clues.items()


@pytest.mark.parametrize("first_row", ["3.......", "...0....", "..33...1"])
def test_a_nearly_empty_slitherlink_gets_a_loop_and_clues_all_over_the_board(first_row):
    before = study("slitherlink", first_row + "/........" * 7)
    after, ending = drafting.made_unique(before)
    assert (after.verdict, ending) == (Verdict.UNIQUE, RevisionOutcome.DONE)
    assert before.draft.clues.items() < after.draft.clues.items()
    assert len({(x // 4, y // 4) for x, y in after.draft.clues}) == 4
    assert after.solutions[0].count("x") > 64 // 3


def test_islands_with_no_water_between_them_get_other_numbers():
    after, ending = drafting.with_one_more_clue(study("bridges", "33/33"))
    assert (after.verdict, ending) == (Verdict.UNIQUE, RevisionOutcome.DONE)
    assert after.draft.clues.keys() == {(0, 0), (0, 1), (1, 0), (1, 1)}


def test_two_loops_with_the_same_numbers_cannot_be_told_apart():
    after, ending = drafting.made_unique(study("slitherlink", "32/23"))
    assert (after.spelling, ending) == ("32/23", RevisionOutcome.STUCK)


def test_running_out_of_time_is_not_called_being_stuck():
    late = DraftAnalysis.of(*AMBIGUOUS[0], lambda: True)
    assert drafting.made_unique(late).ending is RevisionOutcome.LATE


def test_after_trimming_every_clue_is_needed_and_the_solution_is_the_same():
    full = study("sudoku", SUDOKU)
    lean, ending = drafting.without_redundant(full, full.removable())
    assert (lean.verdict, lean.solutions, ending) == (
        Verdict.UNIQUE,
        full.solutions,
        RevisionOutcome.DONE,
    )
    assert {lean.without(place).verdict for place in lean.draft.clues} == {Verdict.MULTIPLE}


def test_only_an_island_that_a_bridge_passes_through_can_go():
    assert study("bridges", "1.2.3/...../....2").removable() == [(2, 0)]


@pytest.mark.parametrize(
    ("genre", "spelling", "places"),
    [
        ("sudoku", "5...5" + "." * 75 + "1", [(0, 0), (4, 0)]),
        ("slitherlink", "4..../...../..0../....4", [(0, 0), (4, 3)]),
        ("bridges", "1.4", [(2, 0)]),
    ],
)
def test_the_givens_that_clash_are_named_and_no_others(genre, spelling, places):
    [fault] = drafting.clashes(study(genre, spelling))
    assert list(fault.places) == places


def test_every_open_place_is_found_and_not_only_those_of_two_solutions():
    board = genre_named("sudoku").board("." * 80 + "1")
    one, other = study("sudoku", board.puzzle.text).solutions
    assert len(places_between(board, one, other)) < 80
    assert open_places(board, one, other, lambda: False) == board.places[:80]
