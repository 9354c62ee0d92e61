from gridwit.genres.bridges.board import BridgesBoard
from gridwit.genres.bridges.drafting import BridgesDrafting
from gridwit.genres.bridges.generator import LOOPS, SYMMETRIC, BridgesVariations, propose
from gridwit.genres.bridges.judge import judge
from gridwit.genres.bridges.lesson import LESSON
from gridwit.genres.bridges.network import network_of
from gridwit.genres.bridges.scene import scene
from gridwit.genres.bridges.scoring import BridgesScoring
from gridwit.genres.bridges.sketch import FIGURES, sketch
from gridwit.genres.bridges.techniques import TECHNIQUES
from gridwit.model.genre import Genre
from gridwit.model.logic import Generator, Logic, Tidying
from gridwit.model.puzzle import Size

GENRE = Genre(
    name="bridges",
    title="Bridges",
    rules="Join all the islands into one group with straight bridges, at most two to a pair and "
    "never crossing. A number says how many bridges its island has.",
    board=BridgesBoard,
    sketch=sketch,
    scene=scene,
    judge=judge,
    default_size=Size(11, 11),
    sizes=[Size(7, 7), Size(9, 9), Size(11, 11), Size(15, 15), Size(21, 21), Size(30, 30)],
    logic=Logic(
        techniques=TECHNIQUES,
        network=network_of,
        tidying=Tidying("Crosses out the other ways from a finished island.", ("full island",)),
    ),
    figures=FIGURES,
    generator=Generator(
        propose,
        [LOOPS, SYMMETRIC],
        vary=BridgesVariations,
        usual_cruxes=(0, 9, 4, 3, 3),
        tries=(2000, 5000, 5000, 6000, 1200),
    ),
    scoring=BridgesScoring,
    drafting=BridgesDrafting(),
    lesson=LESSON,
)
