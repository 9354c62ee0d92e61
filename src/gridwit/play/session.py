"""One game in play: a request comes in, its event is stored, and a view goes out."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, Protocol

from gridwit.genres import genre_named
from gridwit.model.errors import OverloadError, PuzzleError, RequestError
from gridwit.play import commands, consent, hints, stories, viewing
from gridwit.play.events import Event
from gridwit.play.game import Help
from gridwit.play.journal import HOST
from gridwit.play.messages import CommandReply, GameView, ResultView
from gridwit.play.records import Category, GradedPuzzle, LoggedEvent, Result, SavedGame
from gridwit.play.replies import SentViews
from gridwit.play.requests import CommandRequest, event_for
from gridwit.reasoning.hypotheses import presets
from gridwit.reasoning.hypotheses.work import REALITY

MOST_SEATS = 6
"""With the host's."""
LONGEST_GUEST_PAUSE_MS = 600_000
MOST_ATTEMPTS = 12
"""To add to a log that other nodes are adding to. After that the page sends the command again."""
FULL = f"All {MOST_SEATS} seats at this board are taken."
SPARED = "A partner has since changed or built on that move, so the board stays as it is."
PARTLY_SPARED = "What a partner has since changed or built on stays as it is."
REWOUND = "The board is back to where it had no mistake. Undo brings back what went."
NO_MISTAKE = "You have made no mistake so far. This counts as a check against the solution."


class GameStore(Protocol):
    """What a host keeps for a session. A write returns False if another writer came first."""

    def find(self, game_id: str) -> SavedGame | None: ...
    def log(self, game_id: str, start: int = 0) -> list[LoggedEvent]: ...
    def append(self, game_id: str, logged: LoggedEvent, elapsed_ms: int, now_ms: int) -> bool: ...
    def keep_time(self, game_id: str, elapsed_ms: int) -> None: ...
    def last_played_ms(self, game_id: str) -> int: ...
    def result(self, game_id: str) -> Result | None: ...
    def finish(self, game_id: str, result: Result, now_ms: int) -> bool: ...
    def best_ms(self, game: SavedGame, player_id: str) -> int | None: ...
    def discard(self, game: SavedGame, used: list[str]) -> None: ...
    def guests(self, game_id: str) -> dict[str, int]: ...
    def add_guest(self, game_id: str, player_id: str, logged: LoggedEvent, now_ms: int) -> bool: ...
    def remove_guest(self, game_id: str, seat: int) -> None: ...


class Participant(NamedTuple):
    player_id: str
    seat: int


def opening_log(graded: GradedPuzzle, is_pure: bool) -> list[Event]:
    game = graded.new_game()
    settings = presets.preset(game.genre, presets.DEFAULT)
    helper = commands.set_helper(game, settings, graded.known_level)
    return [helper, commands.set_pure(game, True)] if is_pure else [helper]


def keep_time(store: GameStore, saved: SavedGame, seat: int, elapsed_ms: int) -> None:
    """A guest's time counts only with their moves."""
    if seat == HOST:
        store.keep_time(saved.id, elapsed_ms)


def events_to_review(store: GameStore, saved: SavedGame) -> list[Event]:
    """Only once the game is finished, as a review would otherwise be an unrecorded hint."""
    genre_named(saved.graded.genre).require_logic()
    if not store.result(saved.id) or saved.graded.solution is None:
        raise RequestError("Only a finished game of a puzzle with one solution has a review.")
    return [logged.event for logged in store.log(saved.id)]


