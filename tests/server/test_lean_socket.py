"""However a client's bytes are cut up, its messages are heard once and in order."""

import asyncio
import json
import time

import pytest
from websockets.frames import Frame, Opcode

from gridwit.server.http.eager import start_eagerly


def frame(text, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, text.encode(), fin).serialize(mask=True)


def renaming(name, padding=0):
    return json.dumps({"type": "name", "name": name}, ensure_ascii=False) + " " * padding


WHOLE = frame(renaming("Ann")) + frame(renaming("Zoë")) + frame(renaming("Bob", padding=300))
FRAGMENTS = frame(renaming("Zoë")[:9], fin=False) + frame(renaming("Zoë")[9:], Opcode.CONT)


@pytest.mark.parametrize(
    "packets",
    [
        [WHOLE],
        [WHOLE[:1], WHOLE[1:50], WHOLE[50:]],
        [frame(renaming("Ann")), frame("", Opcode.PONG), FRAGMENTS, frame(renaming("Bob"))],
    ],
    ids=["together", "cut", "fragments"],
)
def test_messages_are_heard_in_order(site, packets):
    client = site.join(site.open_room())
    client.catch_up()
    for packet in packets:
        client.socket.socket.sendall(packet)
        time.sleep(0.01)
    assert [each["players"][0]["name"] for each in client.catch_up()] == ["Ann", "Zoë", "Bob"]


def test_eager_work_needs_a_task_only_if_it_waits_and_can_then_be_cancelled():
    steps = []

    async def work(waits):
        steps.append("began")
        try:
            for _ in range(waits):
                await asyncio.sleep(0.001)
        finally:
            steps.append("ended")

    async def start_all():
        assert start_eagerly(work(0)) is None
        await start_eagerly(work(2))
        task = start_eagerly(work(10_000))
        assert steps == ["began", "ended", "began", "ended", "began"]
        await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        assert task.cancelled()
        assert steps[-1] == "ended"

    asyncio.run(start_all())
