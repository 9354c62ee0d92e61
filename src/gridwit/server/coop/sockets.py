"""The socket of a game that is played together. It carries news and cursors, and never a move."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, WebSocket
from pydantic import BaseModel, Field, ValidationError

from gridwit.server.bus.local import News
from gridwit.server.coop.partners import PartnersMessage, partners_of, publish, topic_of
from gridwit.server.http.client_socket import ClientSocket
from gridwit.server.http.identity import ClientDep
from gridwit.server.http.sockets import accepted
from gridwit.server.play.access import own_game
from gridwit.server.services import Services, ServicesDep
from gridwit.store.database import StoreError

CURSOR_GAP_S = 0.05
REREAD_S = 4
"""News between nodes may be lost, so the store is read this often regardless."""
NO_SEAT = "You no longer have a seat at this game."

Coordinate = Annotated[float, Field(ge=-1000, le=1000)]

router = APIRouter()


class PageMessage(BaseModel):
    type: Literal["ping", "cursor"]
    at: tuple[Coordinate, Coordinate] | None = None
    """In cells."""
    node: str = Field(default="", pattern=r"^([A-Z][0-9]{0,3})?$")


class PartnerConnection:
    """One page at a game. Partners' pages forget it unless it keeps speaking."""

    def __init__(self, services: Services, socket: ClientSocket, game_id: str, seat: int) -> None:
        self.services, self.socket, self.game_id, self.seat = services, socket, game_id, seat
        self.cursor = PageMessage(type="cursor")
        self.has_spoken, self.has_new_seats = asyncio.Event(), asyncio.Event()

    async def run(self) -> None:
        """Until the page leaves, or loses its seat."""
        with self.services.bus.listening(topic_of(self.game_id), self.on_bus_message):
            jobs = (
                self.follow_store(),
                self.relay_cursor(),
                self.socket.listen(self.on_page_message),
            )
            tasks = [asyncio.create_task(job) for job in jobs]
            try:
                ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                ended.pop().result()
            finally:
                for task in tasks:
                    task.cancel()
                publish(self.services.bus, self.game_id, {"type": "gone", "seat": self.seat})

    async def on_page_message(self, text: str) -> None:
        try:
            message = PageMessage.model_validate_json(text)
        except ValidationError:
            raise HTTPException(400, "The page sent something unknown. Reload it.") from None
        if message.type == "ping":
            self.socket.send({"type": "pong"})
        else:
            self.cursor = message
        self.has_spoken.set()

    def on_bus_message(self, news: News) -> None:
        if news["type"] == "seats":
            self.has_new_seats.set()
        elif news.get("seat") != self.seat:
            self.socket.send(news)

    async def relay_cursor(self) -> None:
        """Of those that come too fast, only the latest goes on."""
        while await self.has_spoken.wait():
            self.has_spoken.clear()
            at, node = self.cursor.at, self.cursor.node
            publish(
                self.services.bus,
                self.game_id,
                {"type": "cursor", "seat": self.seat, "at": at, "node": node},
            )
            await asyncio.sleep(CURSOR_GAP_S)

    async def follow_store(self) -> None:
        while True:
            self.has_new_seats.clear()
            with suppress(StoreError):
                self.socket.send(dict(await asyncio.to_thread(self._partners)))
            with suppress(TimeoutError):
                async with asyncio.timeout(REREAD_S):
                    await self.has_new_seats.wait()

    def _partners(self) -> PartnersMessage:
        profiles = self.services.coop.profiles(self.game_id)
        if self.seat not in profiles:
            raise HTTPException(403, NO_SEAT)
        return {
            "type": "partners",
            "partners": partners_of(profiles),
            "log_length": self.services.coop.log_length(self.game_id),
        }


@router.websocket("/games/{game_id}/socket")
async def game_socket(
    connection: WebSocket, services: ServicesDep, client: ClientDep, game_id: str
) -> None:
    async with accepted(connection, services.timing) as socket:
        try:
            _, player, _ = await asyncio.to_thread(own_game, services, client, game_id)
        except HTTPException:
            raise HTTPException(403, NO_SEAT) from None
        async with services.rooms.secret_guard.guarding(
            socket, player.player_id, client.require_secret()
        ):
            await PartnerConnection(services, socket, game_id, player.seat).run()
