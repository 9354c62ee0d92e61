"""The people at one board: how each is shown, and how the nodes tell each other of them."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, TypedDict

from gridwit.model.appearance import distinct_colours, free_name
from gridwit.players.profile import NICKNAMES, Profile
from gridwit.server.bus.local import Bus


class Partner(TypedDict):
    seat: int
    name: str
    colour: str


class PartnersMessage(TypedDict):
    type: Literal["partners"]
    partners: list[Partner]
    log_length: int


class MovesMessage(TypedDict):
    type: Literal["moves"]
    log_length: int
    is_won: bool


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
    colours = distinct_colours([profile.colour for profile in profiles.values()])
    partners: list[Partner] = []
    for (seat, profile), colour in zip(profiles.items(), colours, strict=True):
        wish = profile.name or NICKNAMES[seat % len(NICKNAMES)]
        name = free_name(wish, [partner["name"] for partner in partners])
        partners.append(Partner(seat=seat, name=name, colour=colour))
    return partners


def topic_of(game_id: str) -> str:
    return f"game:{game_id}"


def publish(bus: Bus, game_id: str, message: CoopMessage) -> None:
    bus.publish(topic_of(game_id), dict(message))


def publish_moves(bus: Bus, game_id: str, log_length: int, is_won: bool) -> None:
    publish(bus, game_id, {"type": "moves", "log_length": log_length, "is_won": is_won})


def publish_seats(bus: Bus, game_id: str) -> None:
    """Or that the invitation has changed. Whoever hears it reads the store."""
    bus.publish(topic_of(game_id), {"type": "seats"})
