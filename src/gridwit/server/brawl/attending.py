"""One visitor's stay in a room, whichever node holds their socket."""

from contextlib import suppress
from functools import partial

from gridwit.brawl.screen.feed import Feed
from gridwit.model.errors import RequestError
from gridwit.server.brawl import hosting
from gridwit.server.brawl.relay import Arrival, FarLine
from gridwit.server.brawl.room import Room
from gridwit.server.brawl.visitor import Visitor
from gridwit.server.http.client_socket import ClientSocket
from gridwit.store.database import StoreError
from gridwit.store.revocation import deleted_among

SPARE_LINES = 4
"""What a seated player may have in a crowded room. A lost connection can take long to close."""


async def attend(room: Room, arrival: Arrival, line: ClientSocket | FarLine) -> None:
    """Raises `RequestError` for someone who may not come in."""
    services, roster, player_id = room.services, room.roster, arrival.player_id
    name, rating = (await services.in_store(services.players.profile_of, player_id)).name, None
    if roster.is_quick:
        await services.require_open(roster.settings.level, player_id)
        rating = await services.rating_of(player_id, roster.settings.genre)
    # The news of a deletion may have been lost, or have come while the room was not loaded.
    if deleted := await services.in_store(deleted_among, services.database, room.named):
        await room.erase_names(deleted)
    # A crowd of watchers must not lock a player out of their own seat.
    own_count = sum(visitor.player_id == player_id for visitor in room.visitors)
    is_returning = player_id in roster.player_ids and own_count < SPARE_LINES
    if len(room.visitors) >= services.pace.most_lines_per_room and not is_returning:
        raise RequestError("This room is full, even for watching.")
    if room.is_abandoned:
        return line.drop()
    share = arrival.link, room.code, arrival.caveat
    feed, rating = Feed(line.send), rating or room.rating
    visitor = Visitor(player_id, arrival.secret_hash, feed, line.drop, share, name, rating)
    room.enter(visitor)
    try:
        await room.tick()
        return await line.listen(partial(hear, room, visitor))
    finally:
        room.leave(visitor)


async def hear(room: Room, visitor: Visitor, text: str) -> None:
    """A name that is given in a room is the profile's from then on."""
    name, services = visitor.name, room.services
    await hosting.hear(room, visitor, text)
    if visitor.name and visitor.name != name:
        with suppress(StoreError):
            rename = partial(services.players.change, visitor.player_id, name=visitor.name)
            await services.in_store(rename)
