"""Fills a pattern with words. A set of words of one length is a mask over their list."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.crossword.word_list import Word, words_of
from gridwit.model.marks import Place

MOST_STEPS = 1500
"""A fresh pattern is then more likely to work than further search."""
ENDINGS = ("", "S", "ES", "D", "ED", "R", "ER", "ING", "LY", "Y")


def mask_where(length: int, holds: Callable[[Word], bool]) -> int:
    return sum(1 << number for number, word in enumerate(words_of(length)) if holds(word))


@cache
def by_letter(length: int) -> list[dict[str, int]]:
    """For each position, the words that have each letter there."""
    masks: list[dict[str, int]] = [{} for _ in range(length)]
    for number, word in enumerate(words_of(length)):
        for at, letter in zip(masks, word.text, strict=True):
            at[letter] = at.get(letter, 0) | 1 << number
    return masks


def are_related(one: str, other: str) -> bool:
    """As BAKE, BAKES and BAKING are."""
    stems = [{w.removesuffix(end).removesuffix("E") for end in ENDINGS} for w in (one, other)]
    return one == other or any(len(stem) > 2 for stem in stems[0] & stems[1])


class Filler:
    def __init__(
        self,
        runs: Sequence[Sequence[Place]],
        tiers: Callable[[int], Sequence[int]],
        rng: SeededRandom,
    ) -> None:
        """`tiers` gives the allowed words of a length, as masks, with the most wanted first."""
        self.lengths, self.tiers, self.rng, self.steps = list(map(len, runs)), tiers, rng, 0
        self.crossings = [
            [
                (position, other, crosser.index(at))
                for position, at in enumerate(run)
                for other, crosser in enumerate(runs)
                if crosser is not run and at in crosser
            ]
            for run in runs
        ]

    def fill(self) -> list[Word] | None:
        masks = [sum(self.tiers(length)) for length in self.lengths]
        chosen = self._search(masks, {}) if self._narrow(masks, list(range(len(masks)))) else None
        return [chosen[run] for run in range(len(masks))] if chosen else None

    def _search(self, masks: list[int], chosen: dict[int, Word]) -> dict[int, Word] | None:
        open_runs = [run for run in range(len(masks)) if run not in chosen]
        if not open_runs:
            return chosen
        run = min(open_runs, key=lambda each: masks[each].bit_count())
        for number in self._in_order(masks[run], self.lengths[run]):
            self.steps += 1
            if self.steps > MOST_STEPS:
                break
            word, narrowed = words_of(self.lengths[run])[number], list(masks)
            narrowed[run] = 1 << number
            if any(are_related(word.text, other.text) for other in chosen.values()):
                continue
            if self._narrow(narrowed, [run]) and (
                full := self._search(narrowed, chosen | {run: word})
            ):
                return full
        return None

    def _in_order(self, mask: int, length: int) -> Iterator[int]:
        for tier in self.tiers(length):
            numbers = [n for n, bit in enumerate(f"{mask & tier:b}"[::-1]) if bit == "1"]
            self.rng.shuffle(numbers)
            yield from numbers

    def _narrow(self, masks: list[int], changed: list[int]) -> bool:
        """Keeps only words whose every crossed letter some crossing word has."""
        while changed:
            run = changed.pop()
            for position, other, other_position in self.crossings[run]:
                theirs = by_letter(self.lengths[other])[other_position]
                ours = by_letter(self.lengths[run])[position].items()
                allowed = sum([theirs.get(letter, 0) for letter, has in ours if has & masks[run]])
                if masks[other] & ~allowed:
                    masks[other] &= allowed
                    if not masks[other]:
                        return False
                    if other not in changed:
                        changed.append(other)
        return True
