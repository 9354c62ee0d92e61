# cython: infer_types=True
"""An island's table of ways to get its bridges, split into the cases that a person tells apart."""

from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.native import Ints, highest_bit, lowest_bit
from gridwit.engine.network import NOBODY, Rule
from gridwit.engine.table import Shapes, Table

FULL: Final = 0
JUST_ENOUGH: Final = 1
LAST_NEIGHBOUR: Final = 2
BESIDE_A_ONE: Final = 3
SPARE_ROOM: Final = 4

CLUE_OF_ONE: Final = 0b10
ANY: Final = 0b111
AT_MOST_ONE: Final = 0b011


@final
class IslandCases(Rule):
    """Bookkeeping: wakes the one rule whose case an island is in. A site is an island."""

    far_clues: Ints  # For each of an island's four pairs, the clue variable at its far end.
    rules: list[Rule]  # By case.

    def __init__(self, scopes: Sequence[int], far_clues: Sequence[int]) -> None:
        super().__init__("", 5, scopes)
        self.far_clues, self.rules = self.ints(far_clues), []

    def revise(self, site: int) -> None:
        case = self.case_at(site)
        if case != NOBODY:
            self.network.wake(self.rules[case], site)

    def case_at(self, site: int) -> int:
        clue = highest_bit(self.domain[self.scopes[5 * site + 4]])
        built = room = open_count = 0
        faces_a_one: bool = False
        for way in range(4):
            values = self.domain[self.scopes[5 * site + way]]
            built, room = built + lowest_bit(values), room + highest_bit(values)
            if values & (values - 1):
                open_count += 1
                if self.domain[self.far_clues[4 * site + way]] == CLUE_OF_ONE:
                    faces_a_one = True
        if open_count == 0 and built == clue:
            return NOBODY
        if built >= clue:
            return FULL
        if room <= clue:
            return JUST_ENOUGH
        if open_count == 1:
            return LAST_NEIGHBOUR
        return BESIDE_A_ONE if faces_a_one else SPARE_ROOM


@final
class IslandRule(Table):
    """The island's table, applied only in one case. Make one for each case, in their order."""

    case: int
    cases: IslandCases

    def __init__(
        self, name: str, cases: IslandCases, shapes: Shapes, scopes: Sequence[int]
    ) -> None:
        super().__init__(name, shapes, scopes, len(cases.rules) == SPARE_ROOM)
        self.case, self.cases, self.is_led = len(cases.rules), cases, True
        self.needs.append(cases)
        cases.rules.append(self)

    def revise(self, site: int) -> None:
        if self.cases.case_at(site) == self.case:
            Table.revise(self, site)


@final
class OneMore(Table):
    """An island that lacks one bridge cannot take a new double."""

    def __init__(self, name: str, shapes: Shapes, scopes: Sequence[int]) -> None:
        super().__init__(name, shapes, scopes, False)

    def revise(self, site: int) -> None:
        lacking = highest_bit(self.domain[self.scopes[5 * site + 4]])
        for at in range(5 * site, 5 * site + 4):
            lacking -= lowest_bit(self.domain[self.scopes[at]])
        if lacking == 1:
            for at in range(5 * site, 5 * site + 4):
                if self.domain[self.scopes[at]] == ANY:
                    self.network.narrow(self.scopes[at], AT_MOST_ONE)
