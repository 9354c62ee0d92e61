# cython: infer_types=True
"""Flat arrays that live as long as the object that asked for them."""

from array import array
from collections.abc import Iterable

from gridwit.engine.native import Ints, items_of


class Memory:
    blocks: list["array[int]"]

    def __init__(self) -> None:
        self.blocks = []

    def ints(self, values: Iterable[int]) -> Ints:
        block = array("i", values)
        self.blocks.append(block)
        return items_of(block)

    def filled(self, count: int, value: int) -> Ints:
        block = array("i", (value,)) * count
        self.blocks.append(block)
        return items_of(block)
