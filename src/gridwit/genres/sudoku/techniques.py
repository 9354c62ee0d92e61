"""The ladder of techniques, each with the rule that carries it out."""

from collections.abc import Callable, Container
from functools import partial

from gridwit.engine.network import Network, Rule
from gridwit.genres.sudoku.board import DIGITS, UNWRITTEN, SudokuBoard
from gridwit.genres.sudoku.rules.singles import Elimination, FullHouse, HiddenSingle, NakedSingle
from gridwit.genres.sudoku.telling import singles
from gridwit.model.steps import Level, Scope, Technique

LADDER: list[tuple[Technique, Callable[[str], Rule]]] = [
    (
        Technique(
            "elimination",
            Scope.LOCAL,
            Level.GENTLE,
            0.0,
            "A written digit cannot appear again in its row, column or block.",
            singles.tell_elimination,
            is_basic=True,
            is_quiet=True,
        ),
        Elimination,
    ),
    (
        Technique(
            "full house",
            Scope.LOCAL,
            Level.GENTLE,
            1.0,
            "The last empty cell of a group takes the last digit.",
            singles.tell_full_house,
            is_basic=True,
        ),
        partial(FullHouse, groups=range(27)),
    ),
    (
        Technique(
            "hidden single in a block",
            Scope.LOCAL,
            Level.GENTLE,
            1.2,
            "A digit has one place left in a block.",
            singles.tell_hidden_single,
            is_basic=True,
        ),
        partial(HiddenSingle, groups=range(18, 27)),
    ),
    (
        Technique(
            "hidden single in a line",
            Scope.LOCAL,
            Level.EASY,
            1.5,
            "A digit has one place left in a row or column.",
            singles.tell_hidden_single,
            is_basic=True,
        ),
        partial(HiddenSingle, groups=range(18)),
    ),
    (
        Technique(
            "naked single",
            Scope.LOCAL,
            Level.EASY,
            2.3,
            "A cell has one candidate left.",
            singles.tell_naked_single,
            is_basic=True,
        ),
        NakedSingle,
    ),
]
TECHNIQUES = [technique for technique, _ in LADDER]


def blank_network(names: Container[str]) -> Network:
    rules = [rule(technique.name) for technique, rule in LADDER if technique.name in names]
    return Network([DIGITS | UNWRITTEN] * 81, [DIGITS] * 81, rules)


def network_of(board: SudokuBoard) -> Network:
    network = blank_network({technique.name for technique in TECHNIQUES})
    for cell, mask in enumerate(board.opening()):
        network.assume(cell, mask, 0)
    return network
