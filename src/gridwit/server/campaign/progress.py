"""How far a player is with each genre's campaign, for the pages that mention it."""

from typing import Any, NamedTuple

from gridwit.genres import taught_genres
from gridwit.model.genre import Genre
from gridwit.players.campaign import Stage, stages_of
from gridwit.store.games import Games


class Progress(NamedTuple):
    genre: Genre[Any]
    stages: list[Stage]
    solved: set[str]
    """Their puzzles."""


def progress_in(games: Games, genre: Genre[Any], player_id: str | None) -> Progress:
    stages = stages_of(genre.name)
    puzzles = [stage.puzzle for stage in stages]
    solved = games.solved_among(player_id, genre.name, puzzles) if player_id else set()
    return Progress(genre, stages, solved)


def campaigns(games: Games, player_id: str | None) -> list[Progress]:
    genres = [genre for genre in taught_genres() if stages_of(genre.name)]
    return [progress_in(games, genre, player_id) for genre in genres]
