"""What each visitor of a room is offered, and what comes of their requests."""

import time
from functools import partial

from gridwit.brawl.commands import Acknowledge, Stop
from gridwit.brawl.events import Event
from gridwit.brawl.rules import MOST_SEATS
from gridwit.brawl.screen import messages, requests
from gridwit.brawl.screen.lobby import Settings, empty_lobby, share_link
from gridwit.model.errors import GridwitError, RequestError
from gridwit.model.wording import listed
from gridwit.server.brawl.referee import Origin
from gridwit.server.brawl.room import Room
from gridwit.server.brawl.visitor import Visitor
from gridwit.server.http.client_socket import CloseCode
from gridwit.store.revocation import RevokedError


def is_hosting(room: Room, player_id: str) -> bool:
    host = room.host
    return host is not None and host.id == player_id


def abilities(room: Room, player_id: str) -> list[messages.RoomAction]:
    people, phase = room.people, room.phase
    if player_id not in people:
        return ["name"]
    is_host, is_quick = is_hosting(room, player_id), room.roster.is_quick
    is_arranging = phase == "lobby" and is_host and not is_quick
    is_lonely = phase == "lobby" and is_quick and len(people) == 1 and room.has_waited_for_people
    has_space = len(room.roster.ready(room.expected)) < MOST_SEATS
    offers: dict[messages.RoomAction, bool] = {
        "name": True,
        "settings": is_arranging,
        "remove": is_arranging,
        "add_bot": (is_arranging and has_space) or is_lonely,
        "start": is_arranging and room.can_start and not room.awaited,
        "give_up": phase == "playing" and len(people) == 1 and not room.awaited,
        "rematch": phase == "over" and room.can_start,
        "lobby": phase == "over" and is_host,
        "react": bool(room.referee and room.referee.seat_of(player_id) is not None),
    }
    return [ability for ability, is_offered in offers.items() if is_offered]


def notice_for(room: Room, player_id: str) -> str:
    people, phase = room.people, room.phase
    if room.trouble:
        return room.trouble
    if player_id not in people:
        return "You are watching. If a seat is free after a match, it is yours."
    if phase in ("lobby", "over") and (awaited := room.awaited):
        return f"Waiting a moment for {listed([seat.name for seat in awaited])} to come back…"
    if phase == "over" and not room.can_start:
        return "The others have left."
    if phase != "lobby":
        return ""
    if room.roster.is_quick:
        if room.can_start:
            return "Rival found. Waiting a moment for more…"
        is_late = room.has_waited_for_people
        return "Nobody yet. Keep waiting, or play a bot." if is_late else "Looking for rivals…"
    if not is_hosting(room, player_id):
        return "The host will start the match."
    return "" if room.can_start else "Invite a friend, or add a bot."


def title_for(room: Room, player_id: str) -> str:
    if room.roster.is_quick:
        return "Quick match"
    host = room.host
    return "Your room" if not host or host.id == player_id else f"{host.name}\u2019s room"


def describe(room: Room, visitor: Visitor) -> messages.LobbyMessage:
    roster, present, people = room.roster, room.present, room.people
    players = [
        messages.LobbyPlayer(
            name=seat.name,
            skill=seat.skill,
            wins=roster.wins.get(seat.id, 0),
            is_present=bool(seat.skill) or seat.id in present,
            is_host=is_hosting(room, seat.id) and not roster.is_quick,
            wants_rematch=seat.id in room.rematchers,
        )
        for seat in roster.seats
    ]
    return empty_lobby(room.phase, roster.settings) | {
        "players": players,
        "you": roster.index_of(visitor.player_id),
        "can": abilities(room, visitor.player_id),
        "title": title_for(room, visitor.player_id),
        "notice": notice_for(room, visitor.player_id),
        "share": None if roster.is_quick else share_link(*visitor.share),
        "watcher_count": len(present) - len(people),
        "countdown_ms": max(0, -room.referee.now) if room.referee else 0,
    }


