from gridwit.genres.net.board import NetBoard
from gridwit.genres.net.drafting import NetDrafting
from gridwit.genres.net.generator import WALLS, WRAP, NetVariations, propose
from gridwit.genres.net.judge import judge
from gridwit.genres.net.lesson import LESSON
from gridwit.genres.net.network import network_of
from gridwit.genres.net.scene import lying, scene
from gridwit.genres.net.scoring import NetScoring
from gridwit.genres.net.sketch import FIGURES, sketch
from gridwit.genres.net.techniques import TECHNIQUES
from gridwit.model.genre import Genre
from gridwit.model.logic import Generator, Logic
from gridwit.model.puzzle import Size

GENRE = Genre(
    name="net",
    title="Net",
    rules="Turn the tiles until they all join into one network, with no loose ends and no loops.",
    board=NetBoard,
    sketch=sketch,
    scene=scene,
    judge=judge,
    shown_values=lying,
    default_size=Size(9, 9),
    sizes=[Size(6, 6), Size(7, 7), Size(9, 9), Size(13, 11), Size(17, 17), Size(25, 25)],
    logic=Logic(techniques=TECHNIQUES, network=network_of),
    figures=FIGURES,
    generator=Generator(
        propose, [WRAP, WALLS], vary=NetVariations, tries=(1000, 3000, 3000, 3000, 500)
    ),
    scoring=NetScoring,
    drafting=NetDrafting(),
    lesson=LESSON,
)
