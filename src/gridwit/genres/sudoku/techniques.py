"""The techniques, easiest first. Costs are close to Sudoku Explainer's ratings."""

from collections.abc import Sequence
from functools import partial
from math import log2

from gridwit.genres.sudoku.layout import BLOCK
from gridwit.genres.sudoku.rules.almost_locked import AlmostLockedSets, SetChain
from gridwit.genres.sudoku.rules.chains import Chain, ContinuousLoop, ForcingChain
from gridwit.genres.sudoku.rules.colouring import Colouring, RemotePair
from gridwit.genres.sudoku.rules.fish import Fish, FrankenFish
from gridwit.genres.sudoku.rules.inferences import ANYWHERE, GROUPED, IN_CELLS, IN_GROUPS
from gridwit.genres.sudoku.rules.locked import Locked
from gridwit.genres.sudoku.rules.singles import Elimination, FullHouse, HiddenSingle, NakedSingle
from gridwit.genres.sudoku.rules.subsets import Subset
from gridwit.genres.sudoku.rules.sue_de_coq import SueDeCoq
from gridwit.genres.sudoku.rules.turbots import EmptyRectangle, TwoLines
from gridwit.genres.sudoku.rules.uniqueness import (
    EXTRAS_IN_SUBSET,
    LOCKED_DIGIT,
    LONE_CORNER,
    SAME_EXTRA,
    AvoidableRectangle,
    BugPlusOne,
    HiddenRectangle,
    UniqueRectangle,
)
from gridwit.genres.sudoku.rules.wings import PivotWing, WWing
from gridwit.genres.sudoku.rungs import Rung, Teller, rung
from gridwit.genres.sudoku.telling import (
    chains,
    groups,
    one_digit,
    sets,
    singles,
    uniqueness,
    wings,
)
from gridwit.genres.sudoku.variant_techniques import VARIANT_LADDER
from gridwit.model.steps import Scope
from gridwit.model.wording import NUMBERS, capitalised

LINES, BLOCKS = range(BLOCK), range(BLOCK, BLOCK + 1)
TRIAL_COST = 8.8

_basic = partial(rung, is_basic=True)
_global = partial(rung, scope=Scope.GLOBAL)
_unique = partial(_global, assumes_unique=True)
_extra = partial(_global, is_extra=True)


def _by_length(notes: Sequence[int]) -> float:
    """A chain notes each of its candidates. Doubling their number adds 0.25."""
    return round(0.25 * log2(max(len(notes), 4) / 4), 2)


def _naked(cost: float, name: str, size: int) -> Rung:
    summary = f"{NUMBERS[size]} cells of a group have only {NUMBERS[size]} digits between them."
    rule = partial(Subset, size=size, is_hidden=False)
    return rung(cost, name, rule, groups.tell_naked_subset, capitalised(summary))


def _hidden(cost: float, name: str, size: int) -> Rung:
    summary = f"{NUMBERS[size]} digits have only {NUMBERS[size]} cells of a group between them."
    rule = partial(Subset, size=size, is_hidden=True)
    return rung(cost, name, rule, groups.tell_hidden_subset, capitalised(summary))


def _fish(cost: float, name: str, size: int, is_finned: bool = False) -> Rung:
    summary = f"{NUMBERS[size]} parallel lines keep a digit within {NUMBERS[size]} crossing lines"
    summary += ", but for some places in one block." if is_finned else "."
    rule = partial(Fish, size=size, is_finned=is_finned)
    return rung(cost, name, rule, one_digit.tell_fish, capitalised(summary))


def _rectangle(cost: float, variety: int, tell: Teller, way_out: str) -> Rung:
    summary = f"Four corners must not hold just two digits, and {way_out}."
    rule = partial(UniqueRectangle, variety=variety)
    return _unique(cost, f"unique rectangle type {variety}", rule, tell, summary)


