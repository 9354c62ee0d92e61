"""The editor's questions about a draft. Each is short, and imports no web framework."""

from dataclasses import replace

from gridwit.formats.entries import entries_in_text
from gridwit.formats.splitting import LONGEST_PUZZLE
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.draft import Draft
from gridwit.model.errors import PuzzleError, RequestError
from gridwit.model.marks import Place
from gridwit.model.scene import shapes_json
from gridwit.model.scene_json import ShapeJson
from gridwit.play.messages import BoardPicture
from gridwit.play.viewing import picture_of
from gridwit.reasoning import drafting
from gridwit.reasoning.ambiguity import open_places
from gridwit.reasoning.drafting import DraftAnalysis, Revision, drafting_of
from gridwit.reasoning.grading import grade_unique
from gridwit.reasoning.solving import Verdict, after
from gridwit.server.editor.messages import DraftJson, DraftVerdict, RedundantClues, RevisionJson

VERDICT_S = 1.5
DETAIL_S = 0.4
"""For more places where solutions differ, or for one batch of redundant clues."""
REVISION_S = 5.0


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
    if study.verdict is Verdict.MULTIPLE:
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


def make_unique(genre: str, spelling: str) -> RevisionJson:
    return revised(drafting.made_unique(DraftAnalysis.of(genre, spelling, after(REVISION_S))))


def trim(genre: str, spelling: str, places: list[Place]) -> RevisionJson:
    study = DraftAnalysis.of(genre, spelling, after(REVISION_S))
    return revised(drafting.without_redundant(study, places))


def revised(revision: Revision) -> RevisionJson:
    return {"draft": written(revision.study.draft), "ending": revision.ending}
