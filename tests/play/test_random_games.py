"""Random moves, retractions and hypotheses, against a model that shares only the network."""

import json
from random import Random

import pytest

from gridwit.model.marks import values_in
from gridwit.play import commands
from gridwit.play.game import Game
from gridwit.reasoning.hypotheses import why
from gridwit.reasoning.hypotheses.nodes import Ending, Status
from helpers.desks import Desk, made

PUZZLES = [
    ("sudoku", "hard", "9x9"),
    ("slitherlink", "hard", "5x5"),
    ("bridges", "evil", "9x9"),
    ("net", "evil", "6x6"),
]
MOVES = 45


def random_claim(game, node, chance, honesty):
    """A mask at a place that is mostly still open, and true with this probability."""
    position = game.game.node(node).position or game.board.opening()
    places = [place for place, mask in enumerate(position) if mask.bit_count() > 1]
    place = chance.choice(places if places and chance.random() < 0.9 else range(len(position)))
    truth = game.game.truth[place]
    wrong = chance.choice([v for v in values_in(game.board.legal(place)) if v != truth])
    if chance.random() < 0.2:
        return place, ~(1 << (wrong if chance.random() < honesty else truth))
    return place, 1 << (truth if chance.random() < honesty else wrong)


def act(game, chance):
    state = game.game
    names = list(state.assumptions)
    open_names = [name for name in names if state.tree[name].status is Status.OPEN]
    node, roll = chance.choice(["", *open_names, *names[:1]]), chance.random()
    own = list(state.node(node).own_marks())
    if roll < 0.3:
        game.do(commands.assume, node, *random_claim(game, node, chance, 0.6))
    elif roll < 0.45 and own:
        game.do(commands.edit, node, {chance.choice(own): None}, {})
    elif roll < 0.5 and names:
        game.do(commands.drop, chance.choice(names))
    elif roll < 0.53 and open_names:
        game.do(commands.overrule, chance.choice(open_names))
    elif roll < 0.56:
        game.do(commands.rewind)
    elif roll < 0.62 and state.journal.past:
        game.do(commands.undo)
    else:
        place, mask = random_claim(game, node, chance, 0.95 if node == "" else 0.75)
        game.do(commands.edit, node, {place: mask}, {})


def from_scratch(state, name):
    """A new network, told the marks, assumptions and verdicts on the way to a node."""
    network, line = state.genre.logic.network(state.board, None), [name]
    while line[-1]:
        line.append(state.tree[line[-1]].parent)
    for member in line:
        for fact in state.tree[member].own:
            network.assume(fact.place, fact.mask, 0)
    for other, (_, place, mask) in state.assumptions.items():
        node = state.tree[other]
        if other in line or (node.parent in line and node.status is Status.CONFIRMED):
            network.assume(place, mask, 0)
        elif node.parent in line and node.ending is Ending.CONTRADICTED:
            network.assume(place, state.board.mask_of(place, ~mask), 0)
    network.enable(network.ranks_of(state.settings.techniques))
    assert network.propagate()
    return network.masks(len(state.board.places))


def is_true(state, position):
    return all(mask >> value & 1 for mask, value in zip(position, state.truth, strict=True))


def check(game, chance, seen):
    state = game.game
    assert Game(game.board, game.solution, json.loads(json.dumps(game.log))).tree == state.tree
    if not state.mistakes():
        assert is_true(state, state.tree[""].position)
        assert not state.tree[""].is_red
    for name, node in state.tree.items():
        seen.add("red" if node.is_red else "waiting" if node.is_waiting else node.ending)
        if node.ending:
            assert why.why_ended(state.helper, node, state.assumptions).text
        elif node.is_red:
            assert why.why_red(state.helper, node).focus
        elif not node.is_waiting:
            assert node.position == from_scratch(state, name)
            told = {fact.place for batch in node.batches for fact in batch}
            changed = [p for p, mask in enumerate(game.board.opening()) if mask != node.position[p]]
            if automatic := [place for place in changed if place not in told]:
                place = chance.choice(automatic)
                step = why.why_marked(state.helper, state.tree, state.assumptions, name, place)
                assert game.board.places[place] in [mark.at for mark in step.marks]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle[0])
def test_every_node_equals_a_recomputation_and_reality_is_true_while_the_player_is(puzzle):
    seen = set()
    for seed in range(9):
        chance = Random(seed)
        game = Desk(made(*puzzle).puzzle, ("off", "basics", "patterns")[seed % 3])
        for _ in range(MOVES):
            act(game, chance)
            check(game, chance, seen)
    assert seen >= {"red", "waiting", Ending.PROVED, Ending.CONTRADICTED, Ending.DENIED, None}


def test_a_kept_subtree_gives_its_verdicts_in_the_order_of_a_fresh_walk():
    chance, game = Random(68), Desk(made("slitherlink", "hard", "5x5").puzzle, "patterns")
    for _ in range(13):
        act(game, chance)
        assert Game(game.board, game.solution, game.log).tree == game.game.tree
