"""Parts of a `Reason` that read the same in every genre."""

from collections.abc import Sequence

from gridwit.engine.deduction import Deduction
from gridwit.model.board import Board
from gridwit.model.marks import Place, is_single
from gridwit.model.steps import Reason
from gridwit.model.wording import capitalised


def table_reason(deduction: Deduction, text: str, focus: Sequence[Place]) -> Reason:
    """A table's deduction, resting on as little as it can."""
    premises = deduction.rule.premises(deduction.site, deduction.changes)
    return Reason(capitalised(text), focus, premises)


def reason_with_clash(
    board: Board,
    deduction: Deduction,
    text: str,
    focus: Sequence[Place],
    premises: Sequence[tuple[int, int]],
) -> Reason:
    """A reason that also rests on, and if need be objects with, what was known of its places."""
    network, known = deduction.network, []
    for variable, before, after in deduction.changes:
        is_place = variable < len(board.places)
        if after == 0 or (is_place and is_single(after)):
            known.append((variable, ~before))
        if after == 0 and is_place and is_single(before):
            (mark,) = board.marks_between(variable, board.legal(variable), network.at(variable))
            text += f" But we already know that {board.say(mark)}."
        elif after == 0:
            text += " But that has already been ruled out."
    return Reason(capitalised(text), focus, [*premises, *known])
