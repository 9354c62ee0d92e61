"""The slow work that runs in a worker. This imports no web framework, so workers start quickly."""

import gridwit
from gridwit.genres import genre_named
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level

PICTURE_SEED = 1
PICTURE_PROGRESS = 0.55
"""How far down its diagonal a pictured board is solved."""


def solve(text: str, genre: str | None, limit_s: float) -> dict[str, object]:
    return gridwit.solve(gridwit.read(text, genre), time_limit=limit_s).to_json()


def generate(genre: str, level: Level, size: Size, options: dict[str, bool]) -> str:
    made = gridwit.generate(genre, level=level, size=size, seed=None, **options)
    return made.puzzle.text


def picture(name: str) -> dict[str, object]:
    """A small puzzle of a genre, part of the way to its solution."""
    genre = genre_named(name)
    size = min(genre.sizes)
    made = gridwit.generate(name, level=Level.MEDIUM, size=size, seed=PICTURE_SEED)
    board = genre.board(made.puzzle.text)
    position, solved = board.opening(), board.solved_position(made.solution)
    for index, (x, y, *_) in enumerate(board.places[: board.goal_count]):
        # Only what is there is drawn in: a player would not cross out everything else.
        if x + y < sum(size) * PICTURE_PROGRESS - 1 and solved[index] > 1:
            position[index] = solved[index]
    return {
        "scene": genre.scene(board).to_json(),
        "position": position,
        "judgement": genre.judge(board, position, {}).to_json(),
    }
