"""Pairs like with like for a quick match, and is less choosy the longer anyone waits."""

from collections.abc import Iterable
from typing import NamedTuple

from gridwit.brawl.rules import MOST_SEATS

FIRST_REACH, REACH_PER_S = 150, 50
"""In points of rating."""


class WaitingRoom(NamedTuple):
    """A room that waits for strangers, or someone on the way to one."""

    since_ms: int
    code: str
    genre: str
    level: str
    rating: int
    head_count: int


def best_room(seeker: WaitingRoom, rooms: Iterable[WaitingRoom], now_ms: int) -> WaitingRoom | None:
    """Only a room that has waited longer will do, so two never swap places."""

    def suits(room: WaitingRoom) -> bool:
        reach = FIRST_REACH + REACH_PER_S * (now_ms - room.since_ms) / 1000
        is_same_game = (room.genre, room.level) == (seeker.genre, seeker.level)
        has_seat = room.head_count < MOST_SEATS
        return is_same_game and has_seat and room[:2] < seeker[:2] and gap(room) <= reach

    def gap(room: WaitingRoom) -> int:
        return abs(room.rating - seeker.rating)

    suitable = filter(suits, rooms)
    return min(suitable, key=lambda room: (not room.head_count, gap(room), room), default=None)
