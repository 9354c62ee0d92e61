"""The reasons for what a node shows, found by retracing how a node was worked out."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from gridwit.engine.history import History
from gridwit.model.board import Board
from gridwit.model.marks import Mark, values_in
from gridwit.model.steps import Scope, Step
from gridwit.model.wording import listed
from gridwit.reasoning.hypotheses.helper import Helper
from gridwit.reasoning.hypotheses.nodes import Basis, Ending, Fact, Node, Tree
from gridwit.reasoning.hypotheses.work import Assumption
from gridwit.reasoning.proof import Proof

WHAT_IF = "what-if"


def marks_of(board: Board, place: int, mask: int) -> list[Mark]:
    """What a mask says, in as few marks as possible."""
    possible = board.opening()[place]
    return board.marks_between(place, possible | mask, mask) or [
        Mark(board.places[place], values_in(mask)[-1])
    ]


@lru_cache(maxsize=2000)
def statement(board: Board, place: int, mask: int) -> str:
    if stated := board.statements.statement_of(place, mask):
        return board.statements.say(stated)
    return listed(board.say(mark) for mark in marks_of(board, place, mask))


def why_marked(
    helper: Helper, tree: Tree, assumptions: Mapping[str, Assumption], name: str, place: int
) -> Step | None:
    """The step behind the latest automatic change at a place, after the helper facts it needs."""
    node = tree[name]
    with helper.supposing():
        for batch in node.batches:
            helper.tell(batch)
        history = History(helper.network, 0)
        causes = history.causes(place, ~node.position[place], history.count)
        if not causes:
            return None
        if helper.solver.technique_at(history.rank(causes[0])):
            *facts, step = Proof(helper.solver, history, causes[:1], shallow=True).steps()
            return replace(step, steps=tuple(facts))
    told = [fact for batch in node.batches for fact in batch if fact.place == place]
    verdicts = [fact for fact in told if fact.basis is Basis.VERDICT]
    return why_ended(helper, tree[verdicts[-1].node], assumptions) if verdicts else None


def why_ended(helper: Helper, node: Node, assumptions: Mapping[str, Assumption]) -> Step | None:
    """Why a hypothesis was confirmed or rejected; None while it is open."""
    if node.ending is None:
        return None
    board, (_, place, mask) = helper.board, assumptions[node.name]
    supposed, opposite = statement(board, place, mask), board.mask_of(place, ~mask)
    learnt = statement(board, place, opposite)
    text = {
        Ending.PROVED: "That is now known, so its work has merged up.",
        Ending.SOLVED: "That solves the puzzle.",
        Ending.CONTRADICTED: f"That leads to a contradiction, so {learnt}.",
        Ending.DENIED: "The opposite is now known.",
        Ending.ORPHANED: f"It stood on what-if {node.parent}, which was rejected.",
    }[node.ending]
    text = f"What-if {node.name} supposed that {supposed}. {text}"
    focus = (board.places[place],)
    if node.ending is not Ending.CONTRADICTED:
        return Step(WHAT_IF, Scope.TRIAL, text, (), focus)
    marks, steps = tuple(marks_of(board, place, opposite)), steps_to_contradiction(helper, node)
    return Step(
        WHAT_IF, Scope.TRIAL, text, marks, focus, (), steps, marks_of(board, place, mask)[0]
    )


def why_red(helper: Helper, node: Node) -> Step | None:
    if not node.is_red:
        return None
    if not node.culprits:
        clash = helper.board.clash()
        text = clash.text if clash else "The givens alone lead to a contradiction."
        return Step("contradiction", Scope.TRIAL, text, ())
    board, steps = helper.board, steps_to_contradiction(helper, node)
    focus = tuple(board.place_of(fact.place) for fact in node.culprits)
    text = f"{blame(board, node.culprits[-1])}, and that " + (
        "leads to a contradiction." if steps else "goes against what was already known there."
    )
    if node.culprits[1:]:
        text = f"These {len(focus)} marks together lead to a contradiction."
    return Step("contradiction", Scope.TRIAL, text, (), focus, (), steps)


def blame(board: Board, fact: Fact) -> str:
    source = "You marked" if fact.basis is Basis.OWN else f"What-if {fact.node} showed"
    return f"{source} that {statement(board, fact.place, fact.mask)}"


def steps_to_contradiction(helper: Helper, node: Node) -> tuple[Step, ...]:
    with helper.supposing():
        for batch in node.batches[: node.inherited]:
            helper.tell(batch)
        start = helper.network.top
        if (
            all(helper.tell(batch) for batch in node.batches[node.inherited :])
            and helper.use_every_technique()
        ):
            return ()
        history = History(helper.network, start)
        if not history.count:
            return ()
        return tuple(Proof(helper.solver, history, [history.count - 1], frugal=True).steps())
