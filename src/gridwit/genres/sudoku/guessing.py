# cython: infer_types=True
"""Search for any layout, on the engine. It guesses at the cell with the fewest candidates."""

from typing import final

from gridwit.engine.native import count_bits, lowest_bit
from gridwit.engine.network import Network
from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.trials import REFUTED, SUPPOSED


@final
class Guesser:
    network: Network
    rng: SeededRandom
    wanted: int
    guesses_left: int
    found: list[list[int]]

    def __init__(self, network: Network, rng: SeededRandom, wanted: int, most_guesses: int) -> None:
        self.network, self.rng, self.found = network, rng, []
        self.wanted, self.guesses_left = wanted, most_guesses

    def run(self) -> bool:
        """Whether it found as many solutions as are wanted, or all that there are."""
        network = self.network
        while network.propagate():
            cell = self._narrowest()
            if cell < 0:
                self.found.append(network.solution())
                break
            self.guesses_left -= 1
            digits, top = network.domain[cell] & network.choices[cell], network.top
            for _ in range(self.rng.below(count_bits(digits))):
                digits &= digits - 1
            network.assume(cell, 1 << lowest_bit(digits), SUPPOSED)
            if self.guesses_left < 0 or not self.run():
                return False
            if len(self.found) == self.wanted:
                break
            network.undo(top)
            network.assume(cell, ~(1 << lowest_bit(digits)), REFUTED)
        return True

    def _narrowest(self) -> int:
        best, fewest = -1, 32
        for cell in range(self.network.goal_count):
            count = count_bits(self.network.domain[cell])
            if 1 < count < fewest:
                best, fewest = cell, count
        return best
