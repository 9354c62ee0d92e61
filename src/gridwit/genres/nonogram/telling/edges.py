"""Words and draws the argument about two neighbouring lines, in three stages."""

from collections.abc import Mapping, Sequence
from functools import partial

from gridwit.engine.deduction import Deduction
from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.genres.nonogram.line import OPEN
from gridwit.genres.nonogram.telling.strip import STATES, Strip, draw_fact
from gridwit.model.overlay import Overlay, Tone
from gridwit.model.steps import Frame, Reason
from gridwit.model.wording import cell_name

Facts = Mapping[int, int]
"""Masks, by variable."""


def follows(strip: Strip, told: Facts, masks: Sequence[int]) -> Facts | None:
    """What the line's arrangements leave at each of its cells, or None if there are none."""
    cells = zip(strip.cells, masks, strict=True)
    allowed = strip.allowed([mask & told.get(cell, OPEN) for cell, mask in cells])
    return None if allowed is None else dict(zip(strip.cells, allowed, strict=True))


def gives(strip: Strip, told: Facts, wanted: Facts | None, masks: Sequence[int]) -> bool:
    """With nothing wanted, whether the line is impossible."""
    found = follows(strip, told, masks)
    return found is None or (wanted is not None and wanted.items() <= found.items())


def tell_two_lines(board: NonogramBoard, deduction: Deduction) -> Reason:
    strip_of = partial(Strip, board, mask_at=deduction.network.at)
    edge, inner = map(strip_of, deduction.notes)
    ((start, _, proved),) = deduction.changes
    supposed = {start: OPEN ^ proved}
    along = follows(edge, supposed, edge.masks) or {}
    crossings, pushed = dict[int, Strip](), dict[int, int]()
    for index, (outer, cell) in enumerate(zip(edge.cells, inner.cells, strict=True)):
        if edge.masks[index] == inner.masks[index] == OPEN != along[outer]:
            crossing = crossings[cell] = strip_of(index + board.height * edge.is_row)
            pushed[cell] = (follows(crossing, along, crossing.masks) or {}).get(cell, OPEN)
    for cell in list(pushed):
        if gives(inner, pushed | {cell: OPEN}, None, inner.masks):
            del pushed[cell]
    used = {
        outer: along[outer] for outer, n in zip(edge.cells, inner.cells, strict=True) if n in pushed
    }
    parts: list[tuple[Strip, Facts, Facts | None]] = [
        (edge, supposed, used),
        *((crossings[cell], used, {cell: mask}) for cell, mask in pushed.items()),
        (inner, pushed, None),
    ]
    premises = {
        premise
        for strip, told, wanted in parts
        for premise in strip.premises(strip.needed(partial(gives, strip, told, wanted)))
    }

    def drawn(facts: Facts, tone: Tone) -> Overlay:
        return [shape for fact in facts.items() for shape in draw_fact(board, *fact, tone)]

    name, kind = cell_name(*board.places[start]), "column" if edge.is_row else "row"
    first = drawn(used | supposed, Tone.SUPPOSED)
    second = [*first, *drawn(pushed, Tone.SECOND)]
    bands = [shape for cell in pushed for shape in crossings[cell].outline(Tone.SECOND)]
    crossing_text = (
        f"The clue of each {kind} that crosses there then marks its next cell like this."
    )
    opening = f"Suppose that {name} is {STATES[OPEN ^ proved]}."
    lead_up = [
        Frame(
            f"{opening} Then the runs of {edge.name} force these cells.",
            [*edge.outline(), *first],
        ),
        Frame(crossing_text, [*bands, *second]),
    ]
    text = f"But then {inner.name} cannot fit its runs. So {name} is {STATES[proved]}."
    overlay = [
        *inner.outline(Tone.REFUTED),
        *drawn({n: m for n, m in used.items() if n != start}, Tone.SUPPOSED),
        *drawn(pushed, Tone.SECOND),
    ]
    return Reason(text, edge.places, sorted(premises), overlay, lead_up)
