"""How much of the tree a move has worked out, counted in nodes entered."""

from random import Random

import pytest

from gridwit.model.marks import values_in
from gridwit.play import commands
from gridwit.play.game import Game
from gridwit.reasoning.hypotheses import evaluation
from gridwit.reasoning.hypotheses.nodes import Basis, Fact
from helpers.desks import Desk, made

LINE, BLANK = 1, 0


@pytest.fixture
def entered(monkeypatch):
    names, enter = [], evaluation.TreeEvaluation._entered

    def counted(self, seed, *rest):
        names.append(seed.name)
        return enter(self, seed, *rest)

    monkeypatch.setattr(evaluation.TreeEvaluation, "_entered", counted)
    return names


def tower(depth):
    """Nested true hypotheses in a Sudoku, and for each a cell and a digit that clashes there."""
    desk = Desk(made("sudoku", "hard", "9x9").puzzle)
    text, parent = desk.board.puzzle.text, ""
    *cells, spare = [cell for cell, sign in enumerate(text) if sign == "."]
    for level, cell in enumerate(cells[:depth]):
        desk.assume(f"h{level}", desk.board.places[cell], desk.game.truth[cell], parent)
        parent = f"h{level}"
    clash = next(int(text[peer]) for peer in desk.board.peers(spare) if text[peer] != ".")
    return desk, desk.board.places[spare], clash


def test_a_clash_at_every_level_costs_a_few_walks_and_not_a_power_of_the_depth(entered):
    desk, at, clash = tower(commands.DEEPEST_HYPOTHESIS)
    for level in reversed(range(commands.DEEPEST_HYPOTHESIS)):
        desk.mark(at, clash, f"h{level}")
    entered.clear()
    reopened = Game(desk.board, desk.solution, desk.log)
    assert (reopened.tree["h0"].is_red, reopened.tree["h1"].is_waiting) == (True, True)
    assert len(entered) < 3 * commands.DEEPEST_HYPOTHESIS


def test_a_deep_tree_with_a_rejection_at_every_level_is_walked_once(entered):
    desk = Desk("/".join(["." * 16] * 2 + [".3" * 8] + ["." * 16] * 2), "basics", "slitherlink")
    for level in range(8):
        parent, x = f"a{level - 1}" if level else "", 2 * level + 1
        desk.assume(f"a{level}", (x, 2, x + 1, 2), BLANK, parent)
        desk.assume(f"b{level}", (x, 0, x + 1, 0), LINE, f"a{level}")
        desk.mark((x, 0, x + 1, 0), BLANK, f"a{level}")
    entered.clear()
    assert Game(desk.board, desk.solution, desk.log).tree["b7"].status == "rejected"
    assert len(entered) <= 17


def test_a_move_in_one_hypothesis_leaves_its_siblings_alone(entered):
    desk = Desk("/".join(["." * 9] * 9), "default", "slitherlink")
    for x in range(8):
        desk.assume(f"h{x}", (x, 4, x + 1, 4), LINE)
    desk.mark((0, 0, 1, 0), LINE, "h3")
    entered.clear()
    assert (desk.value((0, 0, 1, 0), "h3"), entered) == (LINE, ["", "h3"])


def test_a_tree_that_takes_too_long_still_opens_and_is_whole_once_there_is_time(monkeypatch):
    desk, _, _ = tower(3)
    with monkeypatch.context() as patch:
        patch.setattr(evaluation, "LONGEST_S", -1)
        assert [desk.status(name) for name in ("", "h0", "h2")] == ["open", "waiting", "waiting"]
    desk.do(commands.drop, "h2")
    assert desk.status("h1") == "open"


@pytest.mark.parametrize(
    "puzzle",
    [
        ("sudoku", "hard", "9x9"),
        ("slitherlink", "easy", "5x5"),
        ("bridges", "easy", "7x7"),
        ("net", "easy", "6x6"),
    ],
    ids=lambda puzzle: puzzle[0],
)
def test_the_quick_checks_let_no_broken_rule_past(puzzle):
    game, faulty = Desk(made(*puzzle).puzzle).game, 0
    board, context = game.board, game.context
    for seed in range(150):
        chance = Random(seed)
        with context.supposing():
            for place in chance.sample(range(len(board.places)), len(board.places)):
                values = values_in(board.opening()[place] & board.legal(place))
                value = game.truth[place] if chance.random() < 0.8 else chance.choice(values)
                context.tell([Fact(place, 1 << value, Basis.OWN, "")])
                if game.helper.judge(game.helper.position(), {}).faults:
                    faulty += 1
                    assert context.checks.may_break_a_rule
                    break
    assert faulty > 50
