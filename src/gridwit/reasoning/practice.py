"""Positions in which a given technique is the next step."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from gridwit.engine.history import History
from gridwit.engine.seeded_random import SeededRandom
from gridwit.engine.trials import GIVEN
from gridwit.model.board import Board
from gridwit.model.errors import RequestError, quoted
from gridwit.model.genre import Genre
from gridwit.model.marks import Position, is_single
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level, Scope, Step
from gridwit.reasoning.generating import with_defaults
from gridwit.reasoning.solving import Verdict, solve
from gridwit.reasoning.technique_probe import TechniqueProbe
from gridwit.reasoning.technique_solver import TechniqueSolver

TRIAL = Scope.TRIAL.value
GENERATED_PUZZLES, RARE_PUZZLES, PUZZLES_ON_BASICS, PUZZLES_ON_LESS = 25, 20, 30, 400
POSITIONS_PER_PUZZLE = 12
EXAMPLES_COMPARED = 6
LEAST_SIDE = 7


@dataclass(frozen=True)
class Drill:
    board: Board
    truth: list[int]
    position: Position
    """It holds nothing that the drawn board does not show."""
    steps: list[Step]
    """Uses of the technique, each as far as the first mark that shows. Of trials, only one."""
    answers: dict[int, int]
    """For each place where some use of the technique leads to a mark, what is left there."""
    easier: list[str]
    """The easier techniques that have a step here too."""


def curriculum(genre: Genre[Any]) -> dict[str, Level]:
    """What can be practised, easiest first."""
    levels = {each.name: each.level for each in genre.logic.techniques} | {TRIAL: Level.EVIL}
    return {name: level for name, level in levels.items() if level in genre.levels}


def drill_of(genre: Genre[Any], name: str, seed: str) -> Drill:
    """One with no easier step, if a budget of puzzles has one."""
    if name not in curriculum(genre):
        raise RequestError(f"{genre.title} has no technique {quoted(name)}.")
    rng = SeededRandom(f"{genre.name} {name} {seed}")
    fallback = None
    for text, without in attempts(genre, name, rng):
        if fallback and without:
            break
        for drill in drills_in(genre.board(text), name, without, rng) if text else ():
            if not drill.easier:
                return drill
            fallback = fallback or drill
    if not fallback:
        raise RequestError("No position turned up this time; try again.")
    return fallback


def example_of(genre: Genre[Any], name: str) -> Drill:
    """Always the same, and quick to tell."""
    drills = []
    for number in range(EXAMPLES_COMPARED):
        drills.append(drill_of(genre, name, f"example {number}"))
        if not drills[-1].steps[0].steps:
            break
    return min(drills, key=lambda drill: len(drill.steps[0].steps))


def attempts(
    genre: Genre[Any], name: str, rng: SeededRandom
) -> Iterator[tuple[str | None, set[str]]]:
    """Puzzles, each with the techniques to solve it without: none at first, then ever more."""
    generated = partial(proposal, genre, curriculum(genre)[name], rng, options_for(genre, name, {}))
    for _ in range(GENERATED_PUZZLES):
        yield generated(), set()
    if genre.lesson and name in genre.lesson.rare:
        for _ in range(RARE_PUZZLES):
            yield genre.lesson.rare[name](rng), set()
    others = [each for each in genre.logic.techniques if each.name != name]
    for _ in range(PUZZLES_ON_BASICS):
        yield generated(), {each.name for each in others if not each.is_basic}
    for _ in range(PUZZLES_ON_LESS):
        yield generated(), {each.name for each in others if not each.is_basic or rng.below(2)}
    for _ in range(PUZZLES_ON_LESS):  # Some techniques have nothing to do without the others.
        yield generated(), set()


def practice_size(genre: Genre[Any]) -> Size:
    """The smallest on which every technique turns up."""
    return min((size for size in genre.sizes if min(size) >= LEAST_SIDE), default=max(genre.sizes))


def options_for(genre: Genre[Any], name: str | None, chosen: Mapping[str, bool]) -> dict[str, bool]:
    """The variant that a technique needs, unless one of them is chosen already."""
    technique = genre.logic.by_name.get(name or "")
    is_suited = not technique or technique.suits(genre.variants_in(chosen))
    return {technique.variants[0]: True} if technique and not is_suited else {}


def proposal(
    genre: Genre[Any], level: Level, rng: SeededRandom, options: Mapping[str, bool]
) -> str | None:
    size = practice_size(genre)
    return genre.require_generator().propose(
        genre.logic.request_for(size, level, with_defaults(genre, options)), rng
    )


def drills_in(
    board: Board, name: str, without: Collection[str], rng: SeededRandom
) -> Iterator[Drill]:
    answer = solve(board, out_of_time=lambda: False)
    if answer.verdict is not Verdict.UNIQUE or answer.solution is None:
        return
    truth, solver = (
        board.values_of(answer.solution),
        TechniqueSolver.for_telling(board, is_unique=True, without=without),
    )
    positions = positions_before(solver, name, truth, rng)
    rng.shuffle(positions)
    for position in positions[:POSITIONS_PER_PUZZLE]:
        if drill := drill_at(board, truth, position, name, without):
            yield drill


def positions_before(
    solver: TechniqueSolver, name: str, truth: list[int], rng: SeededRandom
) -> list[Position]:
    """Solve, taking a true value wherever the techniques stall, and look back at each use."""
    network, board = solver.network, solver.board
    stalls = []
    while network.propagate() and not network.is_settled():
        stalls.append(network.masks(len(board.places)))
        still_open = list(filter(network.is_open, range(network.goal_count)))
        index = still_open[rng.below(len(still_open))]
        network.assume(index, 1 << truth[index], GIVEN)
    if needs_a_trial(solver.genre, name):
        return stalls
    positions = []
    with History(network, 0) as history:
        for number in range(max(history.touching(board.goal_count), default=-1) + 1):
            technique = solver.technique_at(history.rank(number))
            if technique and technique.name == name:
                history.visit(number)
                positions.append(network.masks(len(board.places)))
    return positions


def drill_at(
    board: Board, truth: list[int], known: Position, name: str, without: Collection[str] = ()
) -> Drill | None:
    """Reason afresh from what a player would see of a position."""
    bench = TechniqueProbe(board, known)
    is_trial, names = needs_a_trial(bench.genre, name), list(curriculum(bench.genre))
    rung = TRIAL if is_trial else name
    bench.switch_on([other for other in companions(bench.genre, rung) if other not in without])
    steps, answers = list[Step](), dict[int, int]()
    for _ in bench.trials() if is_trial else bench.uses(name):
        number, news = bench.first_visible()
        if news.keys() - answers.keys() and not (is_trial and steps):
            steps.append(bench.step_to(number, name))
            if name not in techniques_in(steps[-1]):
                return None
        answers |= {index: answers.get(index, mask) & mask for index, mask in news.items()}
    if not steps:
        return None
    easier = TechniqueProbe(board, known).switch_on(names[: names.index(rung)])
    steps.sort(key=lambda step: len(step.steps))
    answers = {
        end: 1 << truth[end] for end in ends_of(board, answers) if not is_single(known[end])
    } | answers
    return Drill(board, truth, bench.position, steps, answers, easier)


def ends_of(board: Board, indexes: Collection[int]) -> list[int]:
    """The places on either side of these. Setting a tile is a way to mark its sides."""
    between = [board.places[index] for index in indexes if board.places[index][2:]]
    return [
        board.indexes[end] for at in between for end in (at[:2], at[2:]) if end in board.indexes
    ]


def needs_a_trial(genre: Genre[Any], name: str) -> bool:
    return name == TRIAL or bool(genre.lesson and name in genre.lesson.only_in_trials)


def techniques_in(step: Step) -> set[str]:
    return {step.technique}.union(*map(techniques_in, step.steps))


def companions(genre: Genre[Any], name: str) -> list[str]:
    """The easier techniques, and those of its level through which its findings may first show."""
    levels = curriculum(genre)
    names = list(levels)
    rung = names.index(name)
    variants = genre.logic.by_name[name].variants if name != TRIAL else ()
    later = (n for n in names[rung + 1 :] if n == TRIAL or genre.logic.by_name[n].suits(variants))
    peers = [other for other in later if levels[other] is levels[name]]
    is_quiet = name != TRIAL and genre.logic.by_name[name].is_quiet
    return names[:rung] + (peers if is_quiet else peers[:1])
