"""Serves one socket in a room, whichever node holds the socket."""

from contextlib import suppress
from functools import partial

from gridwit.brawl.commands import Acknowledge
from gridwit.brawl.events import MatchEvent
from gridwit.brawl.screen.feed import ScreenFeed
from gridwit.brawl.screen.messages import AcknowledgeRequest, MoveRequest
from gridwit.brawl.screen.requests import command_of, read_request
from gridwit.model.errors import GridwitError, RequestError
from gridwit.server.brawl.relay import JoinRequest, RoomSocket
from gridwit.server.brawl.room_runner import RoomRunner
from gridwit.server.brawl.running_match import Connection
from gridwit.server.http.client_socket import CloseCode
from gridwit.store.database import StoreError
from gridwit.store.revocation import RevokedError, deleted_among


async def serve(runner: RoomRunner, join: JoinRequest, socket: RoomSocket) -> None:
    """Until the socket closes. It raises `RequestError` for someone who may not come in."""
    services, room, player_id = runner.services, runner.room, join.player_id
    (name, colour), rating = await services.in_store(services.players.profile_of, player_id), None
    if room.roster.is_quick:
        await services.require_open(room.roster.settings.level, player_id)
        rating = await services.rating_of(player_id, room.roster.settings.genre)
    # The news of a deletion may have been lost, or have come while the room was not loaded.
    if deleted := await services.in_store(deleted_among, services.database, room.named):
        await runner.refresh(deleted)
    room.require_space(player_id)
    if runner.is_abandoned:
        return socket.drop()
    feed, rating = ScreenFeed(socket.send), rating or runner.rating
    connection = Connection(player_id, name, join, rating, socket, feed, colour=colour)
    runner.enter(connection)
    try:
        await runner.refresh()
        return await socket.listen(partial(receive, runner, connection))
    finally:
        runner.leave(connection)


async def receive(runner: RoomRunner, connection: Connection, text: str) -> None:
    """Whatever is wrong with a message is said to its sender alone."""
    services, command_id, name = runner.services, None, connection.name
    try:
        request = read_request(text)
        if isinstance(request, MoveRequest):
            command_id = request.id
            event = await runner.change(partial(move, runner, connection, request))
            # After the view, so that the screen never shows a move as done on a board without it.
            connection.feed.answer(command_id, event)
        elif isinstance(request, AcknowledgeRequest):
            await runner.change(partial(acknowledge, runner, connection, request.number))
        elif request.type == "ping":
            connection.feed.send({"type": "pong"})
        else:
            await services.require_valid(connection.join.secret_hash)  # As a move's commit does.
            await runner.handle(connection, request)
    except RevokedError as error:
        connection.socket.drop(CloseCode.TRY_AGAIN, str(error))
    except GridwitError as error:
        connection.feed.refuse(error, command_id)
    if connection.name and connection.name != name:  # It is the profile's name from now on.
        with suppress(StoreError):
            rename = partial(services.players.change, connection.player_id, name=connection.name)
            await services.in_store(rename)


async def move(
    runner: RoomRunner, connection: Connection, request: MoveRequest
) -> MatchEvent | None:
    if not (match := runner.match) or match.saved.id != request.match:
        return None
    if (seat := match.referee.seat_numbers.get(connection.player_id)) is None:
        raise RequestError("You are watching this match, so you cannot move in it.")
    command = command_of(request, match.info.board)
    return await match.submit(seat, command, request.id or "", connection.join.secret_hash)


async def acknowledge(runner: RoomRunner, connection: Connection, number: int) -> None:
    if (match := runner.match) and number in match.notices:
        seat = match.referee.seat_numbers.get(connection.player_id)
        if seat is not None:
            await match.submit(seat, Acknowledge(match.notices[number]))
