"""The boards that the home page shows."""

import gridwit
from gridwit.genres import genre_named
from gridwit.model.board import ClueBoard
from gridwit.model.slides import slides_of
from gridwit.play.messages import BoardPicture, Showcase
from gridwit.play.viewing import picture_of
from gridwit.reasoning.explaining import steps_from

PICTURE_SEED = 1
PICTURE_PROGRESS = 0.55
"""How far down its diagonal a pictured board is solved."""
SHOWCASE_STEPS = 7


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