def _large_wing(cost: float, name: str, size: int) -> Rung:
    summary = (
        f"A cell with two candidates is tied to {NUMBERS[size]} cells of a group "
        f"that have {NUMBERS[size + 1]} digits between them."
    )
    rule = partial(AlmostLockedSets, smaller=1, larger=size)
    return _global(cost, name, rule, sets.tell_set_chain, summary)


def _chain(cost: float, name: str, links: int, through: str) -> Rung:
    summary = f"A chain through {through} shows that one of its two ends is true."
    rule = partial(Chain, links=links)
    return _global(cost, name, rule, chains.tell_chain, summary, surcharge=_by_length)


def _forcing(cost: float, name: str, is_by_cell: bool) -> Rung:
    fork = "candidate of a cell" if is_by_cell else "place for a digit in a group"
    summary = f"Each {fork} starts a chain, and they all rule out the same candidate."
    rule = partial(ForcingChain, is_by_cell=is_by_cell)
    tell = chains.tell_cell_forcing if is_by_cell else chains.tell_region_forcing
    return _global(cost, name, rule, tell, summary, surcharge=_by_length)


CLASSIC_LADDER = [
    _basic(
        0.0,
        "elimination",
        Elimination,
        singles.tell_elimination,
        "A written digit cannot appear again in its row, column or block.",
        is_quiet=True,
    ),
    _basic(
        1.0,
        "full house",
        FullHouse,
        singles.tell_full_house,
        "The last empty cell of a group takes the last digit.",
    ),
    _basic(
        1.2,
        "hidden single in a block",
        partial(HiddenSingle, kinds=BLOCKS),
        singles.tell_hidden_single,
        "A digit has one place left in a block.",
    ),
    _basic(
        1.5,
        "hidden single in a line",
        partial(HiddenSingle, kinds=LINES),
        singles.tell_hidden_single,
        "A digit has one place left in a row or column.",
    ),
    _basic(
        2.3,
        "naked single",
        NakedSingle,
        singles.tell_naked_single,
        "A cell has one candidate left.",
    ),
    rung(
        2.6,
        "pointing",
        partial(Locked, kinds=BLOCKS),
        groups.tell_locked,
        "A block keeps a digit on one line, so the rest of that line cannot have it.",
    ),
    rung(
        2.8,
        "claiming",
        partial(Locked, kinds=LINES),
        groups.tell_locked,
        "A line keeps a digit in one block, so the rest of that block cannot have it.",
    ),
    _naked(3.0, "naked pair", 2),
    _hidden(3.2, "hidden pair", 2),
    _naked(3.5, "naked triple", 3),
    _hidden(3.6, "hidden triple", 3),
    _fish(3.7, "X-wing", 2),
    _fish(3.8, "swordfish", 3),
    rung(
        4.0,
        "skyscraper",
        partial(TwoLines, is_kite=False),
        one_digit.tell_two_lines,
        "Two parallel lines have two places each for a digit, and one end of each is level.",
    ),
    rung(
        4.1,
        "two-string kite",
        partial(TwoLines, is_kite=True),
        one_digit.tell_two_lines,
        "A row and a column have two places each for a digit, and one end of each shares a block.",
    ),
    rung(
        4.2,
        "XY-wing",
        partial(PivotWing, pivot_size=2),
        wings.tell_pivot_wing,
        "Either candidate of a cell forces the same digit into one of two others.",
    ),
    rung(
        4.3,
        "empty rectangle",
        EmptyRectangle,
        one_digit.tell_empty_rectangle,
        "A block keeps a digit on two crossing lines, and a line with two places meets one.",
    ),
    _fish(4.3, "finned X-wing", 2, is_finned=True),
    rung(
        4.4,
        "XYZ-wing",
        partial(PivotWing, pivot_size=3),
        wings.tell_pivot_wing,
        "A cell with three candidates holds a digit, or forces it into one of two others.",
    ),
    _rectangle(4.5, LONE_CORNER, uniqueness.tell_lone_corner, "only one has another candidate"),
    _rectangle(4.6, SAME_EXTRA, uniqueness.tell_same_extra, "two have the same third candidate"),
    _rectangle(4.6, LOCKED_DIGIT, uniqueness.tell_locked_digit, "two must hold one of those"),
    _rectangle(
        4.7,
        EXTRAS_IN_SUBSET,
        uniqueness.tell_extras_in_subset,
        "their other candidates form a subset",
    ),
    _unique(
        4.7,
        "avoidable rectangle",
        AvoidableRectangle,
        uniqueness.tell_avoidable,
        "Four corners, of which none is a given, must not end up holding just two digits.",
        is_extra=True,
    ),
    _unique(
        4.8,
        "hidden rectangle",
        HiddenRectangle,
        uniqueness.tell_hidden,
        "Four corners must not hold just two digits, and one digit would force the other three.",
        is_extra=True,
    ),
    _naked(5.0, "naked quad", 4),
    _fish(5.2, "jellyfish", 4),
    _hidden(5.3, "hidden quad", 4),
    _fish(5.4, "finned swordfish", 3, is_finned=True),
    rung(
        5.5,
        "W-wing",
        WWing,
        wings.tell_w_wing,
        "Two cells have the same two candidates, and a group stops them both taking one.",
    ),
    _large_wing(5.5, "WXYZ-wing", 3),
    _unique(
        5.6,
        "BUG+1",
        BugPlusOne,
        uniqueness.tell_bug,
        "One candidate is all that keeps the grid from pairing off into two solutions.",
    ),
    _fish(5.7, "finned jellyfish", 4, is_finned=True),
    _extra(
        5.8,
        "remote pair",
        RemotePair,
        chains.tell_remote_pair,
        "Cells with the same two candidates take turns, so two that are far apart hold one each.",
    ),
    _global(
        5.8,
        "colouring",
        Colouring,
        one_digit.tell_colouring,
        "Groups with two places for a digit split them into two sets, of which one is true.",
    ),
    _chain(5.9, "X-chain", IN_GROUPS, "groups with two places for one digit"),
    _large_wing(6.3, "VWXYZ-wing", 4),
    _extra(
        6.5,
        "Sue de Coq",
        SueDeCoq,
        sets.tell_sue_de_coq,
        "Some cells of a line and a block have as many digits as cells, and none can be in two.",
    ),
    _chain(6.6, "XY-chain", IN_CELLS, "cells with two candidates"),
    _extra(
        6.8,
        "continuous loop",
        partial(ContinuousLoop, links=ANYWHERE),
        chains.tell_loop,
        "A chain closes into a loop, so one end of every link in it is true.",
    ),
    _chain(6.9, "alternating inference chain", ANYWHERE, "both cells and groups with two options"),
    _extra(
        7.1,
        "franken fish",
        FrankenFish,
        one_digit.tell_fish,
        "Some lines and blocks keep a digit within as many other lines and blocks, but for fins.",
    ),
    _extra(
        7.2,
        "grouped chain",
        partial(Chain, links=GROUPED),
        chains.tell_chain,
        "A chain in which a digit's places where a line crosses a block count as one.",
        surcharge=_by_length,
    ),
    _global(
        7.7,
        "almost locked sets",
        partial(AlmostLockedSets, smaller=4, larger=5),
        sets.tell_set_chain,
        "Two sets of cells each have one digit to spare, and cannot both hold a shared one.",
    ),
    _extra(
        7.8,
        "ALS-XY-wing",
        partial(SetChain, fewest=3, most=3, largest=4),
        sets.tell_set_chain,
        "Three sets of cells each have one digit to spare, and the middle one ties the others.",
    ),
    _extra(
        7.85,
        "ALS chain",
        partial(SetChain, fewest=4, most=5, largest=3),
        sets.tell_set_chain,
        "Sets of cells with one digit to spare form a chain, and one of its ends holds a digit.",
    ),
    _forcing(7.9, "cell forcing chain", is_by_cell=True),
    _forcing(7.9, "region forcing chain", is_by_cell=False),
]
LADDER = sorted([*CLASSIC_LADDER, *VARIANT_LADDER], key=lambda each: each[0].cost)
TECHNIQUES = [technique for technique, _ in LADDER]
