"""Who may use a game. To a player with no seat in it, it does not exist."""

from contextlib import AbstractContextManager
from typing import Annotated, NamedTuple, TypeAlias

from fastapi import Depends, HTTPException

from gridwit.play.journal import HOST
from gridwit.play.records import SavedGame
from gridwit.play.session import Participant, Session
from gridwit.server.http.identity import ClientDep
from gridwit.server.play.sessions import SessionCache
from gridwit.server.services import ServicesDep


class OwnGame(NamedTuple):
    saved: SavedGame
    player: Participant
    sessions: SessionCache

    @property
    def is_host(self) -> bool:
        return self.player.seat == HOST

    def opened(self) -> AbstractContextManager[Session]:
        return self.sessions.opened(self.saved)


def own_game(services: ServicesDep, client: ClientDep, game_id: str) -> OwnGame:
    saved, player_id = services.games.find(game_id), client.player_id()
    if not saved or not player_id or (seat := services.games.seat_of(saved, player_id)) is None:
        raise HTTPException(404, "This game has been discarded, or you have no seat at it.")
    return OwnGame(saved, Participant(player_id, seat), services.sessions)


GameDep: TypeAlias = Annotated[OwnGame, Depends(own_game)]


def hosted_game(game: GameDep) -> OwnGame:
    if not game.is_host:
        raise HTTPException(403, "Only the host can do that.")
    return game


HostedGameDep: TypeAlias = Annotated[OwnGame, Depends(hosted_game)]
