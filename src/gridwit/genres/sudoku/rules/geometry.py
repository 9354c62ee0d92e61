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

SEES_BLOCK = array("i", [other in peers for peers in PEERS for other in range(81)])
SEES: Ints = items_of(SEES_BLOCK)  # [cell * 81 + other]. No cell sees itself.


def first_cell(group: int, spots: int) -> int:
    return MEMBER[group * 9 + lowest_bit(spots)]


def spots_of(domain: Ints, group: int, values: int) -> int:
    """The spots of a group that have any of these values."""
    spots = 0
    for spot in range(9):
        spots |= (domain[MEMBER[group * 9 + spot]] & values != 0) << spot
    return spots
