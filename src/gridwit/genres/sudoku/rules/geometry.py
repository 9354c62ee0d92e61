# cython: infer_types=True
"""The grid as lookup tables. Groups 0-8 are the rows, 9-17 the columns and 18-26 the blocks."""

from array import array
from typing import Final

from gridwit.engine.native import Ints, items_of, lowest_bit
from gridwit.genres.sudoku.board import GROUPS, GROUPS_OF, PEERS

# The two parts of a cell's mask, as C constants.
DIGITS: Final = 0b11111_11110
UNWRITTEN: Final = 1

# The kinds of group. A group's number is 9 * kind + its number among its kind.
ROW: Final = 0
COLUMN: Final = 1
BLOCK: Final = 2

# A spot is a cell's index in a group. These masks of spots are a group's first third (a block's
# top row) and a block's left column.
THIRD: Final = 0b000_000_111
UPRIGHT: Final = 0b001_001_001

MEMBER_BLOCK = array("i", [cell for group in GROUPS for cell in group])
MEMBER: Ints = items_of(MEMBER_BLOCK)  # [group * 9 + spot]

HOME_BLOCK = array("i", [group for groups in GROUPS_OF for group in groups])
HOME: Ints = items_of(HOME_BLOCK)  # [cell * 3 + kind] is a group.

SPOT_BLOCK = array("i", [GROUPS[home].index(at // 3) for at, home in enumerate(HOME_BLOCK)])
SPOT: Ints = items_of(SPOT_BLOCK)  # [cell * 3 + kind] is the cell's spot in that group.

PEER_BLOCK = array("i", [peer for peers in PEERS for peer in sorted(peers)])
PEER: Ints = items_of(PEER_BLOCK)  # [cell * 20 + index]

SEEN_BLOCK = array("i", (0,)) * (81 * 27)
SEEN: Ints = items_of(SEEN_BLOCK)  # [cell * 27 + group] is the spots that hold the cell's peers.


def fill_seen() -> None:
    for index in range(81 * 20):
        for at in range(PEER[index] * 3, PEER[index] * 3 + 3):
            SEEN[index // 20 * 27 + HOME[at]] |= 1 << SPOT[at]


fill_seen()


def sees(cell: int, other: int) -> bool:
    """Whether two different cells share a group."""
    return SEEN[cell * 27 + HOME[other * 3]] >> SPOT[other * 3] & 1 != 0


def first_cell(group: int, spots: int) -> int:
    return MEMBER[group * 9 + lowest_bit(spots)]


def spots_of(domain: Ints, group: int, values: int) -> int:
    """The spots of a group that have any of these values."""
    spots: int = 0
    for spot in range(9):
        spots |= (domain[MEMBER[group * 9 + spot]] & values != 0) << spot
    return spots


def union_of(masks: Ints, start: int, chosen: int) -> int:
    """The union of `masks[start + bit]` over the chosen bits."""
    union = 0
    while chosen:
        union |= masks[start + lowest_bit(chosen)]
        chosen &= chosen - 1
    return union
