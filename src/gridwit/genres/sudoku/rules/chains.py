# cython: infer_types=True
"""Chains of inferences, found breadth first so that the shortest is taken.

A candidate is `cell * 10 + digit`. A node is `candidate * 2 + 1` for "it is true", and
`candidate * 2` for "it is false". A true candidate makes its rivals false. A false one makes true
the only other candidate of its cell, or the only other place for its digit in a group.
"""

from typing import Final

from gridwit.engine.native import Ints, count_bits, lowest_bit
from gridwit.genres.sudoku.rules.bases import WholeGridRule
from gridwit.genres.sudoku.rules.geometry import HOME, MEMBER, PEER, SPOT, first_cell, sees

CANDIDATES: Final = 810
UNREACHED: Final = -1

# Where a false candidate may force a true one.
IN_CELLS: Final = 1
IN_GROUPS: Final = 2
ANYWHERE: Final = 3

LONGEST_CHAIN: Final = 24  # In links.
LONGEST_BRANCH: Final = 13
MOST_BRANCHES: Final = 4


class Inferences(WholeGridRule):
    links: int
    depth: Ints
    parent: Ints
    reached: Ints  # The nodes of the last spread, nearest first.
    reached_count: int

    def __init__(self, name: str, links: int) -> None:
        super().__init__(name)
        self.links = links
        self.depth = self.filled(2 * CANDIDATES, UNREACHED)
        self.parent = self.filled(2 * CANDIDATES, 0)
        self.reached = self.filled(2 * CANDIDATES, 0)
        self.reached_count = 0

    def spread(self, start: int, longest: int) -> None:
        """Reach every node that follows from one, by at most so many links."""
        for index in range(self.reached_count):
            self.depth[self.reached[index]] = UNREACHED
        self.reached[0], self.depth[start], self.reached_count = start, 0, 1
        done = 0
        while done < self.reached_count and self.depth[self.reached[done]] < longest:
            node = self.reached[done]
            done += 1
            if node & 1:
                self._exclude_rivals(node, node // 20, node // 2 % 10)
            else:
                self._force_partners(node, node // 20, node // 2 % 10)

    def _exclude_rivals(self, node: int, cell: int, digit: int) -> None:
        for index in range(cell * 20, cell * 20 + 20):
            if self.candidates[PEER[index]] >> digit & 1:
                self._reach((PEER[index] * 10 + digit) * 2, node)
        others = self.candidates[cell] ^ 1 << digit if self.links == ANYWHERE else 0
        while others:
            self._reach((cell * 10 + lowest_bit(others)) * 2, node)
            others &= others - 1

    def _force_partners(self, node: int, cell: int, digit: int) -> None:
        others = self.candidates[cell] ^ 1 << digit
        if self.links & IN_CELLS and count_bits(others) == 1:
            self._reach((cell * 10 + lowest_bit(others)) * 2 + 1, node)
        if self.links & IN_GROUPS:
            for at in range(cell * 3, cell * 3 + 3):
                spots = self.places[digit * 27 + HOME[at]] & ~(1 << SPOT[at])
                if spots and not spots & (spots - 1):
                    self._reach((first_cell(HOME[at], spots) * 10 + digit) * 2 + 1, node)

    def _reach(self, node: int, parent: int) -> None:
        if self.depth[node] == UNREACHED:
            self.depth[node], self.parent[node] = self.depth[parent] + 1, parent
            self.reached[self.reached_count] = node
            self.reached_count += 1

    def note_path(self, node: int) -> None:
        """Note the candidates on the way from the last spread's start to a node."""
        if self.depth[node]:
            self.note_path(self.parent[node])
        self.network.note(node // 2)


def are_rivals(candidate: int, other: int) -> bool:
    """Whether two candidates cannot both be true."""
    if candidate % 10 == other % 10:
        return sees(candidate // 10, other // 10)
    return candidate // 10 == other // 10


class Chain(Inferences):
    """If the first candidate is false the last is true, so whatever rivals both is false.

    Notes: the candidates, by turns false and true.
    """

    def search(self) -> None:
        best, longest = UNREACHED, LONGEST_CHAIN
        for start in range(CANDIDATES):
            if self.candidates[start // 10] >> start % 10 & 1:
                victim = self._nearest_victim(start, longest)
                if victim != UNREACHED:
                    best, longest = start, self.depth[victim] - 2
        if best == UNREACHED:
            return
        end = self.parent[self._nearest_victim(best, longest + 2)]
        self.note_path(end)
        for candidate in range(CANDIDATES):
            if candidate % 10 and are_rivals(candidate, best) and are_rivals(candidate, end // 2):
                self.strike(candidate // 10, 1 << candidate % 10)

    def _nearest_victim(self, start: int, longest: int) -> int:
        self.spread(start * 2, longest)
        for index in range(1, self.reached_count):
            node = self.reached[index]
            if not node & 1 and are_rivals(node // 2, start):
                return node
        return UNREACHED


class ForcingChain(Inferences):
    """Each candidate of a cell, or each place for a digit in a group, makes one candidate false.

    A fork is a cell, or `digit * 27 + group`.
    Notes: the fork, then for each branch its candidates, by turns true and false, and a 0.
    """

    is_by_cell: bool
    branches: Ints
    votes: Ints  # For each candidate, how many of the branches so far make it false,
    lengths: Ints  # and by how many links in all.

    def __init__(self, name: str, is_by_cell: bool) -> None:
        super().__init__(name, ANYWHERE)
        self.is_by_cell = is_by_cell
        self.branches = self.filled(9, 0)
        self.votes, self.lengths = self.filled(CANDIDATES, 0), self.filled(CANDIDATES, 0)

    def search(self) -> None:
        best_fork = best_victim = UNREACHED
        shortest = MOST_BRANCHES * LONGEST_BRANCH + 1
        for fork in range(81 if self.is_by_cell else 10 * 27):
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
        self.strike(best_victim // 10, 1 << best_victim % 10)

    def _list_branches(self, fork: int) -> int:
        options = self.candidates[fork] if self.is_by_cell else self.places[fork]
        count = 0
        while options:
            option = lowest_bit(options)
            options &= options - 1
            if self.is_by_cell:
                self.branches[count] = fork * 10 + option
            else:
                self.branches[count] = MEMBER[fork % 27 * 9 + option] * 10 + fork // 27
            count += 1
        return count

    def _common_victim(self, count: int, longest: int) -> int:
        for candidate in range(CANDIDATES):
            self.votes[candidate] = self.lengths[candidate] = 0
        best = UNREACHED
        for branch in range(count):
            self.spread(self.branches[branch] * 2 + 1, longest)
            best = self._vote(branch)
            if best == UNREACHED:
                break
        return best

    def _vote(self, branch: int) -> int:
        """Count the last spread in, and return the nearest candidate that every branch denies."""
        best = UNREACHED
        for index in range(self.reached_count):
            node = self.reached[index]
            candidate = node // 2
            if not node & 1 and self.votes[candidate] == branch:
                self.votes[candidate] += 1
                self.lengths[candidate] += self.depth[node]
                if best == UNREACHED or self.lengths[candidate] < self.lengths[best]:
                    best = candidate
        return best
