# cython: infer_types=True
"""Deduces in sixteen of `solver.py`'s frames at once, with no tables and no branches.

Each word is a row of sixteen lanes, so the compiler turns a loop over lanes into vector
instructions. A mask such as `0o111_111_111` has an octal digit for each triad.
"""

from typing import Final

from gridwit.engine.native import Ints, vectorised

LANES: Final = 16
WHOLE: Final = 0o777_777_777
FIRSTS: Final = 0o001_001_001  # The first and the last cell of each row.
LASTS: Final = 0o400_400_400

# Where the rows after the 27 words start.
ALONE: Final = 27 * 16  # For each word, the cells that are the last in their rows.
TAKEN: Final = 54 * 16  # For each band, the cells that are alone in any word,
SINGLE: Final = 57 * 16  # those with one candidate,
PAIRS: Final = 60 * 16  # and those with two.
CHANGED: Final = 63 * 16  # These three are true or false.
BROKEN: Final = 64 * 16
PENDING: Final = 65 * 16  # A single of one kind has yet to be seen as one of the other.
SLOTS: Final = 66 * 16


def _next_row(cells: int) -> int:
    return (cells >> 9 | (cells & 0o777) << 18) & WHOLE


def _in_a_layout(spots: int, one_on: int, two_on: int) -> int:
    """Of three rows of three spots, those with a spot in each other row and each other column."""
    return spots & _next_row(one_on & _next_row(two_on) | two_on & _next_row(one_on))


def _viable_in_band(word: int) -> int:
    triads: int = (word | word >> 1 | word >> 2) & 0o111_111_111
    one_on: int = triads >> 3 & 0o011_011_011 | (triads & FIRSTS) << 6
    two_on: int = triads >> 6 & FIRSTS | (triads & 0o011_011_011) << 3
    viable = _in_a_layout(triads, one_on, two_on)
    return word & (viable << 3) - viable


def _viable_in_stacks(columns: int) -> int:
    """Here a row is the columns that a digit may take in one band."""
    one_on: int = columns >> 1 & 0o333_333_333 | columns << 2 & 0o444_444_444
    two_on: int = columns >> 2 & 0o111_111_111 | columns << 1 & 0o666_666_666
    return _in_a_layout(columns, one_on, two_on)


def _rows_with(cells: int) -> int:
    lasts: int = ((cells & ~LASTS) + (WHOLE ^ LASTS) | cells) & LASTS
    return (lasts << 1) - (lasts >> 8)


def _columns_of(word: int) -> int:
    return (word | word >> 9 | word >> 18) & 0o777


def _narrowed(slots: Ints, at: int, band: int) -> int:
    """A word, less what its band rules out. Of two singles in a row, it keeps the first."""
    word: int = slots[at] & (~slots[TAKEN + band] | slots[ALONE + at])
    singles: int = word & slots[SINGLE + band]
    return _viable_in_band(word & ~_rows_with(singles) | singles & ~((singles | LASTS) - FIRSTS))


def _store(slots: Ints, at: int, band: int, word: int, columns: int) -> int:
    """Keeps a word's cells in these columns, and gives the bits that changed."""
    columns &= 0o777
    word &= columns | columns << 9 | columns << 18
    alone: int = word & ~_rows_with(word & word - FIRSTS)
    changed: int = word ^ slots[at] | alone ^ slots[ALONE + at]
    slots[at], slots[ALONE + at] = word, alone
    slots[TAKEN + band] |= alone
    return changed


def _narrow_digit(slots: Ints, digit: int) -> None:
    for lane in range(LANES):
        at: int = digit * LANES + lane
        top = _narrowed(slots, at, lane)
        middle = _narrowed(slots, at + 9 * LANES, LANES + lane)
        low = _narrowed(slots, at + 18 * LANES, 2 * LANES + lane)
        columns = _viable_in_stacks(
            _columns_of(top) | _columns_of(middle) << 9 | _columns_of(low) << 18
        )
        changed = _store(slots, at, lane, top, columns)
        changed |= _store(slots, at + 9 * LANES, LANES + lane, middle, columns >> 9)
        changed |= _store(slots, at + 18 * LANES, 2 * LANES + lane, low, columns >> 18)
        slots[CHANGED + lane] |= changed
        slots[BROKEN + lane] |= columns == 0


def _count_candidates(slots: Ints, band: int) -> None:
    for lane in range(LANES):
        once = twice = thrice = 0
        for digit in range(9):
            word = slots[(band * 9 + digit) * LANES + lane]
            thrice |= twice & word
            twice |= once & word
            once |= word
        at: int = band * LANES + lane
        slots[SINGLE + at], slots[PAIRS + at] = once ^ twice, twice ^ thrice
        slots[BROKEN + lane] |= once ^ WHOLE
        slots[PENDING + lane] |= once ^ twice ^ slots[TAKEN + at]


@vectorised
def advance(slots: Ints) -> None:
    """One round of deductions in every lane."""
    for slot in range(CHANGED, SLOTS):
        slots[slot] = 0
    # Written out, so that the compiler can see that no two rows overlap.
    _narrow_digit(slots, 0)
    _narrow_digit(slots, 1)
    _narrow_digit(slots, 2)
    _narrow_digit(slots, 3)
    _narrow_digit(slots, 4)
    _narrow_digit(slots, 5)
    _narrow_digit(slots, 6)
    _narrow_digit(slots, 7)
    _narrow_digit(slots, 8)
    _count_candidates(slots, 0)
    _count_candidates(slots, 1)
    _count_candidates(slots, 2)
    for lane in range(LANES):  # Two digits that are alone in one cell stay pending for ever.
        slots[BROKEN + lane] |= (slots[CHANGED + lane] == 0) & (slots[PENDING + lane] != 0)
