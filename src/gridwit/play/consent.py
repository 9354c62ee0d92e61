"""The events that a player is asked about first, as they take away more than a move does."""

from collections.abc import Iterable

from gridwit.model.errors import RequestError
from gridwit.play import events
from gridwit.play.events import Event
from gridwit.play.game import Game
from gridwit.play.messages import Confirmation
from gridwit.reasoning.hypotheses.helper import Helper, HelperSettings, Reach
from gridwit.reasoning.hypotheses.nodes import Basis, Fact
from gridwit.reasoning.hypotheses.work import REALITY

MOST = 0.5
FEW_MOVES = 3


class UnconfirmedError(RequestError):
    """The player has yet to say yes to a question about the command."""

    def __init__(self, question: Confirmation) -> None:
        super().__init__(question["text"])
        self.question = question


def require_no_question(game: Game, event: Event, *, clears: bool) -> None:
    if question := question_about(game, event, clears=clears):
        raise UnconfirmedError(question)


def asking(text: str, yes: str, no: str, *, may_be_remembered: bool = False) -> Confirmation:
    return {"text": text, "yes": yes, "no": no, "may_be_remembered": may_be_remembered}


def question_about(game: Game, event: Event, *, clears: bool = False) -> Confirmation | None:
    """`clears` says that the event comes from `commands.restart`."""
    if event["kind"] == "helper":
        return about_helper(game, events.read_settings(game.genre, event))
    if event["kind"] == "mode" and game.is_pure and not event["pure"] and game.journal.time:
        text = "Leave Pure mode? This game cannot go back to it."
        return asking(text, "Leave Pure mode", "Stay in Pure mode")
    leaves_pure = event["kind"] == "move" and event.get("pure") is False
    if clears and game.is_pure:
        text = "Clear the board? Pure mode has no undo, so every mark will be gone."
        text += " With no what-if left, it also ends Pure mode." if leaves_pure else ""
        return asking(text, "Clear the board", "Keep my marks")
    if clears and game.is_shared:
        text = "Clear the board for everyone? Your partners' marks will go too."
        return asking(text, "Clear the board", "Keep the marks")
    if leaves_pure:
        text = "That needs another what-if, and you have used all three."
        return asking(text, "Go on in ordinary play", "Stay in Pure mode")
    return None


def about_helper(game: Game, settings: HelperSettings) -> Confirmation | None:
    if settings.reach is Reach.TIDY or not settings.techniques:
        return None
    at_once, soon = shares_filled(game, settings)
    share = at_once if at_once > MOST else soon
    if share <= MOST:
        return None
    left = "what is left" if game.journal.work else "the puzzle"
    deed = "finish the puzzle" if share == 1 else f"fill in {int(100 * share)}% of {left}"
    text = f"With that helper, a few moves could {deed}."
    if at_once > MOST:
        text = f"That helper would {deed} for you."
    return asking(text, "Let it", "Leave it to me", may_be_remembered=at_once < 1)


def shares_filled(game: Game, settings: HelperSettings) -> tuple[float, float]:
    """How much of what is left a helper would fill in at once, and after a few good moves."""
    board, reality, truth = game.board, game.tree[REALITY], game.truth or []
    # A puzzle without one solution has nothing to spoil.
    left = {
        place
        for place, value in enumerate(truth[: board.goal_count])
        if board.filling(place, reality.position[place]) != value
    }
    if not left:
        return 0, 0
    helper = Helper(board, settings, is_unique=True)
    network = helper.network

    def filled_among(places: Iterable[int]) -> set[int]:
        return {p for p in left.intersection(places) if board.filling(p, network.at(p)) == truth[p]}

    def play(place: int) -> None:
        helper.tell([Fact(place, 1 << truth[place], Basis.OWN, REALITY)])

    helper.tell(reality.own)
    at_once, gains = filled_among(left), dict[int, set[int]]()
    covered = set(at_once)
    for place in left:
        # A move that another forces can gain no more than that one.
        if place not in covered:
            with helper.supposing():
                top = network.top
                play(place)
                gains[place] = filled_among(network.goals_narrowed_since(top))
                covered |= gains[place]
    moves: set[int] = set()
    for _ in range(min(FEW_MOVES, len(gains))):
        filled = filled_among(left)
        moves.add(best := max(gains, key=lambda place: len(gains[place] - filled)))
        play(best)
    filled = filled_among(left)
    return len(at_once) / len(left), len(filled) / len(left) if filled - at_once - moves else 0
