"""The people at one board: how each is shown, and how the nodes tell each other of them."""

from collections.abc import Mapping
from itertools import chain, count
from typing import Literal, TypeAlias, TypedDict

from gridwit.players.profile import COLOURS, NICKNAMES, Profile
from gridwit.server.bus.local import Bus


class Partner(TypedDict):
    seat: int
    name: str
    colour: str


class PartnersMessage(TypedDict):
    type: Literal["company"]
    company: list[Partner]
    log_length: int


class MovesMessage(TypedDict):
    type: Literal["moves"]
    log_length: int


class CursorMessage(TypedDict):
    type: Literal["cursor"]
    seat: int
    at: tuple[float, float] | None
    node: str


class GoneMessage(TypedDict):
    type: Literal["gone"]
    seat: int


CoopMessage: TypeAlias = PartnersMessage | MovesMessage | CursorMessage | GoneMessage


def partners_of(profiles: Mapping[int, Profile]) -> list[Partner]:
    """No two share a name or a colour. Where wishes clash, the earlier seat has its way."""
    wished = {profile.colour for profile in profiles.values()}
    unwished_first = sorted(COLOURS, key=wished.__contains__)
    partners: list[Partner] = []
    for seat, profile in profiles.items():
        names = {partner["name"].casefold() for partner in partners}
        colours = {partner["colour"] for partner in partners}
        wish = profile.name or NICKNAMES[seat % len(NICKNAMES)]
        numbered = (f"{wish} {number}" for number in count(2))
        name = next(each for each in chain([wish], numbered) if each.casefold() not in names)
        choices = [profile.colour, *unwished_first] if profile.colour else unwished_first
        colour = next(each for each in choices if each not in colours)
        partners.append(Partner(seat=seat, name=name, colour=colour))
    return partners


def topic_of(game_id: str) -> str:
    return f"game:{game_id}"


def publish(bus: Bus, game_id: str, message: CoopMessage) -> None:
    bus.publish(topic_of(game_id), dict(message))


def publish_moves(bus: Bus, game_id: str, log_length: int) -> None:
    publish(bus, game_id, {"type": "moves", "log_length": log_length})


def publish_seats(bus: Bus, game_id: str) -> None:
    """Or that the invitation has changed. Whoever hears it reads the store."""
    bus.publish(topic_of(game_id), {"type": "seats"})
