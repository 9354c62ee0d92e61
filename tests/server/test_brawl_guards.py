"""Bad messages and bad connections get an error or a closed socket, and disturb nobody."""

import asyncio
from contextlib import suppress
from types import MappingProxyType

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from brawling import BRISK, Client
from gridwit.server.http.client_socket import ClientSocket, CloseCode

MALFORMED = [
    "",
    "[]",
    "[" * 900,
    '{"type": "win"}',
    '{"type": "claim"}',
    '{"type": "select", "id": "a", "match": "m", "place": -1}',
    '{"type": "select", "id": "a", "match": "m", "place": true}',
    '{"type": "select", "id": "a", "match": "m", "place": 1, "seat": 1}',
    '{"type": "heard", "number": 1e400}',
    '{"type": "react", "reaction": 99}',
    '{"type": "name", "name": "\\ud800"}',
    '{"type": "start"}',
    '{"type": "lobby"}',
]


def test_malformed_and_untimely_messages_get_errors(site):
    room, host, guest = site.duel()
    for text in MALFORMED:
        host.socket.send(text)
        assert host.read()["type"] == "error", text
    assert "no place 81" in host.move("select", 81)
    assert "needs a" in host.move("claim", 3)
    assert host.move("claim", site.answers(room)[0][0], 2**30) == "refused"
    host.say("heard", number=7)
    assert host.catch_up() == guest.catch_up() == site.stored(room)[1] == []


def test_a_watcher_has_no_seat_to_act_for(site):
    room, *_ = site.duel()
    watcher = site.join(room)
    assert watcher.next("deal")["seat"] is None
    assert "watching" in watcher.move("claim", *site.answers(room)[0])
    assert "cannot" in watcher.refusal("react", reaction=0)
    assert site.stored(room)[1] == []


@pytest.mark.parametrize(("message", "code"), [("x" * 2000, 1009), (b"{}", CloseCode.NOT_TEXT)])
def test_an_oversized_or_binary_message_closes_its_own_socket(site, message, code):
    room, host, guest = site.duel()
    guest.socket.send(message)
    assert guest.farewell().code == code
    assert host.move("claim", *site.answers(room)[0]) == "scored"


def test_a_flood_closes_its_own_socket(own_site):
    site = own_site(messages_per_s=0, message_burst=10)
    room, host, guest = site.duel()
    with suppress(ConnectionClosed):
        for _ in range(11):
            guest.say("ping")
    assert guest.farewell().code == CloseCode.TOO_FAST
    assert host.move("claim", *site.answers(room)[0]) == "scored"


def test_reactions_moves_watchers_and_rooms_are_limited(own_site):
    site = own_site(
        reaction_s=600, most_commands_per_seat=1, most_visitors_per_room=2, most_rooms=1
    )
    room, host, guest = site.duel()
    host.say("react", reaction=1)
    assert guest.next("reaction") == {"type": "reaction", "seat": 0, "reaction": 1}
    assert "at a time" in host.refusal("react", reaction=1)
    assert host.move("select", 0) == "selected"
    assert "more moves" in host.move("select", 1)
    assert "full" in Client(site, f"{room}/socket").farewell().reason
    assert site.post_room().status_code == 503


def test_a_page_on_another_origin_cannot_open_a_socket(site):
    room = site.open_room()
    for path in (f"{room}/socket", "/census"):
        with pytest.raises(InvalidStatus, match="403"):
            Client(site, path, origin="http://elsewhere.test")
    assert site.join(room, origin=site.address.rstrip("/")).lobby["you"] == 0


def test_a_socket_needs_a_room_and_a_cookie(site):
    assert "no room" in Client(site, "/rooms/NOROOM/socket").farewell().reason
    assert "cookie" in Client(site, f"{site.open_room()}/socket", secret="").farewell().reason


def test_a_client_that_stops_reading_is_dropped():
    closes = []

    class StuckSocket:
        scope = MappingProxyType({})

        async def receive(self):
            await asyncio.Event().wait()

        async def send_text(self, _text):
            await asyncio.Event().wait()

        async def close(self, code, _reason):
            closes.append(code)

    async def overfill():
        client = ClientSocket(StuckSocket(), BRISK)
        for _ in range(BRISK.longest_queue + 1):
            client.send({"type": "pong"})
        await client.listen(None)

    asyncio.run(overfill())
    assert closes == [CloseCode.TOO_SLOW]
