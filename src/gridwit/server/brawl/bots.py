"""Plays a bot's seat in real time. Like a person, it is shown its own view and nothing else."""

import asyncio
from collections.abc import Awaitable, Callable

from gridwit.brawl.bot import SKILLS, Bot
from gridwit.brawl.commands import Command
from gridwit.brawl.viewing import MatchView
from gridwit.model.scoring import BrawlScoring
from gridwit.store.database import StoreError, new_id

RETRY_S = 1


class BotSeat:
    def __init__(self, clock: Callable[[], int], act: Callable[[Command], Awaitable[None]]) -> None:
        self._clock, self._act = clock, act
        self._view: MatchView | None = None
        self._has_news = asyncio.Event()

    def show(self, view: MatchView) -> None:
        if view != self._view:
            self._view = view
            self._has_news.set()

    async def play(self, scoring: BrawlScoring, skill_number: int, speed: float) -> None:
        skill = SKILLS[skill_number]
        bot = await asyncio.to_thread(
            Bot, scoring, skill._replace(time_factor=skill.time_factor / speed), new_id()
        )
        await self._has_news.wait()
        while self._view and not self._view.is_over:
            self._has_news.clear()
            move = await asyncio.to_thread(bot.next_move, self._view, self._clock())
            if move is None:
                await self._has_news.wait()
            elif await self._is_quiet_until(move[0]):
                try:
                    await self._act(move[1])
                except StoreError:
                    await asyncio.sleep(RETRY_S)

    async def _is_quiet_until(self, due_ms: int) -> bool:
        try:
            async with asyncio.timeout(max(0, due_ms + 1 - self._clock()) / 1000):
                await self._has_news.wait()
        except TimeoutError:
            return True
        return False
