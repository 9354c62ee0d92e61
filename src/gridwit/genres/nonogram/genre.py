from gridwit.genres.nonogram.board import NonogramBoard
from gridwit.genres.nonogram.drafting import NonogramDrafting
from gridwit.genres.nonogram.generator import propose
from gridwit.genres.nonogram.judge import judge
from gridwit.genres.nonogram.lesson import LESSON
from gridwit.genres.nonogram.network import network_of
from gridwit.genres.nonogram.scene import scene
from gridwit.genres.nonogram.scoring import NonogramScoring
from gridwit.genres.nonogram.sketch import FIGURES, sketch
from gridwit.genres.nonogram.techniques import ALONG_AN_EDGE, TECHNIQUES, WAYS, WHOLE_LINE
from gridwit.genres.nonogram.variations import NonogramVariations
from gridwit.model.genre import Genre
from gridwit.model.logic import Generator, Logic, Tidying
from gridwit.model.puzzle import Size

GENRE = Genre(
    name="nonogram",
    title="Nonogram",
    rules="Fill cells to find a picture. The numbers are the lengths of the runs of filled cells "
    "in their row or column, in order, with a gap between runs.",
    board=NonogramBoard,
    sketch=sketch,
    scene=scene,
    judge=judge,
    default_size=Size(15, 15),
    sizes=[Size(10, 10), Size(15, 15), Size(20, 20), Size(25, 25)],
    other_sizes=[Size(5, 5)],
    largest_size=Size(50, 50),
    logic=Logic(
        techniques=TECHNIQUES,
        network=network_of,
        tidying=Tidying("Crosses out the rest of a finished row or column.", ("finished line",)),
        slow_in_search=frozenset({*WAYS, ALONG_AN_EDGE} - {WHOLE_LINE}),
    ),
    figures=FIGURES,
    # Each crux costs the picture some cells, so none is aimed for unless it is asked for.
    generator=Generator(
        propose, attempts=600, vary=NonogramVariations, usual_cruxes=(0, 0, 0, 0, 0)
    ),
    scoring=NonogramScoring,
    drafting=NonogramDrafting(),
    lesson=LESSON,
)
