"""What kernels need from the machine. Compiled kernels get the C twins in `native.pxd`."""

from array import array
from contextlib import nullcontext
from typing import TypeAlias, TypeVar

Ints: TypeAlias = "array[int]"
"""32-bit integers. Compiled, this is a bare pointer: index it, and keep its block alive."""

Bytes: TypeAlias = bytearray
"""Likewise, a bare pointer to bytes."""

Word: TypeAlias = int
"""An unsigned 64-bit integer. Mask with `ALL_64` after anything that could overflow."""

F = TypeVar("F")
ALL_64 = 2**64 - 1

unlocked = nullcontext()
"""Other threads run during `with unlocked`, so nothing in it may touch a Python object."""

count_bits = int.bit_count


def lowest_bit(mask: Word) -> int:
    """The index of the lowest bit of a mask that is not 0."""
    return (mask & -mask).bit_length() - 1


def highest_bit(mask: Word) -> int:
    """The index of the highest bit of a mask that is not 0."""
    return mask.bit_length() - 1


def word_bit(index: int) -> Word:
    return 1 << index


def items_of(block: "array[int]") -> Ints:
    return block


def bytes_of(block: bytearray) -> Bytes:
    return block


def vectorised(function: F) -> F:
    """Compiled once for each width of vector, and chosen at run time. It may touch no object."""
    return function


def has_wide_vectors() -> bool:
    """Whether a `vectorised` function gets at least 256 bits."""
    return False
