"""Crosswords, as the rest of Gridwit sees them."""

from gridwit.genres.crossword.board import CrosswordBoard
from gridwit.genres.crossword.generator import propose
from gridwit.genres.crossword.judge import judge
from gridwit.genres.crossword.scene import scene
from gridwit.genres.crossword.scoring import CrosswordScoring
from gridwit.genres.crossword.sketch import sketch
from gridwit.model.genre import Genre
from gridwit.model.logic import Generator
from gridwit.model.puzzle import Size

GENRE = Genre(
    name="crossword",
    title="Crossword",
    rules="Answer each clue, a letter to a square. Answers share a letter where they cross.",
    board=CrosswordBoard,
    sketch=sketch,
    scene=scene,
    judge=judge,
    default_size=Size(9, 9),
    sizes=[Size(5, 5), Size(9, 9), Size(13, 13)],
    smallest_size=Size(5, 5),
    largest_size=Size(15, 15),
    generator=Generator(propose, usual_cruxes=(0, 0, 0, 0, 0)),
    scoring=CrosswordScoring,
)
