"""Matches a collection's puzzles with the player's own games of them."""

from gridwit.play.events import Event
from gridwit.play.imports import adds_to
from gridwit.server.library.jobs import PlayedPuzzle
from gridwit.server.services import Services
from gridwit.store.games import Games
from gridwit.store.library import Collection, CollectionItem


def head_start_for(
    services: Services, collection: Collection, item: CollectionItem
) -> Event | None:
    """Newer progress from a file starts a game beside the one that the player has."""
    saved = services.games.of_puzzle(collection.player_id, item.genre, item.puzzle)
    if not saved:
        return item.head_start
    if not item.head_start or not item.is_newly_brought:
        return None
    with services.sessions.opened(saved) as session:
        return item.head_start if adds_to(session.game, item.head_start) else None


def as_played(
    games: Games, collection: Collection, items: list[CollectionItem]
) -> list[PlayedPuzzle]:
    latest, played = games.latest_by_puzzle(collection.player_id), []
    for item in items:
        saved = latest.get((item.genre, item.puzzle))
        log = [logged.event for logged in games.log(saved.id)] if saved else []
        head_start = item.head_start if item.is_newly_brought or not saved else None
        solution = saved and saved.graded.solution
        played.append(PlayedPuzzle(item.genre, item.puzzle, item.title, solution, log, head_start))
    return played
