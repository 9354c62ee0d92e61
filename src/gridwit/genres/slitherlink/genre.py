from gridwit.genres.slitherlink.board import SlitherlinkBoard
from gridwit.genres.slitherlink.drafting import SlitherlinkDrafting
from gridwit.genres.slitherlink.generator import SYMMETRIC, SlitherlinkVariations, propose
from gridwit.genres.slitherlink.judge import judge
from gridwit.genres.slitherlink.lesson import LESSON
from gridwit.genres.slitherlink.network import network_of
from gridwit.genres.slitherlink.scene import scene
from gridwit.genres.slitherlink.scoring import SlitherlinkScoring
from gridwit.genres.slitherlink.sketch import FIGURES, sketch
from gridwit.genres.slitherlink.techniques import STATEMENT_RULES, TECHNIQUES
from gridwit.model.genre import Genre
from gridwit.model.logic import Generator, Logic, Tidying
from gridwit.model.puzzle import Size

GENRE = Genre(
    name="slitherlink",
    title="Slitherlink",
    rules="Draw one closed loop along the grid that never crosses or touches itself. "
    "A number says how many of its cell's four sides the loop uses.",
    board=SlitherlinkBoard,
    sketch=sketch,
    scene=scene,
    judge=judge,
    default_size=Size(10, 10),
    sizes=[Size(5, 5), Size(7, 7), Size(10, 10), Size(15, 15), Size(20, 20), Size(30, 25)],
    logic=Logic(
        techniques=TECHNIQUES,
        trial_cost=5.2,
        network=network_of,
        statement_rules=STATEMENT_RULES,
        tidying=Tidying(
            "Crosses out edges at a finished clue or dot, "
            "and those that would close the loop early.",
            ("clue count", "dot", "no early loop"),
        ),
    ),
    figures=FIGURES,
    generator=Generator(
        propose,
        [SYMMETRIC],
        vary=SlitherlinkVariations,
        usual_cruxes=(0, 8, 6, 4, 3),
        tries=(500, 800, 800, 600, 200),
    ),
    scoring=SlitherlinkScoring,
    drafting=SlitherlinkDrafting(),
    lesson=LESSON,
)
