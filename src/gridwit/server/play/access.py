"""Who may use a game. To a player with no seat in it, it does not exist."""

from contextlib import AbstractContextManager
from typing import Annotated, NamedTuple, TypeAlias

from fastapi import Depends, HTTPException

from gridwit.genres import genre_named
from gridwit.play.journal import HOST
from gridwit.play.records import SavedGame
from gridwit.play.session import Participant, Session
from gridwit.server.http.identity import ClientDep
from gridwit.server.play.sessions import SessionCache
from gridwit.server.services import Services, ServicesDep
from gridwit.store.matches import Matches


class OwnGame(NamedTuple):
    saved: SavedGame
    player: Participant
    sessions: SessionCache

    @property
    def is_host(self) -> bool:
        return self.player.seat == HOST

    def opened(self) -> AbstractContextManager[Session]:
        return self.sessions.opened(self.saved)


def require_not_racing(
    services: Services, player_id: str | None, puzzle: str | None = None
) -> None:
    """A player may hold the file of a race, with its answers. None stands for any file."""
    races = Matches(services.database).under_way_for(player_id) if player_id else []
    if any(rules.is_brought and puzzle in (None, raced) for raced, rules in races):
        raise HTTPException(
            409, "That would show answers that you are racing for. It opens again after the match."
        )


def own_game(services: ServicesDep, client: ClientDep, game_id: str) -> OwnGame:
    saved, player_id = services.games.find(game_id), client.player_id()
    if not saved or not player_id or (seat := services.games.seat_of(saved, player_id)) is None:
        raise HTTPException(404, "This game has been discarded, or you have no seat at it.")
    if not genre_named(saved.graded.genre).logic.techniques:
        require_not_racing(services, player_id, saved.graded.puzzle)
    return OwnGame(saved, Participant(player_id, seat), services.sessions)


GameDep: TypeAlias = Annotated[OwnGame, Depends(own_game)]


def hosted_game(game: GameDep) -> OwnGame:
    if not game.is_host:
        raise HTTPException(403, "Only the host can do that.")
    return game


HostedGameDep: TypeAlias = Annotated[OwnGame, Depends(hosted_game)]
