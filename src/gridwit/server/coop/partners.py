"""The people at one board: how each is shown, and how the nodes tell each other of them."""

from collections.abc import Mapping
from itertools import chain, count
from typing import NamedTuple

from fastapi.requests import HTTPConnection

from gridwit.players.profile import COLOURS, NICKNAMES, Profile
from gridwit.server.bus.local import News

MOST_SEATS = 6
"""With the host's. There are more colours than this."""


class Partner(NamedTuple):
    seat: int
    name: str
    colour: str


def company_of(profiles: Mapping[int, Profile]) -> list[Partner]:
    """No two share a name or a colour. Where wishes clash, the earlier seat has its way."""
    wished = {profile.colour for profile in profiles.values()}
    unwished_first = sorted(COLOURS, key=wished.__contains__)
    company: list[Partner] = []
    for seat, profile in profiles.items():
        names = {partner.name.casefold() for partner in company}
        colours = {partner.colour for partner in company}
        wish = profile.name or NICKNAMES[seat % len(NICKNAMES)]
        numbered = (f"{wish} {number}" for number in count(2))
        name = next(each for each in chain([wish], numbered) if each.casefold() not in names)
        choices = [profile.colour, *unwished_first] if profile.colour else unwished_first
        company.append(Partner(seat, name, next(each for each in choices if each not in colours)))
    return company


def topic_of(game_id: str) -> str:
    return f"game:{game_id}"


def tell_company(connection: HTTPConnection, game_id: str, news: News) -> None:
    connection.app.state.bus.publish(topic_of(game_id), news)


def tell_of_moves(connection: HTTPConnection, game_id: str, log_length: int) -> None:
    tell_company(connection, game_id, {"type": "moves", "log_length": log_length})


def tell_of_seats(connection: HTTPConnection, game_id: str) -> None:
    """Or of the invitation. Whoever hears it reads the store."""
    tell_company(connection, game_id, {"type": "seats"})
