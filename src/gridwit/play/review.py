"""A finished game looked back on: what the puzzle needed, and where the player was held up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any, TypeAlias

from gridwit.model.board import Board
from gridwit.model.genre import Genre
from gridwit.model.marks import Place, Position
from gridwit.model.steps import Scope, Step
from gridwit.play.events import Event
from gridwit.play.game import Game, Help
from gridwit.play.journal import HOST
from gridwit.reasoning.desk.work import REALITY
from gridwit.reasoning.explaining import next_step, steps_from
from gridwit.reasoning.practice import TRIAL, curriculum, techniques_in
from gridwit.reasoning.sight import Sight

SHORTEST_STALL_MS = 20_000
STALL_IN_USUAL_PAUSES = 4
LONGEST_STALL_MS = 600_000
"""A longer pause was a break."""
MOST_STALLS, MOST_HINTS = 3, 6
MOST_UNSEEN_STEPS = 40

TimedLog: TypeAlias = Sequence[tuple[int, Event]]


@dataclass
class Moment:
    """A position at which the player paused, asked for a hint, or both."""

    moves: int
    """How many had been made."""
    position: Position
    notes: dict[str, int]
    technique: str | None
    """What the easiest next step needed, or None if there was a mistake on the board."""
    focus: Sequence[Place]
    """Where that step was, or the mistakes."""
    pause_ms: int = 0
    took_hint: bool = False


def hardest_in(genre: Genre[Any], step: Step) -> str:
    used = {TRIAL if name == Scope.SEARCH else name for name in techniques_in(step)}
    return max(used, key=list(curriculum(genre)).index)


def needed(game: Game) -> dict[str, int]:
    """How often the easiest way through uses each technique, hardest first."""
    steps = steps_from(game.board, game.board.opening(), game.truth)
    uses = Counter(TRIAL if step.supposes else step.technique for step in steps)
    return {name: uses[name] for name in reversed(curriculum(game.genre)) if uses[name]}


def stalls_in(log: TimedLog, elapsed_ms: int) -> dict[int, int]:
    """The longest pauses, by the number of the event that ended each.

    The log has the server's time, which runs on while the game's timer is stopped. So a pause
    that does not fit in what is left of the game's own time was a break.
    """
    pauses = {number: log[number][0] - log[number - 1][0] for number in range(1, len(log))}
    least_ms = max(SHORTEST_STALL_MS, STALL_IN_USUAL_PAUSES * median(pauses.values() or [0]))
    stalls = []
    for number in sorted(pauses, key=pauses.__getitem__):
        if least_ms <= pauses[number] <= min(elapsed_ms, LONGEST_STALL_MS):
            stalls.append(number)
            elapsed_ms -= pauses[number]
    return {number: pauses[number] for number in stalls[-MOST_STALLS:]}


def moments_of(board: Board, solution: str, log: TimedLog, elapsed_ms: int) -> list[Moment]:
    game, stalls = Game(board, solution), stalls_in(log, elapsed_ms)
    moments: list[Moment] = []
    for number, (_, event) in enumerate(log):
        is_hint = Help.HINT in event.get("help", ()) and event.get("seat", HOST) == HOST
        has_room = sum(moment.took_hint for moment in moments) < MOST_HINTS
        if (number in stalls or (is_hint and has_room)) and (moment := moment_in(game)):
            if not moments or moments[-1].position != moment.position:
                moments.append(moment)
            moments[-1].pause_ms += stalls.get(number, 0)
            moments[-1].took_hint |= is_hint
        game.apply(event)
    return moments


def moment_in(game: Game) -> Moment | None:
    """None if there is nothing left to find."""
    reality, places = game.tree[REALITY], game.board.places
    seen = (game.journal.time, list(reality.position), dict(reality.notes))
    if mistakes := game.mistakes():
        return Moment(*seen, None, [places[fact.place] for fact in mistakes])
    names = list(curriculum(game.genre))
    way_on = [(hardest_in(game.genre, step), step.focus) for step in steps_to_a_mark(game)]
    return Moment(*seen, *max(way_on, key=lambda each: names.index(each[0]))) if way_on else None


def steps_to_a_mark(game: Game) -> Iterator[Step]:
    """The easiest steps as far as one that shows on the board: nobody is stuck for the others."""
    board, position = game.board, list(game.tree[REALITY].position)
    sight = Sight(game.genre, board)
    seen = sight.position(position)
    for _ in range(MOST_UNSEEN_STEPS):
        step = next_step(board, position, game.truth or [])
        if step is None:
            return
        yield step
        for mark in step.marks:
            position[board.indexes[mark.at]] &= mark.keep
        if sight.position(position) != seen:
            return
