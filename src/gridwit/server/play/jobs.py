"""The slow work behind starting a game. Job modules import no web framework, so they load fast."""

import gridwit
from gridwit.genres import genre_named
from gridwit.model.board import ClueBoard
from gridwit.model.puzzle import Size
from gridwit.model.slides import slides_of
from gridwit.model.steps import Level
from gridwit.play.messages import BoardPicture, Showcase
from gridwit.play.records import GradedPuzzle
from gridwit.play.viewing import picture_of
from gridwit.reasoning import ambiguity, grading, solving
from gridwit.reasoning.explaining import steps_from
from gridwit.reasoning.shaping import for_a_player
from gridwit.reasoning.solving import Verdict

LIMIT_S = 30
SOLVE_LIMIT_S = 10
"""A shared puzzle that takes longer is played without its solution."""
PICTURE_SEED = 1
PICTURE_PROGRESS = 0.55
"""How far down its diagonal a pictured board is solved."""
SHOWCASE_STEPS = 7


def generate(genre: str, level: Level, size: Size, options: dict[str, bool]) -> GradedPuzzle:
    made = for_a_player(genre_named(genre), level, size, options)
    return GradedPuzzle.of(made.puzzle, Verdict.UNIQUE, made.solution, made.level, options)


def grade(genre: str, text: str, options: dict[str, bool]) -> GradedPuzzle:
    board = genre_named(genre).board(text)
    answer = solving.solve_within(board, SOLVE_LIMIT_S)
    level = grading.grade(board, answer).level
    return GradedPuzzle.of(board.puzzle, answer.verdict, answer.solution, level, options)


def flaw(genre: str, text: str) -> dict[str, object]:
    """The picture of an unsound puzzle, with its clash or with where two solutions differ."""
    board = genre_named(genre).board(text)
    differing = ambiguity.differing_places(board, SOLVE_LIMIT_S)
    clash = fault._asdict() if (fault := board.clash()) else None
    return {**picture_of(board, board.opening(), {}), "clash": clash, "differing": differing}


def sample_picture(name: str) -> BoardPicture:
    """A small puzzle of a genre, part of the way to its solution."""
    genre = genre_named(name)
    size = min(genre.sizes)
    made = gridwit.generate(name, size=size, seed=PICTURE_SEED)
    board = genre.board(made.puzzle.text)
    position, solved = board.opening(), board.solved_position(made.solution)
    for index, (x, y, *_) in enumerate(board.places[: board.goal_count]):
        # Only what is there is drawn in: a player would not cross out everything else.
        far = sum(board.places[index][-2:]) if isinstance(board, ClueBoard) else x + y
        if far < sum(size) * PICTURE_PROGRESS - 1 and solved[index] > 1:
            position[index] = solved[index]
    picture = picture_of(board, position, notes := board.notes_at(position))
    picture["scene"] = genre.scene(board).still(position, notes).to_json()
    return picture


def showcase(name: str) -> Showcase:
    """The first steps of a small puzzle."""
    genre = genre_named(name)
    board = genre.board(genre.lesson.showcase if genre.lesson else "")
    steps = steps_from(board, board.opening(), None)[:SHOWCASE_STEPS]
    slides = [slide for step in steps for slide in slides_of(board, step)]
    return {"scene": genre.scene(board).to_json(), "slides": slides}
