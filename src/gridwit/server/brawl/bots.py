"""Plays a bot's seat in real time. Like a person, it is shown its own view and nothing else."""

import asyncio
from collections.abc import Awaitable, Callable

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.clue_bot import bot_for
from gridwit.brawl.commands import Command
from gridwit.brawl.viewing import MatchView
from gridwit.model.scoring import BrawlScoring
from gridwit.store.database import StoreError, new_id

RETRY_MS = 1000


class BotRunner:
    def __init__(self, clock: Callable[[], int], act: Callable[[Command], Awaitable[None]]) -> None:
        self._clock, self._act = clock, act
        self._view: MatchView | None = None
        self._view_changed = asyncio.Event()

    def show(self, view: MatchView) -> None:
        if view != self._view:
            self._view = view
            self._view_changed.set()

    async def play(self, scoring: BrawlScoring, skill_number: int, speed: float) -> None:
        skill = SKILLS[skill_number]._replace(time_factor=SKILLS[skill_number].time_factor / speed)
        bot = await asyncio.to_thread(bot_for, scoring, skill, new_id())
        await self._view_changed.wait()
        while self._view and not self._view.is_over:
            self._view_changed.clear()
            move = await asyncio.to_thread(bot.next_move, self._view, self._clock())
            if move is None:
                await self._view_changed.wait()
            elif await self._is_unchanged_until(move[0]):
                try:
                    await self._act(move[1])
                except StoreError:
                    await asyncio.sleep(RETRY_MS / 1000)

    async def _is_unchanged_until(self, due_ms: int) -> bool:
        try:
            async with asyncio.timeout(max(0, due_ms + 1 - self._clock()) / 1000):
                await self._view_changed.wait()
        except TimeoutError:
            return True
        return False