async def hear(room: Room, visitor: Visitor, text: str) -> None:
    """Whatever is wrong with a message is said to its sender alone."""
    command_id = None
    try:
        request = requests.read_request(text)
        command_id = request.id if isinstance(request, messages.MoveRequest) else None
        if request.type == "ping":
            return visitor.feed.send({"type": "pong"})
        if isinstance(request, messages.MoveRequest):
            event = await room.change(partial(move, room, visitor, request), is_routine=True)
            # After the view, so that the screen never shows a move as done on a board without it.
            return visitor.feed.answer(request.id, event)
        if isinstance(request, messages.AcknowledgeRequest):
            acknowledging = partial(acknowledge, room, visitor, request.number)
            return await room.change(acknowledging, is_routine=True)
        await room.services.require_valid(visitor.secret_hash)  # A move's commit does so too.
        return await room.change(partial(arrange, room, visitor, request))
    except RevokedError as error:
        return visitor.drop(CloseCode.TRY_AGAIN, str(error))
    except GridwitError as error:
        return visitor.feed.refuse(error, command_id)


async def move(room: Room, visitor: Visitor, request: messages.MoveRequest) -> Event | None:
    if not room.bout or room.bout.referee.showing.match_id != request.match:
        return None
    referee = room.bout.referee
    if (seat := referee.seat_of(visitor.player_id)) is None:
        raise RequestError("You are watching this match, so you cannot move in it.")
    command = requests.command_of(request, referee.showing.board)
    return await room.bout.submit(seat, command, Origin(request.id, visitor.secret_hash))


async def acknowledge(room: Room, visitor: Visitor, number: int) -> None:
    if (bout := room.bout) and number in bout.notices:
        seat = bout.referee.seat_of(visitor.player_id)
        if seat is not None:
            await bout.submit(seat, Acknowledge(bout.notices[number]))


async def arrange(room: Room, visitor: Visitor, request: messages.ClientMessage) -> None:
    if request.type not in abilities(room, visitor.player_id):
        raise RequestError("You cannot do that just now.")
    match request:
        case messages.RenameRequest(name=text):
            name = requests.tidy_name(text)
            for tab in room.visitors:
                tab.name = name if tab.player_id == visitor.player_id else tab.name
        case messages.ReactRequest(reaction=reaction):
            react(room, visitor, reaction)
        case messages.SettingsRequest(genre=genre, level=level, size=size):
            settings = Settings.parse(genre, level, size)._replace(
                rising_penalties=request.rising_penalties, mayhem=request.mayhem
            )
            room.roster.settings, room.trouble = settings, ""
        case messages.AddBotRequest(skill=skill):
            room.roster.add_bot(skill, room.expected)
            if room.roster.is_quick:
                room.start()
        case messages.RemoveRequest(seat=seat):
            room.roster.remove(seat, room.present)
        case messages.PlainRequest(type="start"):
            room.start()
        case messages.PlainRequest(type="give_up"):
            await give_up(room, visitor)
        case messages.PlainRequest(type="rematch"):
            room.rematchers.add(visitor.player_id)
        case messages.PlainRequest(type="lobby"):
            room.return_to_lobby()


async def give_up(room: Room, visitor: Visitor) -> None:
    """It ends the match as it stands, so it must be no way to keep a lead."""
    if (bout := room.bout) and (seat := bout.referee.seat_of(visitor.player_id)) is not None:
        scores = bout.referee.match.scores()
        if 0 < scores[seat] == max(scores):
            raise RequestError("Nobody is ahead of you, so there is nobody to give up to.")
        seats = zip(bout.referee.seats, scores, strict=True)
        if any(not rival.skill and score < scores[seat] for rival, score in seats):
            raise RequestError("You are ahead of someone who may yet come back.")
        await bout.submit(seat, Stop())


def react(room: Room, visitor: Visitor, reaction: int) -> None:
    seat = room.referee.seat_of(visitor.player_id) if room.referee else None
    if time.monotonic() < visitor.reacted_at + room.services.pace.reaction_s or seat is None:
        raise RequestError("One reaction at a time, please.")
    visitor.reacted_at = time.monotonic()
    for other in room.visitors:
        other.feed.send({"type": "reaction", "seat": seat, "reaction": reaction})
