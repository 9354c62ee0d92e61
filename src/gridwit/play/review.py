"""A finished game looked back on: what the puzzle needed, and where the player was held up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest
from statistics import median_low
from typing import Any, TypedDict

from gridwit.model.board import Board
from gridwit.model.genre import Genre
from gridwit.model.judgement import Flag
from gridwit.model.marks import Place, Position
from gridwit.model.overlay import Overlay, OverlayShapeJson, overlay_json
from gridwit.model.steps import Scope, Step
from gridwit.play.events import Event
from gridwit.play.game import Game, Help
from gridwit.play.hints import player_position_of
from gridwit.play.journal import HOST
from gridwit.play.viewing import reality_of
from gridwit.reasoning.explaining import steps_from
from gridwit.reasoning.next_move import next_move
from gridwit.reasoning.practice import TRIAL, curriculum, techniques_in

SHORTEST_STALL_MS = 20_000
STALL_IN_USUAL_PAUSES = 4
MOST_STALLS, MOST_HINTS = 3, 6


class ReviewMoment(TypedDict):
    """A position at which the player paused, asked for a hint, or both."""

    moves: int
    """How many had been made."""
    position: Position
    notes: dict[str, int]
    technique: str | None
    """What the easiest next step needed, or None if there was a mistake on the board."""
    focus: Sequence[Place]
    """Where that step was, or the mistakes."""
    overlay: Sequence[OverlayShapeJson]
    flags: Mapping[Flag, Sequence[Place]]
    pause_ms: int
    took_hint: bool


def hardest_in(genre: Genre[Any], step: Step) -> str:
    used = {TRIAL if name == Scope.SEARCH else name for name in techniques_in(step)}
    return max(used, key=list(curriculum(genre)).index)


def needed(game: Game) -> dict[str, int]:
    """How often the easiest way through uses each technique, hardest first."""
    steps = steps_from(game.board, game.board.opening(), game.truth)
    uses = Counter(TRIAL if step.supposes else step.technique for step in steps)
    return {name: uses[name] for name in reversed(curriculum(game.genre)) if uses[name]}


def stalls_in(log: Sequence[Event]) -> dict[int, int]:
    """The longest pauses on the game's own clock, by the number of the event that ended each."""
    pauses, then_ms = {}, 0
    for number, event in enumerate(log):
        if "clock_ms" in event:
            if event["kind"] != "carry":
                pauses[number] = max(0, event["clock_ms"] - then_ms)
            then_ms = max(then_ms, event["clock_ms"])
    least_ms = max(SHORTEST_STALL_MS, STALL_IN_USUAL_PAUSES * median_low(pauses.values() or [0]))
    longest = nlargest(MOST_STALLS, pauses, key=pauses.__getitem__)
    return {number: pauses[number] for number in longest if pauses[number] >= least_ms}


def is_timed(log: Sequence[Event]) -> bool:
    """Formats 1 and 2 did not keep the game's clock."""
    return all(
        "clock_ms" in event for event in log if event["kind"] == "move" and not is_head_start(event)
    )


def is_head_start(event: Event) -> bool:
    return Help.HEAD_START in event.get("help", ())


def moments_of(
    board: Board, solution: str, log: Sequence[Event], seat: int = HOST
) -> list[ReviewMoment]:
    """Pauses are those of the whole board, and hints are this seat's own."""
    game, stalls = Game(board, solution), stalls_in(log) if is_timed(log) else {}
    moments: list[ReviewMoment] = []
    for number, event in enumerate(log):
        is_hint = Help.HINT in event.get("help", ()) and event.get("seat", HOST) == seat
        has_room = sum(moment["took_hint"] for moment in moments) < MOST_HINTS
        if (number in stalls or (is_hint and has_room)) and (moment := moment_in(game)):
            if not moments or moments[-1]["moves"] != moment["moves"]:
                moments.append(moment)
            moments[-1]["pause_ms"] += stalls.get(number, 0)
            moments[-1]["took_hint"] |= is_hint
        game.apply(event)
    return moments


def moment_in(game: Game) -> ReviewMoment | None:
    """None if there is nothing left to find."""
    if mistakes := game.mistakes():
        return moment_at(game, None, [game.board.place_of(fact.place) for fact in mistakes])
    move = next_move(game.board, player_position_of(game), game.truth or [])
    if move is None:
        return None
    names = list(curriculum(game.genre))
    hardest = max((hardest_in(game.genre, step) for step in move.steps), key=names.index)
    step = next(step for step in reversed(move.steps) if hardest_in(game.genre, step) == hardest)
    return moment_at(game, hardest, step.focus, step.overlay)


def moment_at(
    game: Game, technique: str | None, focus: Sequence[Place], overlay: Overlay = ()
) -> ReviewMoment:
    position, notes = reality_of(game)
    flags = game.genre.judge(game.board, position, notes).flags
    return ReviewMoment(
        moves=game.journal.time,
        position=position,
        notes=notes,
        technique=technique,
        focus=focus,
        overlay=overlay_json(overlay),
        flags=flags,
        pause_ms=0,
        took_hint=False,
    )
