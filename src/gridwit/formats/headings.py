"""What the words above a grid say about it."""

import re
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gridwit.formats.reading import Reader, Reading
from gridwit.model.errors import PuzzleError

LONGEST_TITLE = 80
GENRE_WORDS = {
    "sudoku": r"su ?doku|number place|数独|ナンプレ",
    "slitherlink": r"slither(?: ?link)?|loopy|スリザ",
    "bridges": r"bridges|hashi(?:wokakero|kake)?|橋をかけろ",
}
GENRE_NAME = re.compile(
    "|".join(f"(?<![a-z])(?P<{name}>{words})s?(?![a-z])" for name, words in GENRE_WORDS.items())
)
VARIANTS = (
    r"killer|jigsaw|diagonal|irregular|hyper|samurai|thermo|sandwich|arrow|kropki|x(?![ -]wing)"
    r"|anti-?knight|anti-?king|(?:non-?)?consecutive|greater[ -]than|odd[ /-]even|even[ /-]odd"
)
VARIANT = re.compile(
    rf"\b(?:(?:{VARIANTS})[ -]?sudoku|sudoku[ -]?(?:{VARIANTS})|windoku)\b"
    rf"|\bsudoku \((?:{VARIANTS})\)"
)
OTHER_GENRE = re.compile(
    r"\b(?:nurikabe|shikaku|akari|masyu|kakuro|hitori|fillomino|heyawake|yajilin|numberlink"
    r"|tapa|minesweeper|futoshiki|kenken|str8ts)\b"
)
SENTENCE = re.compile(r"\b(?:i|is|try|but|not|than|instead)\b|(?:\b[a-z]+[ ,']+){5}[a-z]")
SOLUTION = re.compile(r"\b(?:solutions?|solved|answers?|lösung(?:en)?|solución|soluzione)\b")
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
    """Named in a sentence or above an earlier puzzle, so it counts only if nothing else does."""
    other_puzzle: str = ""
    """The name of a variant or genre that Gridwit does not play."""
    names_solutions: bool = False

    def after(self, words: str) -> "Heading":
        """With one more line of words."""
        words = words[:1000]
        said = words.removeprefix("#D").lower()
        named = {found.lastgroup for found in GENRE_NAME.finditer(said)}
        other = other_puzzle_in(said)
        genre, heading = min(named, key=str) if len(named) == 1 else None, self
        if named and not other and SENTENCE.search(said):
            heading = self._replace(earlier_genre=genre, other_puzzle="")
        elif named or other:
            heading = Heading(genre=genre, other_puzzle=other, names_solutions=self.names_solutions)
        if SOLUTION.search(said):
            heading = heading._replace(names_solutions=True)
        if NOT_A_TITLE.match(words) or (heading.title and heading.genre):
            return heading
        return heading._replace(title=title_in(words) or heading.title)

    def beside(self, label: str) -> "Heading":
        """With the words on a Sudoku's own line, which are about it alone."""
        other_puzzle = other_puzzle_in(label[:1000]) or self.other_puzzle
        return self._replace(title=title_in(label) or self.title, other_puzzle=other_puzzle)

    def guarding(self, reader: Reader) -> Reader:
        """A reader that refuses, if the words name a puzzle that Gridwit does not play."""
        return partial(read_if_named, self.other_puzzle, reader) if self.other_puzzle else reader

    def spent(self) -> "Heading":
        """What is left for the puzzles after the first."""
        return self._replace(title="", genre=None, earlier_genre=self.genre or self.earlier_genre)


def read_if_named(other_puzzle: str, reader: Reader, text: str, genre: str | None) -> Reading:
    if genre:
        return reader(text, genre)
    if re.search(r"diagonal|\bx|x$", other_puzzle):
        reading = reader(text, "sudoku")
        return replace(reading, board=Reading.of("sudoku", f"{reading.puzzle};diagonals").board)
    is_played = re.search("killer|jigsaw|irregular", other_puzzle)
    flaw = "but a grid has no cages or regions" if is_played else "which Gridwit does not play"
    raise PuzzleError(
        f"The title calls this {other_puzzle}, {flaw}; "
        "if it is wrong, name the genre, as with --genre."
    )


def other_puzzle_in(words: str) -> str:
    """Another genre counts only if none of ours is named beside it."""
    words = words.lower()
    found = VARIANT.search(words) or (not GENRE_NAME.search(words) and OTHER_GENRE.search(words))
    return found[0] if found else ""


def names_a_puzzle(words: str) -> bool:
    is_short = len(words.strip()) < LONGEST_TITLE
    return is_short and bool(GENRE_NAME.search(words.lower()) or other_puzzle_in(words))


def title_in(words: str) -> str:
    """Nothing, if the words are too long to be a title."""
    title = " ".join(words.removeprefix("#D").strip(' \t#/*=:,;"').split())
    has_words = re.search(r"[^\W_]", title)
    return title if has_words and len(title) <= LONGEST_TITLE and title.isprintable() else ""
