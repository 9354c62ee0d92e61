"""The events that a player is asked about first, as they take away more than a move does."""

from random import Random
from typing import NamedTuple

from gridwit.model.marks import Position
from gridwit.play import events
from gridwit.play.events import Event
from gridwit.play.game import Game
from gridwit.reasoning.desk.helper import Helper, HelperSettings, Reach, fillings_in
from gridwit.reasoning.desk.nodes import Basis, Fact
from gridwit.reasoning.desk.work import REALITY

MOST = 0.5
MOVES_TRIED = 8


class Question(NamedTuple):
    text: str
    yes: str
    no: str
    may_be_remembered: bool = False
    """Whether one answer can stand for later games too."""


def question_about(game: Game, event: Event, *, clears: bool = False) -> Question | None:
    """`clears` says that the event comes from `commands.restart`."""
    if event["kind"] == "helper":
        return about_helper(game, events.read_settings(game.genre, event))
    if event["kind"] == "mode" and game.is_pure and not event["pure"] and game.journal.time:
        text = "Leave Pure mode? This game cannot go back to it."
        return Question(text, "Leave Pure mode", "Stay in Pure mode")
    leaves_pure = event["kind"] == "move" and event.get("pure") is False
    if clears and game.is_pure:
        text = "Clear the board? Pure mode has no undo, so your marks will be gone."
        text += " With no what-if left, it also ends Pure mode." if leaves_pure else ""
        return Question(text, "Clear the board", "Keep my marks")
    if clears and game.is_shared:
        text = "Clear the board for everyone? Your partners' marks will go too."
        return Question(text, "Clear the board", "Keep the marks")
    if leaves_pure:
        text = "That needs another what-if, and you have used all three."
        return Question(text, "Go on in ordinary play", "Stay in Pure mode")
    return None


def about_helper(game: Game, settings: HelperSettings) -> Question | None:
    if settings.reach is Reach.TIDY or not settings.techniques:
        return None
    share = share_filled(game, settings)
    if share <= MOST:
        return None
    left = "what is left" if game.journal.work else "the puzzle"
    deed = "finish the puzzle" if share == 1 else f"fill in {int(100 * share)}% of {left}"
    text = f"That helper would {deed} for you."
    if settings.reach is Reach.FOLLOW:
        text = f"With that helper, one move could {deed}."
    return Question(text, "Let it", "Leave it to me", may_be_remembered=share < 1)


def share_filled(game: Game, settings: HelperSettings) -> float:
    """How much of what is left a helper would fill in: at once or, following, after one move."""
    board, reality = game.board, game.tree[REALITY]
    solved = [1 << value for value in game.truth or ()]

    def filled_by(position: Position) -> list[int]:
        changes = zip(range(board.goal_count), reality.position, position, strict=False)
        return sorted(place for place, _ in fillings_in(board, changes))

    # A puzzle without one solution has nothing to spoil.
    left = filled_by(solved)
    if not left:
        return 0
    helper = Helper(board, settings, is_unique=True)
    helper.tell(reality.own)
    counts = [len(filled_by(helper.position()))]
    if settings.reach is Reach.FOLLOW:
        for place in Random(0).sample(left, min(MOVES_TRIED, len(left))):
            with helper.supposing():
                helper.tell([Fact(place, solved[place], Basis.OWN, REALITY)])
                counts.append(len(filled_by(helper.position())))
    return min(1, max(counts) / len(left))
