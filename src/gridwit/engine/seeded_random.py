# cython: infer_types=True
"""Random numbers that are the same for a seed on every machine, compiled or not."""

from hashlib import blake2b
from typing import TypeVar, final

from gridwit.engine.native import ALL_64, Ints, Word

T = TypeVar("T")


@final
class SeededRandom:
    """Marsaglia's xorshift with Vigna's output multiplier, seeded from a hash of any text."""

    state: Word
    multiplier: Word

    def __init__(self, seed: str) -> None:
        digest = blake2b(seed.encode("utf-8", "surrogatepass"), digest_size=8).digest()
        self.state = int.from_bytes(digest) | 1
        self.multiplier = 2685821657736338717

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1."""
        state = self.state
        state ^= state >> 12
        state ^= (state << 25) & ALL_64
        state ^= state >> 27
        self.state = state
        high: Word = ((state * self.multiplier) & ALL_64) >> 32
        return (high * bound) >> 32

    def between(self, lowest: int, highest: int) -> int:
        return lowest + self.below(highest - lowest + 1)

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def shuffle_ints(self, items: Ints, count: int) -> None:
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
