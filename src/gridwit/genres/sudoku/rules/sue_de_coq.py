# cython: infer_types=True
"""Sue de Coq: cells in a line and a block that have as many digits as cells, none of them twice."""

from typing import Final

from gridwit.engine.native import count_bits
from gridwit.genres.sudoku.rules.bases import WholeGridRule
from gridwit.genres.sudoku.rules.geometry import BLOCK, first_choice, next_choice

LARGEST_CORE: Final = 3
LARGEST_ARM: Final = 2


class SueDeCoq(WholeGridRule):
    """A core lies where the two cross. Each has an arm outside that, and the arms share no digit.

    Notes: the line, the block, the core's and the line arm's spots in the line, the block arm's.
    """

    line: int
    block: int

    def search(self) -> None:
        grid = self.grid
        for line in range(BLOCK * self.side):
            for index in range(grid.first_crossing[line], grid.first_crossing[line + 1]):
                self.line, self.block = line, grid.crossing[index]
                spots = self._blanks(line) & grid.overlap(line, self.block)
                for size in range(2, LARGEST_CORE + 1):
                    core = first_choice(spots, size)
                    while core:
                        is_rich: bool = count_bits(self.digits_in(line, core)) >= size + 2
                        if is_rich and self._add_line_arm(core):
                            return
                        core = next_choice(spots, core)

    def _blanks(self, group: int) -> int:
        spots: int = 0
        for spot in range(self.side):
            spots |= (self.candidates[self.grid.cell_at(group, spot)] != 0) << spot
        return spots

    def _add_line_arm(self, core: int) -> bool:
        spots = self._blanks(self.line) & ~self.grid.overlap(self.line, self.block)
        for size in range(1, LARGEST_ARM + 1):
            arm = first_choice(spots, size)
            while arm:
                if self._add_block_arm(core, arm):
                    return True
                arm = next_choice(spots, arm)
        return False

    def _add_block_arm(self, core: int, line_arm: int) -> bool:
        spots = self._blanks(self.block) & ~self.grid.overlap(self.block, self.line)
        ours, so_far = (
            self.digits_in(self.line, line_arm),
            self.digits_in(self.line, core | line_arm),
        )
        for size in range(1, LARGEST_ARM + 1):
            arm = first_choice(spots, size)
            while arm:
                theirs = self.digits_in(self.block, arm)
                is_full: bool = count_bits(so_far | theirs) == count_bits(core | line_arm) + size
                if is_full and not ours & theirs and self._reserve(core, line_arm, arm):
                    return True
                arm = next_choice(spots, arm)
        return False

    def _reserve(self, core: int, line_arm: int, block_arm: int) -> bool:
        line, block = self.line, self.block
        ours, theirs = self.digits_in(line, line_arm), self.digits_in(block, block_arm)
        digits, rest, cores = self.digits_in(line, core) | ours | theirs, ~block_arm, core
        while cores:
            rest &= self.grid.seen_by(self.grid.first_cell(line, cores), block)
            cores &= cores - 1
        struck = self.strike_spots(line, ~(core | line_arm), digits & ~theirs)
        struck |= self.strike_spots(block, rest, digits & ~ours)
        if struck:
            self.network.note(line)
            self.network.note(block)
            self.network.note(core)
            self.network.note(line_arm)
            self.network.note(block_arm)
        return struck
