"""The socket of a game that is played together. It carries news and cursors, and never a move."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, WebSocket
from pydantic import BaseModel, Field, ValidationError

from gridwit.server.brawl.sockets import line_to
from gridwit.server.bus.local import News
from gridwit.server.coop.partners import company_of, tell_company, topic_of
from gridwit.server.http.client_socket import ClientSocket
from gridwit.server.http.identity import secret_in
from gridwit.store.coop import Coop
from gridwit.store.database import StoreError

CURSOR_GAP_S = 0.05
REREAD_S = 4
"""News between nodes may be lost, so the store is read this often regardless."""
NO_SEAT = "You no longer have a seat at this game."

Coordinate = Annotated[float, Field(ge=-1000, le=1000)]

router = APIRouter()


class Said(BaseModel):
    type: Literal["ping", "cursor"]
    at: tuple[Coordinate, Coordinate] | None = None
    """In cells."""
    node: str = Field(default="", pattern=r"^([A-Z][0-9]{0,3})?$")


class Presence:
    """One page at a game. Partners' pages forget it unless it keeps speaking."""

    def __init__(self, socket: WebSocket, line: ClientSocket, game_id: str, seat: int) -> None:
        self.socket, self.line, self.game_id, self.seat = socket, line, game_id, seat
        self.store = Coop(socket.app.state.database)
        self.cursor = Said(type="cursor")
        self.has_spoken, self.has_new_seats = asyncio.Event(), asyncio.Event()

    async def attend(self) -> None:
        """Until the page leaves, or loses its seat."""
        with self.socket.app.state.bus.listening(topic_of(self.game_id), self.hear_bus):
            jobs = self.follow_store(), self.relay_cursor(), self.line.listen(self.hear_page)
            tasks = [asyncio.create_task(job) for job in jobs]
            try:
                ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                ended.pop().result()
            finally:
                for task in tasks:
                    task.cancel()
                self.tell({"type": "gone"})

    async def hear_page(self, text: str) -> None:
        try:
            said = Said.model_validate_json(text)
        except ValidationError:
            raise HTTPException(400, "The page sent something unknown. Reload it.") from None
        if said.type == "ping":
            self.line.send({"type": "pong"})
        else:
            self.cursor = said
        self.has_spoken.set()

    def hear_bus(self, news: News) -> None:
        if news["type"] == "seats":
            self.has_new_seats.set()
        elif news.get("seat") != self.seat:
            self.line.send(news)

    async def relay_cursor(self) -> None:
        """Of those that come too fast, only the latest goes on."""
        while await self.has_spoken.wait():
            self.has_spoken.clear()
            self.tell(self.cursor.model_dump())
            await asyncio.sleep(CURSOR_GAP_S)

    async def follow_store(self) -> None:
        while True:
            self.has_new_seats.clear()
            with suppress(StoreError):
                self.line.send(await asyncio.to_thread(self._standing))
            with suppress(TimeoutError):
                async with asyncio.timeout(REREAD_S):
                    await self.has_new_seats.wait()

    def tell(self, news: News) -> None:
        tell_company(self.socket, self.game_id, news | {"seat": self.seat})

    def _standing(self) -> News:
        profiles = self.store.profiles(self.game_id)
        if self.seat not in profiles:
            raise HTTPException(403, NO_SEAT)
        return {
            "type": "company",
            "company": [partner._asdict() for partner in company_of(profiles)],
            "log_length": self.store.log_length(self.game_id),
        }


def seat_at(socket: WebSocket, game_id: str, player_id: str | None) -> int | None:
    games = socket.app.state.games
    saved = games.find(game_id)
    seat: int | None = games.seat_of(saved, player_id) if saved else None
    return seat


@router.websocket("/games/{game_id}/socket")
async def game_socket(socket: WebSocket, game_id: str) -> None:
    state, secret = socket.app.state, secret_in(socket)
    async with line_to(socket) as line:
        player_id = await asyncio.to_thread(state.players.holder_of, secret) if secret else None
        seat = await asyncio.to_thread(seat_at, socket, game_id, player_id)
        if not (secret and player_id) or seat is None:
            raise HTTPException(403, NO_SEAT)
        async with state.hall.secret_guard.guarding(line, player_id, secret):
            await Presence(socket, line, game_id, seat).attend()
