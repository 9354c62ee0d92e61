# cython: infer_types=True
"""Flat arrays that live as long as the object that asked for them."""

from array import array
from collections.abc import Iterable

from gridwit.engine.native import Ints, items_of

ONE_ITEM = array("i", (0,))


def block_of(values: Iterable[int]) -> "array[int]":
    """A list is copied here, five times quicker than by `array`, which parses each item."""
    if not isinstance(values, list):
        return array("i", values)
    listed: list[int] = values
    block = ONE_ITEM * len(listed)
    items = items_of(block)
    for index in range(len(listed)):
        items[index] = listed[index]
    return block


class Memory:
    blocks: list["array[int]"]

    def __init__(self) -> None:
        self.blocks = []

    def ints(self, values: Iterable[int]) -> Ints:
        block = block_of(values)
        self.blocks.append(block)
        return items_of(block)

    def filled(self, count: int, value: int) -> Ints:
        block = (array("i", (value,)) if value else ONE_ITEM) * count
        self.blocks.append(block)
        return items_of(block)
