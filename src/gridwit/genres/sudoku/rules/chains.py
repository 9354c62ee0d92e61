# cython: infer_types=True
"""Chains of inferences. Of each kind, the shortest on the grid is taken."""

from typing import Final

from gridwit.engine.native import Ints, lowest_bit
from gridwit.genres.sudoku.rules.geometry import Geometry
from gridwit.genres.sudoku.rules.inferences import (
    ANYWHERE,
    DIGIT_BITS,
    DIGIT_MASK,
    UNREACHED,
    Inferences,
)

LONGEST_CHAIN: Final = 24  # In links.
LONGEST_LOOP: Final = 9
LONGEST_BRANCH: Final = 13
MOST_BRANCHES: Final = 4


class Chain(Inferences):
    """If the first claim is false the last is true, so whatever rivals both is false.

    Notes: the claims, by turns false and true.
    """

    def search(self) -> None:
        best, longest = UNREACHED, LONGEST_CHAIN
        for start in range(self.claim_count):
            if self.is_open(start):
                victim = self._nearest_victim(start, longest)
                if victim != UNREACHED:
                    best, longest = start, self.depth[victim] - 2
        if best != UNREACHED:
            end = self.parent[self._nearest_victim(best, longest + 2)]
            self.note_path(end)
            self.strike_rivals(best, end >> 1)

    def _nearest_victim(self, start: int, longest: int) -> int:
        self.spread(start * 2, longest)
        for index in range(1, self.reached_count):
            node = self.reached[index]
            cell, digit = node >> 1 + DIGIT_BITS, node >> 1 & DIGIT_MASK
            if not node & 1 and cell < self.grid.cell_count and self.are_rivals(cell, digit, start):
                return node
        return UNREACHED


class ContinuousLoop(Inferences):
    """A chain whose last claim rivals its first. Then one end of every weak link is true.

    Notes as for `Chain`. A loop that strikes at only one link is left to that.
    """

    def search(self) -> None:
        best, longest = UNREACHED, LONGEST_LOOP
        for start in range(self.claim_count):
            if self.is_open(start):
                end = self._nearest_end(start, longest)
                if end != UNREACHED:
                    best, longest = start, self.depth[end] - 2
        if best == UNREACHED:
            return
        node, following = self._nearest_end(best, longest + 2), best
        self.note_path(node)
        for _ in range((self.depth[node] + 1) // 2):
            self.strike_rivals(node >> 1, following)
            node, following = self.parent[self.parent[node]], self.parent[node] >> 1

    def _nearest_end(self, start: int, longest: int) -> int:
        self.spread(start * 2, longest)
        for index in range(1, self.reached_count):
            node = self.reached[index]
            if (
                node & 1
                and self.depth[node] > 1
                and self.are_rivals(start >> DIGIT_BITS, start & DIGIT_MASK, node >> 1)
                and self._is_consistent(node)
                and self._striking_links(node, start) > 1
            ):
                return node
        return UNREACHED

    def _is_consistent(self, node: int) -> bool:
        """Whether no claim on the way here has also been reached as its own opposite."""
        for _ in range(self.depth[node] + 1):
            if self.depth[node ^ 1] != UNREACHED:
                return False
            node = self.parent[node]
        return True

    def _striking_links(self, node: int, following: int) -> int:
        count = 0
        for _ in range((self.depth[node] + 1) // 2):
            for cell in range(self.grid.cell_count):
                if self.rivals_at(cell, node >> 1, following):
                    count += 1
                    break
            node, following = self.parent[self.parent[node]], self.parent[node] >> 1
        return count


class ForcingChain(Inferences):
    """Each candidate of a cell, or each place for a digit in a group, makes one candidate false.

    A fork is a cell, or `digit * group_count + group`.
    Notes: the fork, then for each branch its claims, by turns true and false, and a 0.
    """

    is_by_cell: bool
    branches: Ints
    votes: Ints  # For each claim, how many of the branches so far make it false,
    lengths: Ints  # and by how many links in all.

    def __init__(self, name: str, grid: Geometry, is_by_cell: bool) -> None:
        super().__init__(name, grid, ANYWHERE)
        self.is_by_cell = is_by_cell

    def make_tables(self) -> None:
        Inferences.make_tables(self)
        self.branches = self.filled(self.side, 0)
        self.votes, self.lengths = (
            self.filled(self.claim_count, 0),
            self.filled(self.claim_count, 0),
        )

    def search(self) -> None:
        best_fork = best_victim = UNREACHED
        shortest = MOST_BRANCHES * LONGEST_BRANCH + 1
        for fork in range(self.arity if self.is_by_cell else (self.side + 1) * self.group_count):
            count = self._list_branches(fork)
            if 3 <= count <= MOST_BRANCHES:
                victim = self._common_victim(count, min(LONGEST_BRANCH, shortest - count))
                if victim != UNREACHED and self.lengths[victim] < shortest:
                    best_fork, best_victim, shortest = fork, victim, self.lengths[victim]
        if best_fork == UNREACHED:
            return
        self.network.note(best_fork)
        for branch in range(self._list_branches(best_fork)):
            self.spread(self.branches[branch] * 2 + 1, LONGEST_BRANCH)
            self.note_path(best_victim * 2)
            self.network.note(0)
        self.strike(best_victim >> DIGIT_BITS, 1 << (best_victim & DIGIT_MASK))

    def _list_branches(self, fork: int) -> int:
        options = self.candidates[fork] if self.is_by_cell else self.places[fork]
        count = 0
        while options:
            option = lowest_bit(options)
            options &= options - 1
            if self.is_by_cell:
                self.branches[count] = fork << DIGIT_BITS | option
            else:
                cell = self.grid.cell_at(fork % self.group_count, option)
                self.branches[count] = cell << DIGIT_BITS | fork // self.group_count
            count += 1
        return count

    def _common_victim(self, count: int, longest: int) -> int:
        for claim in range(self.claim_count):
            self.votes[claim] = self.lengths[claim] = 0
        best = UNREACHED
        for branch in range(count):
            self.spread(self.branches[branch] * 2 + 1, longest)
            best = self._vote(branch)
            if best == UNREACHED:
                break
        return best

    def _vote(self, branch: int) -> int:
        """Count the last spread in, and return the nearest claim that every branch denies."""
        best = UNREACHED
        for index in range(self.reached_count):
            node = self.reached[index]
            claim = node >> 1
            if not node & 1 and self.votes[claim] == branch:
                self.votes[claim] += 1
                self.lengths[claim] += self.depth[node]
                if best == UNREACHED or self.lengths[claim] < self.lengths[best]:
                    best = claim
        return best
