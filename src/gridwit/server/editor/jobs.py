"""The editor's questions about a draft. Each is short, and imports no web framework."""

from dataclasses import replace

from gridwit.formats.entries import entries_in_text
from gridwit.formats.splitting import LONGEST_PUZZLE
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.draft import Draft, Retouching
from gridwit.model.errors import PuzzleError, RequestError
from gridwit.model.marks import Place
from gridwit.model.puzzle import Size
from gridwit.model.scene import shapes_json
from gridwit.model.scene_json import ShapeJson
from gridwit.model.symmetry import Symmetry
from gridwit.play.messages import BoardPicture
from gridwit.play.viewing import picture_of
from gridwit.reasoning import drafting
from gridwit.reasoning.ambiguity import open_places
from gridwit.reasoning.drafting import DraftAnalysis, Revision, RevisionOutcome, drafting_of
from gridwit.reasoning.explaining import steps_from
from gridwit.reasoning.generating import fresh_seed
from gridwit.reasoning.grading import grade_unique
from gridwit.reasoning.paths import names_of_level, path_of, reach_of_levels
from gridwit.reasoning.setting import Plan, finished
from gridwit.reasoning.solving import Verdict, after
from gridwit.server.editor.messages import (
    DraftJson,
    DraftSurvey,
    DraftVerdict,
    RedundantClues,
    RevisionJson,
)

VERDICT_S = 1.5
DETAIL_S = 0.4
"""For more places where solutions differ, or for one batch of redundant clues."""
REVISION_S, SETTING_S = 5.0, 3.0
MOST_CELLS_TO_SET = 400


def written(draft: Draft) -> DraftJson:
    (width, height), clues = draft.size, list(draft.clues.items())
    return {"width": width, "height": height, "switches": sorted(draft.switches), "clues": clues}


def spelled(genre: str, text: str) -> DraftJson | None:
    """The draft, if the text is its own spelling, perhaps with a row on each line."""
    if len(text) > LONGEST_PUZZLE:
        return None
    try:
        return written(drafting_of(genre).read("/".join(map(str.strip, text.strip().splitlines()))))
    except PuzzleError:
        return None


def pasted(genre: str, text: str) -> DraftJson:
    """The first puzzle in any text that Gridwit reads."""
    puzzle = next(entries_in_text(text, genre=genre)).read(genre).board.puzzle
    if puzzle.genre != genre:
        found, wanted = genre_named(puzzle.genre).title, genre_named(genre).title
        raise PuzzleError(f"That is a {found} puzzle, and this is the {wanted} editor.")
    return written(drafting_of(genre).read(puzzle.text))


def verdict(genre: str, spelling: str) -> DraftVerdict:
    study = DraftAnalysis.of(genre, spelling, after(VERDICT_S))
    if missing := study.drafting.missing(study.draft):
        return {"verdict": "unfinished", "missing": missing}
    answer: DraftVerdict = {"verdict": study.verdict}
    if study.verdict is Verdict.MULTIPLE and study.drafting.shows_places(study.draft):
        one, other = study.solutions
        out_of_time = after(DETAIL_S)
        answer["open"] = areas(study.board, open_places(study.board, one, other, out_of_time))
        answer["may_be_more_open"] = out_of_time()
    elif study.verdict is Verdict.NONE:
        answer["clashes"] = [{"text": text, "places": at} for text, at in drafting.clashes(study)]
    if study.solutions:
        judgement = genre_named(genre).judge(study.board, study.board.opening(), {})
        answer["is_solved"] = judgement.is_won
    return answer


def areas(board: Board, places: list[Place]) -> list[ShapeJson]:
    """The shapes that light these places in play. The editor's sheet has only clues' places."""
    sites = genre_named(board.puzzle.genre).scene(board).sites
    shapes = []
    for at in places:
        area = sites[board.indexes[at]].look.area
        points = tuple(point + at[n % 2] for n, point in enumerate(area.points))
        shapes.append(area._replace(points=points))
    return shapes_json(shapes)


def level(genre: str, spelling: str) -> dict[str, object]:
    study = DraftAnalysis.of(genre, spelling, after(VERDICT_S))
    return grade_unique(study.board).to_json() if study.verdict is Verdict.UNIQUE else {}


def solution(genre: str, spelling: str) -> BoardPicture:
    """A picture of the solved board."""
    study = DraftAnalysis.of(genre, spelling, after(VERDICT_S))
    if study.verdict is not Verdict.UNIQUE:
        raise RequestError("Only a puzzle with exactly one solution can show it.")
    return picture_of(study.board, study.board.solved_position(study.solutions[0]), {})


