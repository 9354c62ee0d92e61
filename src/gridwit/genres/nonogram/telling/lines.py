"""Words and draws the deductions that stay within one line."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gridwit.engine.deduction import Deduction
from gridwit.genres.nonogram import finder
from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.genres.nonogram.line import EMPTY, FILLED, OPEN
from gridwit.genres.nonogram.telling.strip import FAR_LANE, NEAR_LANE, STATES, Strip
from gridwit.model.overlay import Overlay, Part, Tone
from gridwit.model.steps import Frame, Reason
from gridwit.model.telling import first_short
from gridwit.model.wording import capitalised, counted, listed


class Finding(NamedTuple):
    strip: Strip
    proved: dict[int, int]
    """By position along the line."""
    case: int
    ranges: list[tuple[int, int]]

    def block_end(self, start: int) -> int:
        masks = self.strip.masks
        return next((n for n in range(start, len(masks)) if masks[n] != FILLED), len(masks))

    def owners(self, start: int, end: int) -> list[int]:
        return [
            run
            for run, (size, (first, last)) in enumerate(
                zip(self.strip.runs, self.ranges, strict=True)
            )
            if size >= end - start and first <= start and last + size >= end
        ]

    def named(self, runs: Sequence[int], joint: str = "and") -> str:
        return listed(dict.fromkeys(run_name(self.strip.runs, run) for run in runs), joint)

    @property
    def cells(self) -> str:
        return "these cells" if len(self.proved) > 1 else "this cell"

    @property
    def are(self) -> str:
        return "are" if len(self.proved) > 1 else "is"

    @property
    def ways(self) -> str:
        return "left or right" if self.strip.is_row else "up or down"


class Telling(NamedTuple):
    text: str
    runs: Sequence[int] = ()
    """Those whose numbers are ringed."""
    overlay: Overlay = ()
    sliding: Sequence[int] = ()
    """Those that are drawn at their earliest and their latest."""


def run_name(runs: Sequence[int], run: int) -> str:
    size, earlier = runs[run], runs[:run].count(runs[run])
    if runs.count(size) == 1:
        return f"the {size}"
    order = (
        "last"
        if size not in runs[run + 1 :]
        else dict(enumerate(("first", "second", "third"))).get(earlier)
    )
    return f"the {order} {size}" if order else f"the ringed {size}"


def finished_line(found: Finding) -> Telling:
    strip = found.strip
    return Telling(f"{strip.name} has all its runs, so the rest is empty.", range(len(strip.runs)))


def overlap(found: Finding) -> Telling:
    strip, spans = found.strip, list(enumerate(found.ranges))
    runs = [
        run
        for run, (first, last) in spans
        for ends in [first == last]
        if any(last - ends <= cell < first + strip.runs[run] + ends for cell in found.proved)
    ]
    if all(found.ranges[run][0] == found.ranges[run][1] for run in runs):
        fits = "fits" if len(runs) == 1 else "fit"
        text = first_short(
            f"In {strip.name}, {found.named(runs)} {fits} only here.",
            f"The ringed runs of {strip.name} fit only here.",
        )
    else:
        who = found.named(runs) if len(runs) <= 3 else "the ringed runs"
        covers = "covers" if len(runs) == 1 else "cover"
        cells = "these cells" if [*found.proved.values()].count(FILLED) > 1 else "this cell"
        text = (
            f"Slide the runs of {strip.name} as far {found.ways} as they go, as the bars show. "
            f"Either way {who} {covers} {cells}."
        )
    return Telling(text, runs, sliding=range(len(spans)))


def edge(found: Finding) -> Telling:
    strip, run = found.strip, found.case
    name, (first, last) = run_name(strip.runs, run), found.ranges[run]
    ending = (
        "so it lies exactly here" if first == last else f"so either way it covers {found.cells}"
    )
    text = f"In {strip.name}, {name} cannot slide past the filled cells and crosses, {ending}."
    return Telling(text, [run], sliding=[run])


def finished_run(found: Finding) -> Telling:
    strip, start, end = found.strip, found.case, found.block_end(found.case)
    why = "no run is longer" if end - start == max(strip.runs) else "no longer run can lie there"
    text = (
        f"This block of {end - start} in {strip.name} is finished, as {why}. "
        f"So the {'cells at its ends' if len(found.proved) > 1 else 'cell beside it'} "
        f"{found.are} empty."
    )
    return Telling(text, found.owners(start, end), [strip.bar(Tone.FIRST, start, end, NEAR_LANE)])


def small_gap(found: Finding) -> Telling:
    strip, start = found.strip, found.case
    end = [*strip.masks, EMPTY].index(EMPTY, start)
    which = "any of its runs" if end - start < min(strip.runs) else "the runs that could lie there"
    text = f"This gap of {end - start} in {strip.name} is too small for {which}, so it is empty."
    runs = [
        run
        for run in range(len(strip.runs))
        if (run == 0 or found.ranges[run - 1][0] < start)
        and (run + 1 == len(strip.runs) or found.ranges[run + 1][1] >= end)
    ]
    return Telling(text, runs, strip.frame(Part.RING, Tone.REFUTED, start, end, 0.08))


def out_of_reach(found: Finding) -> Telling:
    strip, every = found.strip, range(len(found.strip.runs))
    who = f"the {strip.runs[0]} never reaches" if len(every) == 1 else "no run reaches"
    text = (
        f"In {strip.name}, the bars show how far {found.ways} each run can go: {who} {found.cells}."
    )
    return Telling(text, every, sliding=every)


def splitting(found: Finding) -> Telling:
    strip, start = found.strip, found.case
    end = found.block_end(found.block_end(start) + 1)
    why = (
        "longer than any of its runs"
        if end - start > max(strip.runs)
        else "which no run there can be"
    )
    text = f"Joined, these two blocks in {strip.name} would make {end - start} or more, {why}."
    return Telling(
        f"{text} So the cell between them is empty.",
        overlay=[strip.bar(Tone.REFUTED, start, end, NEAR_LANE)],
    )


def joining(found: Finding) -> Telling:
    strip, run = found.strip, found.case
    text = (
        f"In {strip.name}, the blocks on both sides can only be {run_name(strip.runs, run)}, "
        "so they join up."
    )
    return Telling(text, [run], sliding=[run])


def bounce(found: Finding) -> Telling:
    strip, start, end = found.strip, found.case, found.block_end(found.case)
    owners = found.owners(start, end)
    size = min(strip.runs[run] for run in owners)
    left = max((cell + 1 for cell in range(start) if strip.masks[cell] == EMPTY), default=0)
    right = [*strip.masks, EMPTY].index(EMPTY, end)
    first, last = max(left, end - size), min(right - size, start)
    bars = [
        strip.bar(Tone.FIRST, first, first + size, NEAR_LANE),
        strip.bar(Tone.SECOND, last, last + size, FAR_LANE),
    ]
    text = (
        f"This block in {strip.name} is part of a run of at least {size}. "
        f"It is stopped on one side, so it must grow over {found.cells}."
    )
    return Telling(text, owners, bars)


def arrangements(found: Finding) -> Telling:
    strip, states = found.strip, set(found.proved.values())
    state = STATES[min(states)] if len(states) == 1 else "as marked"
    text = (
        f"Try every way to fit the runs of {strip.name}, between the two that are drawn. "
        f"In all of them, {found.cells} {found.are} {state}."
    )
    return Telling(text, sliding=range(len(strip.runs)))


TELLERS: dict[int, Callable[[Finding], Telling]] = {
    finder.FINISHED_LINE: finished_line,
    finder.OVERLAP: overlap,
    finder.EDGE: edge,
    finder.FINISHED_RUN: finished_run,
    finder.SMALL_GAP: small_gap,
    finder.OUT_OF_REACH: out_of_reach,
    finder.SPLITTING: splitting,
    finder.JOINING: joining,
    finder.BOUNCE: bounce,
    finder.ARRANGEMENTS: arrangements,
}


def tell_line(way: int, board: NonogramBoard, deduction: Deduction) -> Reason:
    strip = Strip(board, deduction.site, deduction.network.at)
    if not deduction.changes:
        return tell_impossible(strip)
    proved = {strip.cells.index(variable): after for variable, _, after in deduction.changes}
    search = finder.Finder(strip.line, len(strip.cells))

    def finding(masks: list[int]) -> Finding | None:
        strip.line.write(strip.runs, masks)
        if not search.find(way) or any(search.proved_at(n) != proved[n] for n in proved):
            return None
        return Finding(strip, proved, search.case_at(min(proved)), strip.line.ranges())

    found = finding(strip.masks)
    assert found
    told, lead_up = TELLERS[search.used_idea()](found), list[Frame]()
    every = range(len(strip.runs))
    if way == finder.RUN_ORDER:
        text = (
            f"Every block in {strip.name} needs a run, in order. "
            f"So the runs can go no further {found.ways} than these bars."
        )
        lead_up.append(Frame(text, [*strip.outline(), *strip.extremes(every, found.ranges)]))
    drawn = every if lead_up else told.sliding

    def is_alike(masks: list[int]) -> bool:
        other = finding(masks)
        if not other or other.case != found.case:
            return False
        return all(other.ranges[run] == found.ranges[run] for run in drawn)

    bars = strip.extremes(told.sliding, found.ranges)
    overlay = [*strip.outline(), *strip.ringed(told.runs), *told.overlay, *bars]
    premises = strip.premises(strip.needed(is_alike))
    return Reason(capitalised(told.text), strip.places, premises, overlay, lead_up)


def tell_impossible(strip: Strip) -> Reason:
    masks = strip.needed(lambda fewer: strip.allowed(fewer) is None)
    filled, total = masks.count(FILLED), sum(strip.runs)
    if filled > total:
        text = f"{strip.name} has {counted(filled, 'filled cell')}, but its runs add up to {total}."
    else:
        clue = strip.board.clue_text(strip.number)
        around = " round these cells" * any(mask != OPEN for mask in masks)
        text = first_short(
            f"{strip.name} cannot fit its clue, {clue}{around and ','}{around}.",
            f"{strip.name} cannot fit its runs{around}.",
        )
    overlay = strip.outline(Tone.REFUTED)
    return Reason(capitalised(text), strip.places, strip.premises(masks), overlay)
