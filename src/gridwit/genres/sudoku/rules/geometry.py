# cython: infer_types=True
"""A layout as lookup tables. A spot is a cell's index in a group."""

from typing import Final, final

from gridwit.engine.memory import Memory
from gridwit.engine.native import Ints, count_bits, lowest_bit
from gridwit.genres.sudoku.layout import Layout

UNWRITTEN: Final = 1

# The kinds of group. A group's number is side * kind + its number among its kind.
ROW: Final = 0
COLUMN: Final = 1
BLOCK: Final = 2
DIAGONAL: Final = 3
MOST_HOMES: Final = 5  # The centre may be on both diagonals.


@final
class Geometry(Memory):
    """Immutable, so all boards of one layout share it."""

    layout: Layout
    side: int
    cell_count: int
    group_count: int
    digits: int  # Their mask.
    member: Ints  # [group * side + spot] is a cell.
    home: Ints  # [cell * MOST_HOMES + kind] is a group,
    spot: Ints  # and the cell's spot in it.
    homes_end: Ints  # Where a cell's own end in those two.
    cage: Ints  # The first cell of a cell's cage, or -1.
    first_peer: Ints  # A cell's peers are peer[first_peer[cell] : first_peer[cell + 1]].
    peer: Ints
    seen: Ints  # [cell * group_count + group] is the spots that hold the cell's peers.
    shared: Ints  # [group * group_count + other] is the group's spots that lie in the other.
    first_crossing: Ints  # As for peers: the groups that share several cells with a group.
    crossing: Ints

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.side, self.digits = layout.side, layout.digits
        self.cell_count, self.group_count = len(layout.places), len(layout.groups)
        self.member = self.ints([cell for group in layout.groups for cell in group])
        self.layout = layout
        self.home = self.filled(self.cell_count * MOST_HOMES, 0)
        self.spot = self.filled(self.cell_count * MOST_HOMES, 0)
        self.homes_end = self.ints(range(0, self.cell_count * MOST_HOMES, MOST_HOMES))
        for index in range(self.group_count * self.side):
            at = self.homes_end[self.member[index]]
            self.home[at], self.spot[at] = index // self.side, index % self.side
            self.homes_end[self.member[index]] += 1
        self.cage = self.filled(self.cell_count, -1)
        for member, cage in layout.cage_of.items():
            self.cage[member] = cage.cells[0]
        self.peer = self.ints([peer for peers in layout.peers for peer in sorted(peers)])
        self.first_peer = self.filled(self.cell_count + 1, 0)
        self.seen = self.filled(self.cell_count * self.group_count, 0)
        self.shared = self.filled(self.group_count * self.group_count, 0)
        for cell in range(self.cell_count):
            self.first_peer[cell + 1] = self.first_peer[cell] + len(layout.peers[cell])
            self._enter(cell)
        self._list_crossings()

    def _enter(self, cell: int) -> None:
        for index in range(self.first_peer[cell], self.first_peer[cell + 1]):
            for at in range(self.peer[index] * MOST_HOMES, self.homes_end[self.peer[index]]):
                self.seen[cell * self.group_count + self.home[at]] |= 1 << self.spot[at]
        for at in range(cell * MOST_HOMES, self.homes_end[cell]):
            for other in range(cell * MOST_HOMES, self.homes_end[cell]):
                pair = self.home[at] * self.group_count + self.home[other]
                self.shared[pair] |= 1 << self.spot[at]

    def _list_crossings(self) -> None:
        self.first_crossing, crossings = self.filled(self.group_count + 1, 0), []
        for group in range(self.group_count):
            for other in range(self.group_count):
                if other != group and count_bits(self.overlap(group, other)) > 1:
                    crossings.append(other)
            self.first_crossing[group + 1] = len(crossings)
        self.crossing = self.ints(crossings)

    def cell_at(self, group: int, spot: int) -> int:
        return self.member[group * self.side + spot]

    def first_cell(self, group: int, spots: int) -> int:
        return self.member[group * self.side + lowest_bit(spots)]

    def home_of(self, cell: int, kind: int) -> int:
        return self.home[cell * MOST_HOMES + kind]

    def spot_of(self, cell: int, kind: int) -> int:
        return self.spot[cell * MOST_HOMES + kind]

    def overlap(self, group: int, other: int) -> int:
        return self.shared[group * self.group_count + other]

    def holds(self, group: int, cell: int) -> bool:
        holds: bool = False
        for at in range(cell * MOST_HOMES, self.homes_end[cell]):
            holds |= self.home[at] == group
        return holds

    def seen_by(self, cell: int, group: int) -> int:
        return self.seen[cell * self.group_count + group]

    def sees(self, cell: int, other: int) -> bool:
        """Whether two different cells never hold the same digit."""
        at = other * MOST_HOMES
        return self.seen[cell * self.group_count + self.home[at]] >> self.spot[at] & 1 != 0


def union_of(masks: Ints, start: int, chosen: int) -> int:
    """The union of `masks[start + bit]` over the chosen bits."""
    union = 0
    while chosen:
        union |= masks[start + lowest_bit(chosen)]
        chosen &= chosen - 1
    return union


def first_choice(bits: int, count: int) -> int:
    """The lowest `count` of these bits, or 0 if there are fewer."""
    rest = bits
    for _ in range(count):
        if not rest:
            return 0
        rest &= rest - 1
    return bits ^ rest


def next_choice(bits: int, chosen: int) -> int:
    """The next greater choice of as many of these bits, or 0 after the last."""
    carried = ((chosen | ~bits) + (chosen & -chosen)) & bits
    if not carried:
        return 0
    return carried | first_choice(bits, count_bits(chosen) - count_bits(carried))
