"""The techniques that only cages, regions and diagonals give."""

from collections.abc import Callable, Sequence
from functools import partial

from gridwit.genres.sudoku.layout import DIAGONAL, DIAGONALS, JIGSAW, KILLER
from gridwit.genres.sudoku.rules.cages import LastOfSum, NeededDigit, SumFit
from gridwit.genres.sudoku.rules.locked import Crossover, SameDigits
from gridwit.genres.sudoku.rules.singles import HiddenSingle
from gridwit.genres.sudoku.rungs import Maker, rung
from gridwit.genres.sudoku.sums import Sum, Sums, sums_of
from gridwit.genres.sudoku.telling import cages, groups, singles

MOST_BLANKS, ANY_BLANKS = 4, 16

_killer = partial(rung, variants=[KILLER], is_heavy=False)


def _last(chosen: Callable[[Sums], Sequence[Sum]]) -> Maker:
    return lambda name, grid: LastOfSum(name, grid, chosen(sums_of(grid.layout)))


def _fit(
    chosen: Callable[[Sums], Sequence[Sum]],
    most_blanks: int,
    rule: type[SumFit] = SumFit,
    is_blind: bool = False,
) -> Maker:
    return lambda name, grid: rule(name, grid, chosen(sums_of(grid.layout)), most_blanks, is_blind)


VARIANT_LADDER = [
    _killer(
        1.1,
        "last cell of a cage",
        _last(lambda sums: sums.cages),
        cages.tell_last,
        "The last empty cell of a cage makes up its sum.",
        is_basic=True,
    ),
    rung(
        1.6,
        "hidden single in a diagonal",
        partial(HiddenSingle, kinds=range(DIAGONAL, DIAGONAL + 1)),
        singles.tell_hidden_single,
        "A digit has one place left in a long diagonal.",
        variants=[DIAGONALS],
        is_basic=True,
    ),
    _killer(
        2.0,
        "cage combinations",
        _fit(lambda sums: sums.cages, ANY_BLANKS, is_blind=True),
        cages.tell_combinations,
        "Only some digits can add up to a cage's sum.",
        is_basic=True,
    ),
    _killer(
        2.4,
        "rule of 45",
        _last(lambda sums: sums.of_one_group),
        cages.tell_last,
        "A group's sum and its cages' sums differ by just one empty cell.",
    ),
    _killer(
        2.7,
        "cage fit",
        _fit(lambda sums: sums.cages, ANY_BLANKS),
        cages.tell_fit,
        "A candidate is in no combination that the cage's other cells can complete.",
    ),
    _killer(
        2.9,
        "digit that a cage needs",
        _fit(lambda sums: sums.cages, ANY_BLANKS, NeededDigit),
        cages.tell_needed,
        "Every combination of a cage has a digit, so no cell that sees all its places there does.",
    ),
    rung(
        3.1,
        "crossover",
        Crossover,
        groups.tell_crossover,
        "One cell sees every place for a digit in a diagonal or another group, so it lacks it.",
        variants=[DIAGONALS, JIGSAW, KILLER],
    ),
    _killer(
        3.3,
        "innies and outies",
        _fit(lambda sums: sums.of_one_group, MOST_BLANKS),
        cages.tell_fit,
        "The cells that some cages leave of a group, or that stick out of it, have a known sum.",
    ),
    rung(
        3.75,
        "law of leftovers",
        SameDigits,
        groups.tell_leftovers,
        "Some lines and as many regions differ by two sets of cells, which hold the same digits.",
        variants=[JIGSAW],
        is_heavy=False,
    ),
    _killer(
        3.9,
        "innies and outies of several groups",
        _fit(lambda sums: sums.of_several, MOST_BLANKS),
        cages.tell_fit,
        "Groups that lie side by side have innies and outies too, with a known sum.",
    ),
    _killer(
        4.15,
        "split cage",
        _fit(lambda sums: sums.split, ANY_BLANKS),
        cages.tell_fit,
        "Innies or outies give the sum of a part of a cage, and so that of its other part.",
    ),
]
