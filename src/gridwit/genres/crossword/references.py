"""Which other clues a clue speaks of."""

import re
from collections.abc import Sequence

from gridwit.genres.crossword.content import ACROSS, DOWN
from gridwit.model.clues import Clue, plain_text

NUMBERS = r"\b\d{1,3}(?:(?:[-,/&\s]|and|or){1,8}\d{1,3}){0,20}"
NAMED = re.compile(rf"({NUMBERS})(?:[-\s]?(?i:(across|down|ac|dn))|([AD]))\b")
"""As in 17-, 23- and 40-Across, or 5D."""
SEEN = re.compile(r"(?:See|With) (\d{1,3})\b(?![-\s]?(?i:across|down|ac|dn))")
STARRED = re.compile(r"\b(?:starred|asterisk)", re.IGNORECASE)


def references(clues: Sequence[Clue]) -> list[list[int]]:
    texts = [plain_text(clue.text) for clue in clues]
    indexes = {(clue.way, clue.number): index for index, clue in enumerate(clues)}
    starred = [index for index, text in enumerate(texts) if text.startswith("*")]
    found = []
    for index, (clue, text) in enumerate(zip(clues, texts, strict=True)):
        names = [
            (ACROSS if (word or letter)[0] in "Aa" else DOWN, number)
            for numbers, word, letter in NAMED.findall(text)
            for number in re.findall(r"\d+", numbers)
        ]
        if seen := SEEN.match(text):
            other = ACROSS if clue.way == DOWN else DOWN
            names.append((clue.way if (clue.way, seen[1]) in indexes else other, seen[1]))
        others = [indexes[name] for name in names if name in indexes]
        others += starred if STARRED.search(text) else []
        found.append([other for other in dict.fromkeys(others) if other != index])
    return found
