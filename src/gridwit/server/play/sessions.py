"""Games in play: each is folded once, kept for a while, and used by one thread at a time."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from typing import NamedTuple

from propcache import cached_property

from gridwit.genres import genre_named
from gridwit.model.errors import RequestError
from gridwit.model.steps import Level
from gridwit.play import commands
from gridwit.play.events import CLOCK, Event
from gridwit.play.game import Game
from gridwit.play.journal import HOST
from gridwit.play.records import category_of
from gridwit.play.viewing import view_of
from gridwit.reasoning.hypotheses import presets
from gridwit.reasoning.hypotheses.work import REALITY
from gridwit.server.clock import now_ms
from gridwit.server.http.rate_limits import CLIENT_LIMITS
from gridwit.server.workers.process import OverloadError
from gridwit.store.database import ConflictError
from gridwit.store.games import Games, GradedPuzzle, Logged, Result, SavedGame

MOST_DESKS = 64
MOST_AT_A_DESK, PATIENCE_S = 12, 10
FREE_S = 0.5
LONGEST_GUEST_PAUSE_MS = 600_000
MOST_ATTEMPTS = 12
"""To add to a log that other nodes are adding to. After that the page sends the command again."""


class SeatedPlayer(NamedTuple):
    """Someone who may use a game."""

    player_id: str
    seat: int


def level_of(deal: GradedPuzzle) -> Level | None:
    return Level(deal.level) if deal.level else None


def game_of(deal: GradedPuzzle) -> Game:
    return Game(genre_named(deal.genre).board(deal.puzzle), deal.solution)


def opening_log(deal: GradedPuzzle, is_pure: bool) -> list[Event]:
    game, level = game_of(deal), level_of(deal)
    helper = commands.set_helper(game, presets.preset(game.genre, presets.DEFAULT), level)
    return [helper, commands.set_pure(game, True)] if is_pure else [helper]


class Desk:
    """A game that is never ahead of its stored log."""

    def __init__(self, store: Games, saved: SavedGame) -> None:
        self.store, self.saved = store, saved
        self.sequence = 0
        self.command_ids: set[str | None] = set()
        self.result = store.result(saved.id)

    @cached_property
    def game(self) -> Game:
        return game_of(self.saved.deal)

    def catch_up(self) -> None:
        """Another server, or a desk that has left the cache, may have added to the log."""
        for logged in self.store.log(self.saved.id, self.sequence):
            self._apply(logged)
        self._record_a_win()

    def play(
        self, command_id: str | None, decide: Callable[[], Event], elapsed_ms: int, seat: int = HOST
    ) -> bool:
        """Store a command's event and then apply it. False if that has happened already."""

        def attempt() -> bool:
            if command_id and command_id in self.command_ids:
                return False
            self.require_unfinished()
            clock_ms = elapsed_ms if seat == HOST else min(elapsed_ms, self._most_for_a_guest())
            event = decide() | {CLOCK: clock_ms} | ({} if seat == HOST else {"seat": seat})
            logged = Logged(self.sequence, command_id, event)
            self.store.append(self.saved.id, logged, clock_ms, now_ms())
            self.saved = self.saved._replace(elapsed_ms=max(clock_ms, self.saved.elapsed_ms))
            self._apply(logged)
            self._record_a_win()
            return True

        return self.in_turn(attempt)

    def in_turn(self, write: Callable[[], bool]) -> bool:
        """Whenever another node has taken the next place in the log, read on and try afresh."""
        for _ in range(MOST_ATTEMPTS - 1):
            with suppress(ConflictError):
                return write()
            self.catch_up()
        return write()

    def discard(self) -> None:
        self.store.discard(self.saved, self._help_used())

    def require_unfinished(self) -> None:
        if self.result:
            raise RequestError("This game is finished.")

    def view(
        self, node: str = REALITY, *, checks: bool = False, sitter: SeatedPlayer | None = None
    ) -> dict[str, object]:
        """By default, the host's."""
        player_id, seat = sitter or (self.saved.player_id, HOST)
        view = view_of(self.game, REALITY if self.result else node, checks=checks, seat=seat)
        result = self.result and self.result._asdict() | {
            "is_record": self.result.is_record_for(seat),
            "best_ms": self.store.best_ms(self.saved, player_id),
        }
        stored = {"log_length": self.sequence, "elapsed_ms": self.saved.elapsed_ms}
        return view | stored | {"result": result}

    def _most_for_a_guest(self) -> int:
        """A guest's page can move the clock on only by time that has really passed."""
        since_ms = now_ms() - self.store.last_played_ms(self.saved.id)
        return self.saved.elapsed_ms + max(0, min(since_ms, LONGEST_GUEST_PAUSE_MS))

    def _help_used(self) -> list[str]:
        return sorted(kind.value for kind in self.game.help_used)

    def _apply(self, logged: Logged) -> None:
        self.game.apply(logged.event)
        self.command_ids.add(logged.command_id)
        self.sequence = logged.sequence + 1

    def _record_a_win(self) -> None:
        if self.result or not self.game.is_won:
            return
        self.result = self.store.result(self.saved.id)
        if not self.result:
            # The winning move may have come through another node, which may also finish first.
            elapsed_ms = (self.store.find(self.saved.id) or self.saved).elapsed_ms
            with suppress(ConflictError):
                result = Result(elapsed_ms, self._help_used(), category_of(self.game))
                self.store.finish(self.saved.id, result, now_ms())
            self.result = self.store.result(self.saved.id)


class Slot:
    """One game's place in the cache."""

    def __init__(self, _game_id: str) -> None:
        self.lock, self.queue = threading.Lock(), threading.Semaphore(MOST_AT_A_DESK)
        self.desk: Desk | None = None

    @contextmanager
    def held(self) -> Iterator[None]:
        """One slow game must not gather all the server's threads."""
        with ExitStack() as stack:
            for gate, patience_s in ((self.queue, 0), (self.lock, PATIENCE_S)):
                if not gate.acquire(timeout=patience_s):
                    raise OverloadError("This game is busy; try again in a moment.")
                stack.callback(gate.release)
            yield


@contextmanager
def rationed() -> Iterator[None]:
    """Work at a desk slows the whole process, so what is far past a usual move is charged for."""
    caller, began_s = CLIENT_LIMITS.get(), time.thread_time()
    if caller and caller.desk_s.left < 0:
        raise OverloadError("Your network has had its share of hard work; wait a minute.")
    try:
        yield
    finally:
        if caller:
            caller.desk_s.charge(max(0, time.thread_time() - began_s - FREE_S))


class Desks:
    def __init__(self, store: Games, most: int = MOST_DESKS) -> None:
        self.store = store
        self._slot_of = lru_cache(most)(Slot)
        self._lock = threading.Lock()

    @contextmanager
    def opened(self, saved: SavedGame) -> Iterator[Desk]:
        """It blocks, so keep it off the event loop."""
        with self._lock:
            slot = self._slot_of(saved.id)
        with slot.held(), rationed():
            slot.desk = desk = slot.desk or Desk(self.store, saved)
            desk.saved = max(saved, desk.saved, key=lambda each: each.elapsed_ms)
            desk.catch_up()
            yield desk
