import asyncio
import threading

from gridwit.server.play.turns import Turns


def test_work_that_outlasts_its_turn_holds_up_nobody():
    async def run_both():
        turns, released = Turns(1), threading.Event()
        return await asyncio.gather(turns.run(lambda: released.wait(60)), turns.run(released.set))

    assert asyncio.run(run_both()) == [True, None]
