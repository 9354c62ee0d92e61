"""The Latin square, as the rest of Gridwit sees it."""

from gridwit.model.genre import Genre
from gridwit.model.logic import Generator, Logic
from gridwit.model.scoring import CellScoring
from gridwit.model.steps import Level
from latin.board import SIZE, LatinBoard
from latin.generator import propose
from latin.judge import judge
from latin.scene import FIGURES, scene, sketch
from latin.techniques import TECHNIQUES, network_of


class LatinScoring(CellScoring):
    size = SIZE
    penalty_seconds = (2, 3)
    move_ms = 3000


GENRE = Genre(
    name="latin",
    title="Latin square",
    rules="Fill the grid so that each row and column holds the digits 1 to 4 once.",
    board=LatinBoard,
    sketch=sketch,
    scene=scene,
    judge=judge,
    hardest_level=Level.EASY,
    default_size=SIZE,
    sizes=[SIZE],
    smallest_size=SIZE,
    largest_size=SIZE,
    logic=Logic(techniques=TECHNIQUES, network=network_of),
    figures=FIGURES,
    generator=Generator(propose),
    scoring=LatinScoring,
)
