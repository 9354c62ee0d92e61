"""Parts of a `Reason` that read the same in every genre."""

from collections.abc import Sequence

from gridwit.engine.deduction import Deduction
from gridwit.model.board import Board
from gridwit.model.marks import Place, is_single
from gridwit.model.overlay import Overlay
from gridwit.model.steps import MOST_WORDS, Frame, Reason
from gridwit.model.wording import capitalised


def is_short(text: str) -> bool:
    return text.count(" ") < MOST_WORDS


def first_short(*texts: str) -> str:
    """The first of these wordings that fits on a slide, or else the last."""
    return next(filter(is_short, texts), texts[-1])


def staged(sentences: Sequence[str]) -> tuple[list[str], str]:
    """Packs sentences onto as few slides as they fit on: those that lead up, and the last."""
    texts = [capitalised(sentences[0])]
    for sentence in map(capitalised, sentences[1:]):
        joined = f"{texts[-1]} {sentence}"
        texts[-1:] = [joined] if is_short(joined) else [texts[-1], sentence]
    return texts[:-1], texts[-1]


def table_reason(
    deduction: Deduction, text: str, focus: Sequence[Place], overlay: Overlay = ()
) -> Reason:
    """A table's deduction, resting on as little as it can."""
    premises = deduction.rule.premises(deduction.site, deduction.changes)
    return Reason(capitalised(text), focus, premises, overlay)


def reason_with_clash(
    board: Board,
    deduction: Deduction,
    text: str,
    focus: Sequence[Place],
    premises: Sequence[tuple[int, int]],
    overlay: Overlay = (),
    lead_up: Sequence[Frame] = (),
) -> Reason:
    """A reason that also rests on, and if need be objects with, what was known of its places."""
    network, known, text, objection = deduction.network, [], capitalised(text), ""
    for variable, before, after in deduction.changes:
        is_place = variable < len(board.places)
        if after == 0 or (is_place and is_single(after)):
            known.append((variable, ~before))
        if after == 0 and is_place and is_single(before):
            (mark,) = board.marks_between(variable, board.legal(variable), network.at(variable))
            objection = f"But we already know that {board.say(mark)}."
        elif after == 0:
            objection = "But that has already been ruled out."
    if objection and is_short(f"{text} {objection}"):
        text = f"{text} {objection}"
    elif objection:
        lead_up, text = [*lead_up, Frame(text, overlay)], objection
    return Reason(text, focus, [*premises, *known], overlay, lead_up)
