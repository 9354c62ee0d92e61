"""What the words above a grid say about it."""

import re
from typing import NamedTuple

LONGEST_TITLE = 80
GENRE_WORDS = {
    "sudoku": r"su ?doku|number place|数独|ナンプレ",
    "slitherlink": r"slither(?: ?link)?|loopy|スリザ",
    "bridges": r"bridges|hashi(?:wokakero|kake)?|橋をかけろ",
}
GENRE_NAME = re.compile(
    "|".join(f"(?<![a-z])(?P<{name}>{words})s?(?![a-z])" for name, words in GENRE_WORDS.items())
)
OTHER_PUZZLE = re.compile(
    r"\b(?:(?:killer|jigsaw|diagonal|irregular|hyper|samurai|thermo|sandwich|arrow|kropki|x"
    r"|anti-?knight|anti-?king|(?:non-?)?consecutive)[ -]?sudoku|sudoku[ -]?x(?![ -]wing)|windoku"
    r"|nurikabe|shikaku|akari|masyu|kakuro|hitori|fillomino|heyawake|yajilin|numberlink)\b"
)
NOT_A_TITLE = re.compile(
    r"#[ABCSLU]\S|`{3}|~{3}|sep=|\[/?code|(?:number of|difficulty:|time:|the solution|there are)"
    r"|(?:quizzes|puzzles?|id)[,;\t]",
    re.IGNORECASE,
)
"""A Sudoku file's other headers, fences, qqwing's statistics, and the header of a list."""


class Heading(NamedTuple):
    title: str = ""
    genre: str | None = None
    earlier_genre: str | None = None
    """Named above an earlier puzzle, so it counts only when nothing else decides."""
    other_puzzle: str = ""
    """The name of a variant or genre that Gridwit does not play."""

    def after(self, words: str) -> "Heading":
        """With one more line of words."""
        words = words[:1000]
        named = {found.lastgroup for found in GENRE_NAME.finditer(words.lower())}
        other = OTHER_PUZZLE.search(words.lower())
        heading = self
        if named or other:
            genre = named.pop() if len(named) == 1 else None
            heading = Heading(genre=genre, other_puzzle=other[0] if other else "")
        if NOT_A_TITLE.match(words) or (heading.title and heading.genre):
            return heading
        return heading._replace(title=title_in(words) or heading.title)

    def spent(self) -> "Heading":
        """What is left for the puzzles after the first."""
        return Heading("", None, self.genre or self.earlier_genre, self.other_puzzle)


def title_in(words: str) -> str:
    """Nothing, if the words are too long to be a title."""
    title = " ".join(words.removeprefix("#D").strip(' \t#/*=:,;"').split())
    has_words = re.search(r"[^\W_]", title)
    return title if has_words and len(title) <= LONGEST_TITLE and title.isprintable() else ""
