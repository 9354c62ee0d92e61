# cython: infer_types=True
"""Parity along a diagonal of clues."""

from collections.abc import Sequence
from typing import Final, final

from gridwit.engine.native import Ints, highest_bit
from gridwit.engine.network import NOBODY, Rule

BLANK: Final = 1
LINE: Final = 2
OPEN: Final = 3


@final
class DiagonalParity(Rule):
    """Two corners that meet at a dot are both odd or both even. An odd clue's own two differ.

    A site is a cell, whose scope is its clue and the edges that touch it. It works on the map of
    variables, where a corner is the centre of a cell and a step across and down from there.
    Notes: the steps across and down, the first corner's centre and sign, and the number of corners.
    """

    variables: Ints
    centres: Ints
    width: int

    def __init__(
        self,
        name: str,
        scopes: Sequence[int],
        variables: Sequence[int],
        centres: Sequence[int],
        width: int,
    ) -> None:
        super().__init__(name, len(scopes) // len(centres), scopes)
        self.variables, self.centres, self.width = self.ints(variables), self.ints(centres), width
        self.wakes_itself = True

    def revise(self, site: int) -> None:
        for way in range(4 if self._clue_at(self.centres[site]) != NOBODY else 0):
            across, down = 1 if way & 1 else -1, self.width if way & 2 else -self.width
            centre = self.centres[site]
            while self._clue_at(centre) != NOBODY:
                centre -= 2 * (across + down)
            if self._carry(centre, across, down):
                self.network.wake(self, site)
                return

    def _clue_at(self, centre: int) -> int:
        clue = self.domain[self.variables[centre]]
        return NOBODY if clue & (clue - 1) else highest_bit(clue)

    def _carry(self, centre: int, across: int, down: int) -> bool:
        """From the last known corner. A cell's far corner has `sign` 1, and its near one -1."""
        sign, parity, source, count, source_sign = 1, NOBODY, 0, 0, 0
        while True:
            one, other = (
                self.variables[centre + sign * across],
                self.variables[centre + sign * down],
            )
            clue, count = self._clue_at(centre), count + 1
            if self.domain[one] != OPEN and self.domain[other] != OPEN:
                parity = 1 if self.domain[one] != self.domain[other] else 0
                source, source_sign, count = centre, sign, 1
            elif parity != NOBODY and count > 2 and self._settle(one, other, parity, clue):
                self.network.note(across)
                self.network.note(down)
                self.network.note(source)
                self.network.note(source_sign)
                self.network.note(count)
                return True
            if sign == 1:
                centre += 2 * (across + down)
            elif clue == NOBODY:
                return False
            elif parity != NOBODY:
                parity ^= clue & 1
            sign = -sign

    def _settle(self, one: int, other: int, parity: int, clue: int) -> bool:
        if self.domain[one] != OPEN:
            return self.network.narrow(other, self.domain[one] ^ OPEN * parity)
        if self.domain[other] != OPEN:
            return self.network.narrow(one, self.domain[other] ^ OPEN * parity)
        if parity or clue == NOBODY or not clue & 1:
            return False
        self.network.narrow(one, LINE if clue == 3 else BLANK)
        return self.network.narrow(other, LINE if clue == 3 else BLANK)