def redundant(genre: str, spelling: str, start: int) -> RedundantClues:
    """The clues that could each go, in one batch from `start`."""
    study = DraftAnalysis.of(genre, spelling, after(VERDICT_S))
    places, batch_is_over = study.removable(), after(DETAIL_S)
    verdicts: dict[Place, Verdict] = {}
    for place in places[start:]:
        verdicts[place] = replace(study.without(place), out_of_time=after(VERDICT_S)).verdict
        if batch_is_over():
            break
    reached = start + len(verdicts)
    return {
        "redundant": [place for place, found in verdicts.items() if found is Verdict.UNIQUE],
        "is_certain": Verdict.UNKNOWN not in (study.verdict, *verdicts.values()),
        "next": reached if reached < len(places) else None,
    }


def add_clue(genre: str, spelling: str) -> RevisionJson:
    return revised(
        drafting.with_one_more_clue(DraftAnalysis.of(genre, spelling, after(REVISION_S)))
    )


def make_unique(genre: str, spelling: str, plan: Plan) -> RevisionJson:
    """Every clue stays. Where the plan's way is not open, clues are added one at a time."""
    study = DraftAnalysis.of(genre, spelling, after(SETTING_S))
    if isinstance(study.drafting, Retouching):
        return revised(drafting.retouched(study, study.drafting, plan.level))
    width, height = study.draft.size
    is_planned = study.drafting.chooses_clues and study.drafting.follows_plans(study.draft)
    if is_planned and width * height <= MOST_CELLS_TO_SET:
        planned = finished(study, plan._replace(locks=study.draft.clues.keys()), spelling)
        if planned.ending is not RevisionOutcome.UNMET or plan.level:
            return revised(planned)
    return revised(drafting.made_unique(replace(study, out_of_time=after(REVISION_S))))


def fill(genre: str, spelling: str, plan: Plan) -> RevisionJson:
    study = DraftAnalysis.of(genre, spelling, after(SETTING_S))
    if isinstance(study.drafting, Retouching):
        return revised(drafting.retouched(study, study.drafting, plan.level))
    if study.draft.size.width * study.draft.size.height > MOST_CELLS_TO_SET:
        raise RequestError(f"A board of up to {MOST_CELLS_TO_SET} cells can be finished for you.")
    if not study.drafting.follows_plans(study.draft):
        raise RequestError("Only the classic kind can be finished to a plan. Use Make it unique.")
    return revised(finished(study, plan, fresh_seed()))


def reshape(genre: str, spelling: str, size: Size, switches: frozenset[str]) -> DraftJson:
    study = DraftAnalysis.of(genre, spelling, after(VERDICT_S))
    size.require_readable()
    if not isinstance(study.drafting, Retouching):
        raise RequestError("This kind of draft keeps its clues where they are.")
    found = [] if switches or study.drafting.missing(study.draft) else study.solutions
    solution = study.board.values_of(found[0]) if found else []
    return written(study.drafting.reshaped(study.draft, size, switches, solution))


def trim(genre: str, spelling: str, places: list[Place], symmetry: Symmetry) -> RevisionJson:
    study = DraftAnalysis.of(genre, spelling, after(REVISION_S))
    return revised(drafting.without_redundant(study, places, symmetry))


def survey(genre: str, spelling: str) -> DraftSurvey:
    """How far each level gets, and the path."""
    study = DraftAnalysis.of(genre, spelling, after(VERDICT_S))
    board, answer = study.board, DraftSurvey(reach=[], cruxes=[], coast=0)
    if not study.solutions or study.draft.size.width * study.draft.size.height > MOST_CELLS_TO_SET:
        return answer
    open_count = sum(mask.bit_count() > 1 for mask in board.opening()[: board.goal_count])
    for level, goals in reach_of_levels(board).items():
        shown = goals if study.drafting.shows_places(study.draft) else ()
        lit = areas(board, [board.places[goal] for goal in shown])
        percent = 100 * len(goals) // open_count if open_count else 100
        answer["reach"].append({"level": level.value, "percent": percent, "areas": lit})
    if study.verdict is Verdict.UNIQUE and (own := grade_unique(board).level):
        steps = steps_from(board, board.opening(), board.values_of(study.solutions[0]))
        path = path_of(board, steps, names_of_level(genre_named(genre), own))
        answer["coast"] = round(100 * path.coast)
        answer["cruxes"] = [
            {"technique": crux.technique, "percent": 100 * crux.decided // max(path.decided, 1)}
            for crux in path.cruxes
        ]
    return answer


def revised(revision: Revision) -> RevisionJson:
    return {"draft": written(revision.study.draft), "ending": revision.ending}