class Session:
    """Its game is never ahead of its stored log. One thread at a time may use it."""

    def __init__(self, store: GameStore, saved: SavedGame, now_ms: Callable[[], int]) -> None:
        self.store, self.saved, self._now_ms = store, saved, now_ms
        self.game, self.result = saved.graded.new_game(), store.result(saved.id)
        self.log_length, self.sent_views = 0, SentViews()
        self._command_ids: set[str | None] = set()

    def catch_up(self) -> None:
        """Another node, or another session of this game, may have added to the log."""
        for logged in self.store.log(self.saved.id, self.log_length):
            self._apply(logged)
        self._record_a_win()

    def view(self, viewer: Participant, node: str = REALITY, *, checks: bool = False) -> GameView:
        shown = REALITY if self.result else node
        return GameView(
            **viewing.view_of(self.game, shown, checks=checks, seat=viewer.seat),
            log_length=self.log_length,
            elapsed_ms=self.saved.elapsed_ms,
            result=self.result and self._result_view(self.result, viewer),
        )

    def handle(self, request: CommandRequest, sender: Participant) -> CommandReply:
        """A refusal comes with the view too, as the page has drawn the move already."""
        game, kind, node = self.game, request.command.kind, request.node
        view = partial(self.view, sender, checks=request.checks)
        moves, remark = game.journal.time, ""

        def decide() -> Event:
            event = event_for(game, self.saved.graded.known_level, request.command, sender.seat)
            if not request.is_confirmed:
                consent.require_no_question(game, event, clears=kind == "restart")
            return event

        try:
            is_new = self.play(request.id, decide, request.elapsed_ms, sender.seat)
        except consent.UnconfirmedError as error:
            return {"view": view(node), "error": str(error), "question": error.question}
        except (PuzzleError, RequestError) as error:
            return {"view": view(node), "error": str(error)}
        if is_new and kind == "rewind":
            remark = NO_MISTAKE if game.journal.time == moves else REWOUND
        if is_new and kind in ("undo", "redo"):
            reversal = game.journal.last_reversal
            node = viewing.node_showing(game, reversal.changed, node)
            if reversal.spared:
                remark = PARTLY_SPARED if reversal.changed else SPARED
        return {"view": view(node), "remark": remark} if remark else {"view": view(node)}

    def ask_for_help(
        self, kind: Literal["hint", "watch"], elapsed_ms: int, seat: int
    ) -> stories.Story | Callable[[], stories.Story]:
        """The player's mistakes if they have any, or else a slow job for the host to run."""
        game = self.game
        game.genre.require_logic()
        self.play(None, partial(commands.ask_for, game, Help.HINT), elapsed_ms, seat)
        if game.mistakes():
            return stories.mistakes_story(game)
        job = hints.hint_job if kind == "hint" else hints.watch_job
        shown, _ = viewing.reality_of(game)
        return partial(
            job, game.board.puzzle, hints.player_position_of(game, seat), game.truth or [], shown
        )

    def play(
        self, command_id: str | None, decide: Callable[[], Event], elapsed_ms: int, seat: int = HOST
    ) -> bool:
        """Store a command's event and then apply it. False if that has happened already."""
        for _ in range(MOST_ATTEMPTS):
            if command_id and command_id in self._command_ids:
                return False
            self.require_unfinished()
            clock_ms = elapsed_ms if seat == HOST else min(elapsed_ms, self._most_for_a_guest())
            event = decide() | {"clock_ms": clock_ms}
            logged = LoggedEvent(
                self.log_length, command_id, event if seat == HOST else event | {"seat": seat}
            )
            if self.store.append(self.saved.id, logged, clock_ms, self._now_ms()):
                self.saved = self.saved._replace(elapsed_ms=max(clock_ms, self.saved.elapsed_ms))
                self._apply(logged)
                self._record_a_win()
                return True
            self.catch_up()
        raise OverloadError("That was changed from elsewhere at the same moment.")

    def join(self, player_id: str) -> bool:
        """Joining is an event, so of two who reach for the last seat, one must count again."""
        for _ in range(MOST_ATTEMPTS):
            guests = self.store.guests(self.saved.id)
            if player_id == self.saved.player_id or player_id in guests:
                return False
            self.require_unfinished()
            if len(guests) + 1 >= MOST_SEATS:
                raise RequestError(FULL)
            joining = LoggedEvent(self.log_length, None, commands.join(self.game))
            if self.store.add_guest(self.saved.id, player_id, joining, self._now_ms()):
                return True
            self.catch_up()
        raise OverloadError("That was changed from elsewhere at the same moment.")

    def give_up(self, seat: int) -> None:
        """The host discards the game. A guest only leaves it."""
        if self.result:
            raise RequestError("A finished game stays in your records.")
        if seat == HOST:
            self.store.discard(self.saved, self._help_used())
        else:
            self.store.remove_guest(self.saved.id, seat)

    def remove_guest(self, seat: int) -> None:
        """Their marks stay."""
        if seat not in self.store.guests(self.saved.id).values():
            raise RequestError("No guest has that seat.")
        self.require_unfinished()
        self.store.remove_guest(self.saved.id, seat)

    def require_unfinished(self) -> None:
        if self.result:
            raise RequestError("This game is finished.")

    def _result_view(self, result: Result, viewer: Participant) -> ResultView:
        return {
            "elapsed_ms": result.elapsed_ms,
            "help": result.help,
            "category": result.category.label,
            "is_aided": result.category.aid is not None,
            "is_pure": result.category.is_pure,
            "is_record": result.is_record_for(viewer.seat),
            "best_ms": self.store.best_ms(self.saved, viewer.player_id),
        }

    def _most_for_a_guest(self) -> int:
        """A guest's page can move the clock on only by time that has really passed."""
        since_ms = self._now_ms() - self.store.last_played_ms(self.saved.id)
        return self.saved.elapsed_ms + max(0, min(since_ms, LONGEST_GUEST_PAUSE_MS))

    def _help_used(self) -> list[str]:
        return sorted(kind.value for kind in self.game.help_used)

    def _apply(self, logged: LoggedEvent) -> None:
        self.game.apply(logged.event)
        self._command_ids.add(logged.command_id)
        self.log_length = logged.sequence + 1

    def _record_a_win(self) -> None:
        if self.result or not self.game.is_won:
            return
        # The winning move may have come through another node, which may also finish first.
        elapsed_ms = (self.store.find(self.saved.id) or self.saved).elapsed_ms
        result = Result(elapsed_ms, self._help_used(), Category.of(self.game))
        self.store.finish(self.saved.id, result, self._now_ms())
        self.result = self.store.result(self.saved.id)
