"""The messages that describe a lobby, and what can be chosen in it."""

from functools import cache, lru_cache
from typing import Any

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.room import Room
from gridwit.brawl.roster import players_of
from gridwit.brawl.rules import MOST_SEATS
from gridwit.brawl.screen import messages
from gridwit.brawl.screen.messages import LobbyMessage, Phase
from gridwit.brawl.screen.requests import LONGEST_NAME
from gridwit.brawl.settings import RoomSettings, sizes_of
from gridwit.genres import all_genres
from gridwit.model.genre import Genre
from gridwit.model.qr import qr_rows
from gridwit.model.steps import LEVELS
from gridwit.model.wording import listed

OTHERS_LEFT = "The others have left."


def empty_lobby(phase: Phase, settings: RoomSettings) -> LobbyMessage:
    return {
        "type": "lobby",
        "phase": phase,
        "settings": settings.to_json(),
        "players": [],
        "you": None,
        "can": [],
        "title": "Brawl",
        "notice": "",
        "share": None,
        "watcher_count": 0,
        "countdown_ms": 0,
        "seat_count": MOST_SEATS,
    }


def lobby_message(room: Room, player_id: str, share: messages.ShareLink | None) -> LobbyMessage:
    roster, present, host = room.roster, room.present, room.host
    players: list[messages.LobbyPlayer] = [
        {
            **player,
            "wins": roster.wins.get(seat.id, 0),
            "is_present": bool(seat.skill) or seat.id in present,
            "is_host": seat is host and not roster.is_quick,
            "wants_rematch": seat.id in room.rematch_requests,
        }
        for seat, player in zip(roster.seats, players_of(roster.seats), strict=True)
    ]
    title = "Your room" if not host or host.id == player_id else f"{host.name}\u2019s room"
    lobby = empty_lobby(room.phase, roster.settings)
    if roster.own_puzzle:
        lobby["own_title"] = roster.own_title
    return lobby | {
        "players": players,
        "you": roster.index_of(player_id),
        "can": room.allowed_actions(player_id),
        "title": "Quick match" if roster.is_quick else title,
        "notice": room.error or notice_for(room, player_id),
        "share": share,
        "watcher_count": len(present) - len(room.people),
        "countdown_ms": max(0, room.referee.start_ms - room.now) if room.referee else 0,
    }


def notice_for(room: Room, player_id: str) -> str:
    phase = room.phase
    if player_id not in room.people:
        return "You are watching. If a seat is free after a match, it is yours."
    if phase in ("lobby", "over") and (awaited := room.awaited):
        return f"Waiting a moment for {listed([seat.name for seat in awaited])} to come back…"
    if phase != "lobby":
        return OTHERS_LEFT if phase == "over" and not room.can_start else ""
    if room.roster.is_quick:
        if room.can_start:
            return "Rival found. Waiting a moment for more…"
        is_late = room.is_time_for_bots
        return "Nobody yet. Keep waiting, or play a bot." if is_late else "Looking for rivals…"
    if not room.is_host(player_id):
        return "The host will start the match."
    return "" if room.can_start else "Invite a friend, or add a bot."


@lru_cache(maxsize=256)
def share_link(link: str, code: str, caveat: str) -> messages.ShareLink:
    """Cached, as it goes out with every change to the lobby."""
    return {"link": link, "code": code, "caveat": caveat, "qr": qr_rows(link)}


def genre_choice(genre: Genre[Any]) -> messages.GenreChoice:
    sizes = list(map(str, sizes_of(genre)))
    return {
        "name": genre.name,
        "title": genre.title,
        "rules": genre.rules,
        "sizes": sizes,
        "has_mayhem": genre.require_scoring().has_mayhem,
        "variants": {
            each.name: {
                "word": each.adjective,
                "title": genre.title_of([each.name]),
                "rules": each.summary,
            }
            for each in genre.options
            if each.adjective
        },
    }


@cache
def welcome_message() -> messages.WelcomeMessage:
    """What there is to choose from. It comes first on every connection."""
    return {
        "type": "welcome",
        "genres": [genre_choice(genre) for genre in all_genres() if genre.scoring],
        "levels": [level.value for level in LEVELS],
        "skills": {number: skill.title for number, skill in SKILLS.items()},
        "reactions": messages.REACTIONS,
        "longest_name": LONGEST_NAME,
    }
