"""New crosswords. A level says how common the words are, and how many have their harder clue."""

import re
from functools import cache, partial
from typing import NamedTuple

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.crossword.content import Cell, numbered, usual_answers
from gridwit.genres.crossword.filling import Filler, mask_where
from gridwit.genres.crossword.patterns import pattern
from gridwit.genres.crossword.spelling import spelling_of
from gridwit.genres.crossword.word_list import Word
from gridwit.model.clues import Span
from gridwit.model.errors import RequestError
from gridwit.model.logic import GenerationRequest
from gridwit.model.steps import Level


class Difficulty(NamedTuple):
    rarities: tuple[tuple[int, ...], ...]
    """Words are tried a group at a time."""
    harder_percent: int


DIFFICULTIES = {
    Level.GENTLE: Difficulty(((1,), (2,)), 0),
    Level.EASY: Difficulty(((1, 2), (3,)), 0),
    Level.MEDIUM: Difficulty(((1, 2, 3),), 40),
    Level.HARD: Difficulty(((2, 3), (1,)), 70),
    Level.EVIL: Difficulty(((2, 3), (1,)), 100),
}


@cache
def tiers_of(level: Level, length: int) -> list[int]:
    """Where every clue is to be hard, words that have a harder clue come first in their group."""

    def is_in(rarities: tuple[int, ...], has_harder: bool | None, word: Word) -> bool:
        return word.rarity in rarities and has_harder in (None, bool(word.harder))

    groups, harder_percent = DIFFICULTIES[level]
    kinds = (True, False) if harder_percent == 100 else (None,)
    return [mask_where(length, partial(is_in, group, kind)) for group in groups for kind in kinds]


def propose(order: GenerationRequest, rng: SeededRandom) -> str | None:
    side, harder_percent = order.size.width, DIFFICULTIES[order.level].harder_percent
    if order.size.height != side or side % 2 == 0:
        raise RequestError(
            f"A crossword is generated square, with an odd side, not at {order.size}."
        )
    if not (cells := pattern(side, rng)):
        return None
    slots = list(usual_answers(cells))
    if not (words := Filler([s.cells for s in slots], partial(tiers_of, order.level), rng).fill()):
        return None
    filled, clues, answers = dict(cells), [], {word.text for word in words}
    for slot, word in zip(slots, words, strict=True):
        is_harder = word.harder and rng.below(100) < harder_percent
        texts = (word.harder, word.plain) if is_harder else (word.plain,)
        # A clue that holds a long answer from elsewhere in the grid would give it away.
        fair = [t for t in texts if answers.isdisjoint(re.findall("[A-Z]{5,}", t.upper()))]
        if not fair:
            return None
        clues.append(slot._replace(text=(Span(fair[0]),)))
        filled |= dict(zip(slot.cells, map(Cell, word.text), strict=True))
    return spelling_of(numbered(order.size, filled, clues))
