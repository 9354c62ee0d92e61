import pytest

from gridwit import RequestError
from gridwit.play import commands
from gridwit.reasoning.hypotheses import why
from gridwit.reasoning.hypotheses.nodes import Basis, Fact
from gridwit.reasoning.hypotheses.offers import offers_to
from helpers.desks import Desk, made

# A 3 in the top left corner, and little else, so that the helper's reach is plain to see.
SPARSE = "3...../....../....../....../.....3"
TOP, LEFT = (0, 0, 1, 0), (0, 0, 0, 1)
RIGHT, BOTTOM = (1, 0, 1, 1), (0, 1, 1, 1)
FAR, FARTHER = (3, 3, 4, 3), (2, 4, 2, 5)
LINE, BLANK = 1, 0


def desk(helper="basics"):
    return Desk(SPARSE, helper, "slitherlink")


def test_the_helper_follows_a_move_and_goes_back_with_it_even_when_it_was_not_the_last():
    game = desk()
    game.mark(RIGHT, BLANK)
    game.mark(FAR, LINE)
    assert [game.value(edge) for edge in (TOP, LEFT, BOTTOM)] == [LINE] * 3
    game.mark(RIGHT, None)
    assert [game.value(edge) for edge in (TOP, LEFT, BOTTOM, FAR)] == [None, None, None, LINE]


def test_an_automatic_mark_says_why_and_a_players_own_does_not():
    game = desk()
    game.mark(RIGHT, BLANK)

    def asked(edge):
        state = game.game
        return why.why_marked(
            state.helper, state.tree, state.assumptions, "", game.board.indexes[edge]
        )

    assert (asked(TOP).technique, asked(TOP).focus, asked(TOP).because) == (
        "clue count",
        ((0, 0),),
        (RIGHT,),
    )
    assert asked(RIGHT) is None


def test_a_contradiction_rejects_a_hypothesis_and_its_opposite_cascades_in_the_parent():
    game = desk()
    game.assume("a", TOP, BLANK)
    assert game.status("a") == "rejected"
    assert (game.value(TOP), game.value(LEFT)) == (LINE, LINE)
    step = why.why_ended(game.game.helper, game.game.tree["a"], game.game.assumptions)
    assert [mark.to_json() for mark in step.marks] == [{"at": list(TOP), "is": LINE}]
    assert {inner.technique for inner in step.steps} == {"clue count", "dot"}


def test_progress_flows_into_every_descendant_and_not_back():
    game = desk()
    game.assume("a", FAR, LINE)
    game.assume("b", FARTHER, LINE, "a")
    game.mark(RIGHT, BLANK)
    assert (game.value(BOTTOM, "b"), game.value(FAR, "b")) == (LINE, LINE)
    assert (game.value(FAR), game.value(FARTHER, "a")) == (None, None)


def test_a_confirmed_hypothesis_merges_up_whole_until_the_proof_is_taken_back():
    game = desk()
    game.assume("a", BOTTOM, LINE)
    game.mark(FAR, LINE, "a")
    game.assume("b", FARTHER, LINE, "a")
    game.mark(RIGHT, BLANK)
    assert (game.status("a"), game.status("b"), game.game.tree["b"].parent) == (
        "confirmed",
        "open",
        "",
    )
    assert game.board.indexes[FAR] in game.game.tree[""].own_marks()
    game.mark(RIGHT, None)
    assert (game.status("a"), game.value(FAR), game.value(FAR, "a")) == ("open", None, LINE)


def test_a_mark_that_merged_up_can_be_erased_in_reality():
    game = desk()
    game.assume("a", BOTTOM, LINE)
    game.mark(FAR, LINE, "a")
    game.mark(BOTTOM, LINE)
    game.mark(FAR, None)
    assert game.value(FAR) is None


def test_a_parent_that_contradicts_a_conclusion_rejects_the_hypothesis_and_its_descendants():
    game = desk("basics")
    game.assume("a", RIGHT, BLANK)
    game.assume("b", FAR, LINE, "a")
    game.mark((0, 1, 0, 2), LINE)
    assert (game.status("a"), game.status("b"), game.value(RIGHT)) == ("rejected", "rejected", LINE)
    assert game.value(FAR) is None


def red_desk():
    """In `a` the player crosses out two sides of the 3, which nothing proves."""
    game = desk()
    game.assume("a", FAR, LINE)
    game.assume("b", FARTHER, LINE, "a")
    game.mark(RIGHT, BLANK, "a")
    game.mark(BOTTOM, BLANK, "a")
    return game


def test_a_contradiction_that_rests_on_a_players_mark_proves_nothing():
    game = red_desk()
    assert (game.status("a"), game.status("b"), game.value(FAR)) == ("red", "waiting", None)
    assert why.why_red(game.game.helper, game.game.tree["a"]).focus == (BOTTOM,)
    game.mark(BOTTOM, None, "a")
    assert (game.status("a"), game.status("b")) == ("open", "open")


