# cython: infer_types=True
"""Reads the trail as a list of deductions, and shows the network as it was before each."""

from typing import final

from gridwit.engine.deduction import Deduction
from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints
from gridwit.engine.network import ASSUMED, CAUSE, NOBODY, NOTE, Network


@final
class History(Memory):
    """The deductions since `start`, numbered from 0. Use it in a `with`, and narrow nothing there.

    Visiting a deduction swaps the trail's old values with the network's, so it can be undone by
    swapping again. That is why a rule need record so little: its reasons are read off afterwards.
    """

    network: Network
    start: int
    cursor: int
    count: int
    begins: Ints  # Where each deduction starts on the trail.
    # For each narrowing, by its place on the trail:
    after: Ints
    removed: Ints
    owner: Ints
    earlier: Ints  # The narrowing of the same variable before it.
    latest: dict[int, int]

    def __init__(self, network: Network, start: int) -> None:
        super().__init__()
        self.network, self.start, self.cursor = network, start, network.top
        size = (network.top - start) // 2
        self.begins = self.filled(size + 1, 0)
        self.after, self.removed = self.filled(size, 0), self.filled(size, 0)
        self.owner, self.earlier = self.filled(size, 0), self.filled(size, NOBODY)
        self.latest = {}
        self.count = 0
        for entry in range(size):
            slot = network.trail[start + 2 * entry]
            if slot <= CAUSE:
                self.begins[self.count] = start + 2 * entry
                self.count += 1
            elif 0 <= slot < network.variable_count:
                self._enter(entry, slot)
        self.begins[self.count] = network.top

    def _enter(self, entry: int, variable: int) -> None:
        before = self.network.trail[self.start + 2 * entry + 1]
        previous: int = self.latest.get(variable, NOBODY)
        if previous != NOBODY:
            self.removed[previous] &= ~before
            self.after[previous] = before
        self.after[entry] = self.network.domain[variable]
        self.removed[entry] = before & ~self.after[entry]
        self.owner[entry], self.earlier[entry] = self.count - 1, previous
        self.latest[variable] = entry

    def __enter__(self) -> "History":
        return self

    def __exit__(self, *_: object) -> None:
        self._travel(self.network.top)

    def _travel(self, destination: int) -> None:
        while self.cursor > destination:
            self.cursor -= 2
            self._swap(self.cursor)
        while self.cursor < destination:
            self._swap(self.cursor)
            self.cursor += 2

    def _swap(self, index: int) -> None:
        trail, domain = self.network.trail, self.network.domain
        slot = trail[index]
        if slot >= 0:
            domain[slot], trail[index + 1] = trail[index + 1], domain[slot]

    def rank(self, number: int) -> int:
        return CAUSE - self.network.trail[self.begins[number]]

    def site(self, number: int) -> int:
        return self.network.trail[self.begins[number] + 1]

    def changes(self, number: int) -> list[tuple[int, int, int]]:
        """What a deduction did, as (variable, domain before, domain after)."""
        changes = []
        for index in range(self.begins[number] + 2, self.begins[number + 1], 2):
            slot, entry = self.network.trail[index], (index - self.start) // 2
            if 0 <= slot < self.network.variable_count:
                changes.append((slot, self.after[entry] | self.removed[entry], self.after[entry]))
        return changes

    def notes(self, number: int) -> list[int]:
        notes = []
        for index in range(self.begins[number] + 2, self.begins[number + 1], 2):
            if self.network.trail[index] == NOTE:
                notes.append(self.network.trail[index + 1])
        return notes

    def touching(self, count: int) -> list[int]:
        """The deductions that narrowed one of the first `count` variables."""
        numbers = []
        for number in range(self.count):
            for index in range(self.begins[number] + 2, self.begins[number + 1], 2):
                if 0 <= self.network.trail[index] < count:
                    numbers.append(number)
                    break
        return numbers

    def visit(self, number: int) -> Deduction:
        """Put the network as it was just before a deduction, until the next visit."""
        self._travel(self.begins[number])
        rank = self.rank(number)
        rule = None if rank == ASSUMED else self.network.rules[rank]
        return Deduction(
            self.network, rule, self.site(number), self.notes(number), self.changes(number)
        )

    def causes(self, variable: int, values: int, before: int) -> list[int]:
        """The deductions before number `before` that took any of these values from a variable."""
        causes = []
        entry: int = self.latest.get(variable, NOBODY)
        while entry != NOBODY:
            if self.removed[entry] & values and self.owner[entry] < before:
                causes.append(self.owner[entry])
            entry = self.earlier[entry]
        return causes
