import asyncio
import threading

from gridwit.server.play.move_limiter import MoveLimiter


def test_work_that_outlasts_its_turn_holds_up_nobody():
    async def run_both():
        limiter, released = MoveLimiter(1), threading.Event()
        return await asyncio.gather(
            limiter.run(lambda: released.wait(60)), limiter.run(released.set)
        )

    assert asyncio.run(run_both()) == [True, None]