def test_rejecting_on_ones_own_authority_makes_the_opposite_ones_own_mark():
    game = red_desk()
    game.do(commands.overrule, "a")
    assert (game.status("a"), game.status("b")) == ("rejected", "rejected")
    assert game.game.tree[""].own_marks() == {game.board.indexes[FAR]: 1 << BLANK}


def test_marks_that_the_techniques_can_derive_are_a_proof_even_with_the_helper_off():
    game = desk("off")
    game.assume("a", TOP, BLANK)
    assert game.status("a") == "open"
    game.mark(LEFT, LINE, "a")
    assert (game.status("a"), game.value(TOP)) == ("rejected", LINE)


def test_a_contradiction_in_reality_keeps_earlier_verdicts_and_later_marks():
    game = desk()
    game.assume("a", TOP, BLANK)
    game.mark(RIGHT, BLANK)
    game.mark(BOTTOM, BLANK)
    game.mark(FAR, LINE)
    assert (game.status(""), game.status("a")) == ("red", "rejected")
    assert (game.value(TOP), game.value(BOTTOM), game.value(FAR)) == (LINE, BLANK, LINE)
    assert [fact.place for fact in game.game.tree[""].culprits] == [game.board.indexes[BOTTOM]]


def test_a_hypothesis_that_solves_the_puzzle_is_confirmed():
    game = Desk("3.2/1..", "basics", "slitherlink")
    truth = game.game.truth
    first, *rest = [edge for edge, value in zip(game.board.places, truth, strict=True) if value]
    game.assume("a", first, LINE)
    for edge in rest:
        game.mark(edge, LINE, "a")
    assert (game.status("a"), game.game.is_won) == ("confirmed", True)


def test_what_all_alternatives_agree_on_is_offered_only_once_they_cover_the_place():
    game = desk()

    def offers():
        return offers_to("", game.board, game.game.tree, game.game.assumptions)

    game.assume("a", RIGHT, BLANK)
    game.assume("b", RIGHT, LINE)
    game.mark(TOP, LINE, "b")
    assert offers()[0].marks == {game.board.indexes[edge]: 1 << LINE for edge in (TOP, LEFT)}
    game.do(commands.drop, "b")
    assert offers() == []


def test_dropping_a_hypothesis_takes_its_descendants_and_undo_brings_them_back():
    game = red_desk()
    before = game.game.tree
    game.do(commands.drop, "a")
    assert list(game.game.tree) == [""]
    game.do(commands.undo)
    assert game.game.tree == before


@pytest.mark.parametrize("name", ["", "a", "x" * 41])
def test_a_hypothesis_needs_a_new_name(name):
    game = desk()
    game.assume("a", FAR, LINE)
    with pytest.raises(RequestError, match="new name"):
        game.assume(name, FARTHER, LINE)


def test_a_mark_against_its_own_assumption_is_red():
    game = Desk("2..13/23.../1.12./..2.2/3.2.3", "off", "slitherlink")
    game.assume("a", (2, 4, 2, 5), BLANK)
    game.mark((2, 4, 2, 5), LINE, "a")
    assert game.status("a") == "red"


def test_givens_that_clash_are_red_from_the_start_and_say_why():
    game = Desk("40/..", "basics", "slitherlink")
    assert "the 4 at r1c1" in why.why_red(game.game.helper, game.game.tree[""]).text


@pytest.mark.parametrize(
    "puzzle", [("sudoku", "hard", "9x9", 2), ("slitherlink", "hard", "7x7", 2)]
)
def test_following_the_helpers_own_steps_to_a_contradiction_by_hand_rejects(puzzle):
    helped, rejected = Desk(made(*puzzle).puzzle, "basics").game, 0
    board, known = helped.board, helped.tree[""].position
    basis = {place: mask for place, mask in enumerate(known) if mask != board.opening()[place]}
    for place, mask in enumerate(known):
        for value in [
            v for v in range(10) if mask.bit_count() > 1 and (mask & board.legal(place)) >> v & 1
        ]:
            with helped.helper.supposing():
                if helped.helper.tell([Fact(place, 1 << value, Basis.OWN, "")]):
                    continue
                derived = {
                    p: m
                    for p, m in enumerate(helped.helper.position())
                    if m != known[p] and m & board.legal(p)
                }
            game = Desk(made(*puzzle).puzzle, "off")
            game.do(commands.edit, "", basis, {})
            game.assume("a", board.places[place], value)
            game.do(commands.edit, "a", derived, {})
            assert game.status("a") != "red"
            rejected += game.status("a") == "rejected"
    assert rejected >= 4
