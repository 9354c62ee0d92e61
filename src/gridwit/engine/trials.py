# cython: infer_types=True
"""Trials: assume one value, and see whether the rules reach a contradiction."""

from typing import Final, final

from gridwit.engine.budget import Budget
from gridwit.engine.memory import Memory
from gridwit.engine.native import ALL_64, Ints, Word, lowest_bit
from gridwit.engine.network import UNLIMITED, Network
from gridwit.interrupts import heed_interrupts

# Tags for `Network.assume`.
GIVEN: Final = 0
SUPPOSED: Final = -1
REFUTED: Final = -2

FIRST_LENGTH: Final = 12
LAST_LENGTH: Final = 768
MOST_FOR_ONE_SWEEP: Final = 3000


@final
class Trials(Memory):
    """Works on a network whose enabled rules have nothing left to do.

    A trial's length is the number of times that it narrows a goal.
    """

    network: Network
    quick: Word  # The rules that run inside a trial.
    thorough: Word  # Those that run there when the quick ones find nothing.
    budget: Budget  # For sweeps.
    cursor: int  # Where the last look ended, so that the next one starts in the same area.
    harmless: Ints  # At each goal, the values known to lead to no contradiction.

    def __init__(self, network: Network, quick: Word) -> None:
        super().__init__()
        self.network, self.quick, self.budget, self.cursor = network, quick, Budget(ALL_64), 0
        self.thorough, self.harmless = ALL_64, self.filled(network.goal_count, 0)

    def suppose(self, variable: int, value: int, rules: Word, length: int) -> bool:
        """Follow an assumption for at most this length. The caller must `undo` it."""
        network = self.network
        enabled, network.progress = network.enabled, 0
        network.switch_to(network.enabled & rules)
        network.assume(variable, 1 << value, SUPPOSED)
        network.propagate_until(length)
        network.switch_to(enabled)
        return not network.failed

    def _refutes(self, variable: int, value: int, rules: Word, length: int) -> bool:
        if length >= LAST_LENGTH:
            heed_interrupts()
        network, top = self.network, self.network.top
        survives = self.suppose(variable, value, rules, length)
        if survives and not network.waiting:
            self._mark_harmless(top)
        network.undo(top)
        return not survives

    def _mark_harmless(self, top: int) -> None:
        """Whatever follows from a harmless assumption is harmless."""
        network = self.network
        for index in range(top, network.top, 2):
            slot = network.trail[index]
            if 0 <= slot < network.goal_count:
                values = network.domain[slot]
                if values & (values - 1) == 0:
                    self.harmless[slot] |= values

    def _forget(self) -> None:
        for variable in range(self.network.goal_count):
            self.harmless[variable] = 0

    def _suspects(self, variable: int) -> int:
        values = self.network.domain[variable]
        if values & (values - 1) == 0:
            return 0
        return values & self.network.choices[variable] & ~self.harmless[variable]

    def sweep(self, length: int) -> bool:
        """Rule out all that trials of this length can. False means a contradiction."""
        network, count = self.network, self.network.goal_count
        self._forget()
        idle, is_stale = 0, False
        while (
            (idle < count or is_stale) and not network.failed and self.budget.allows(network.work)
        ):
            if idle == count:  # What was harmless before the last success may not be now.
                self._forget()
                idle, is_stale = 0, False
            if self._rules_out_one(self.cursor, length):
                idle, is_stale = 0, True
            else:
                idle += 1
                self.cursor = self.cursor + 1 if self.cursor + 1 < count else 0
        return not network.failed

    def _rules_out_one(self, variable: int, length: int) -> bool:
        suspects = self._suspects(variable)
        while suspects:
            value = lowest_bit(suspects)
            if self._refutes(variable, value, self.quick, length):
                self.network.assume(variable, ~(1 << value), REFUTED)
                self.network.propagate()
                return True
            suspects &= suspects - 1
        return False

    def sweep_all(self) -> bool:
        """`sweep` with the quick rules alone. Short trials first pay only on a large board."""
        network, enabled = self.network, self.network.enabled
        network.switch_to(network.enabled & self.quick)
        if network.goal_count > MOST_FOR_ONE_SWEEP:
            self.sweep(4 * FIRST_LENGTH)
        self.sweep(UNLIMITED)
        network.enable(enabled)
        return network.propagate()

    def shortest(self, most: int) -> list[tuple[int, int, int]]:
        """Up to `most` short trials that succeed, as (length, variable, value), shortest first.

        The `thorough` rules are used only if no trial succeeds without them.
        """
        self._forget()
        length = FIRST_LENGTH
        found = self._look(self.quick, length, most)
        while not found and length < UNLIMITED:
            length = length * 4 if length < LAST_LENGTH else UNLIMITED
            found = self._look(self.quick, length, most)
        if not found and self.network.enabled & self.thorough & (ALL_64 ^ self.quick):
            self._forget()
            found = self._look(self.thorough, UNLIMITED, 1)
        found.sort()
        return found

    def within(self, length: int) -> list[tuple[int, int, int]]:
        """As `shortest`, but at most one, no longer than this, and with the quick rules."""
        self._forget()
        return self._look(self.quick, length, 1)

    def _look(self, rules: Word, length: int, most: int) -> list[tuple[int, int, int]]:
        found: list[tuple[int, int, int]] = []
        count, start = self.network.goal_count, self.cursor
        for offset in range(count):
            variable = (start + offset) % count
            suspects = self._suspects(variable)
            while suspects:
                if self._refutes(variable, lowest_bit(suspects), rules, length):
                    if not found:
                        self.cursor = variable
                    found.append((self.network.progress, variable, lowest_bit(suspects)))
                    if len(found) == most:
                        return found
                suspects &= suspects - 1
        return found
