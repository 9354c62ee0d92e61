"""Puzzles that are chosen for their path, or for a technique that they need."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from gridwit.engine.mode import IS_COMPILED
from gridwit.engine.seeded_random import SeededRandom
from gridwit.model.errors import RequestError, quoted
from gridwit.model.genre import Genre
from gridwit.model.logic import GenerationRequest
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level
from gridwit.reasoning.climbing import UNUSED, Aim, Climb, Score
from gridwit.reasoning.explaining import steps_from
from gridwit.reasoning.generating import (
    DEFAULT_LEVEL,
    Generated,
    confirmed,
    fresh_seed,
    generate,
    generate_for,
    request_for,
)
from gridwit.reasoning.paths import names_of_level, path_of
from gridwit.reasoning.practice import companions, curriculum, options_for
from gridwit.reasoning.solving import solve

MOST_CLIMBS, FEWEST_CLIMBS, FEWEST_TRIES = 12, 2, 40
CHECKS_PER_CLIMB = 4
PLACES_PER_CRUX = 3
LONGEST_COAST = 0.5
FUSSY_CLIMBS = 3
"""After so many, a long coast will do."""


class Wish(NamedTuple):
    cruxes: int = 0
    technique: str | None = None


def generate_to_wish(
    genre: Genre[Any],
    level: Level | None,
    size: Size,
    options: Mapping[str, bool],
    seed: str,
    wish: Wish,
) -> Generated:
    """With at least so many cruxes, and needing the technique and nothing harder."""
    if not (wish.cruxes or wish.technique):
        return generate(genre, level, size, options, seed)
    genre.require_logic()
    level = level_for(genre, level, wish)
    options = {**options_for(genre, wish.technique, options), **options}
    order = request_for(genre, level, size, options)
    if made := Shaper(genre, order, wish, "symmetric" in options).best(seed):
        return made
    wanted = f"needs {wish.technique}" if wish.technique else f"has {wish.cruxes} cruxes"
    advice = "it is seldom the only way on" if wish.technique else "ask for fewer, or a larger size"
    raise RequestError(f"No {level} {size} {genre.title} that {wanted} turned up; {advice}.")


def generate_with_path(
    genre: Genre[Any], level: Level, size: Size, options: Mapping[str, bool], seed: str
) -> Generated:
    """The best that one climb finds. Wherever `generate` succeeds, so does this."""
    generator, order = genre.require_generator(), request_for(genre, level, size, options)
    shaper = Shaper(genre, order, Wish(generator.usual_cruxes[level.rank]))
    rng = SeededRandom(f"path {genre.name} {size} {level} {seed}")
    start = shaper.from_stock(rng) or generate(genre, level, size, options, seed)
    texts = shaper.candidates(start, rng) if shaper.wish.cruxes else ()
    return next(filter(None, (confirmed(genre, level, text) for text in texts)), start)


def for_a_player(
    genre: Genre[Any], level: Level, size: Size, options: Mapping[str, bool]
) -> Generated:
    """A new one, with a path unless the kernels are interpreted, when that takes many seconds.

    A size that is offered though it reaches few levels gets the hardest that it does reach.
    """
    make = generate_with_path if IS_COMPILED else generate
    while size in genre.other_sizes and level.rank:
        with suppress(RequestError):
            return make(genre, level, size, options, fresh_seed())
        level = genre.levels[level.rank - 1]
    return make(genre, level, size, options, fresh_seed())


def level_for(genre: Genre[Any], level: Level | None, wish: Wish) -> Level:
    if type(wish.cruxes) is not int or wish.cruxes < 0:
        raise RequestError("The number of cruxes is a whole number, from 0 up.")
    if (name := wish.technique) is not None:
        if name not in (levels := curriculum(genre)):
            advice = f"`gridwit techniques {genre.name}` lists them"
            raise RequestError(f"{genre.title} has no technique {quoted(name)}; {advice}.")
        if level not in (None, levels[name]):
            raise RequestError(f"A puzzle that needs {name} and nothing harder is {levels[name]}.")
        level = levels[name]
    if level is Level.GENTLE and wish.cruxes > 1:
        raise RequestError("A gentle puzzle has no easier steps to run out of, so it has one crux.")
    return level or min(DEFAULT_LEVEL, genre.hardest_level)


class Shaper:
    def __init__(
        self, genre: Genre[Any], order: GenerationRequest, wish: Wish, keeps_options: bool = True
    ) -> None:
        """Unless it `keeps_options`, a rare technique's puzzle may come without symmetry."""
        self.genre, self.order, self.wish, self.keeps_options = genre, order, wish, keeps_options
        self.generator, logic = genre.require_generator(), genre.logic
        self.of_level, names = (
            names_of_level(genre, order.level),
            logic.names_up_to(order.level.rank),
        )
        if name := wish.technique:
            allowed = {name, *companions(genre, name), *logic.names_up_to(Level.GENTLE.rank)}
            self.names = names - (self.generator.avoided - allowed)
            self.harder = frozenset(curriculum(genre).keys() - allowed) | {"search"}
            harder = self.harder & (self.names | self.of_level)
            self.aim = Aim(frozenset([name]), harder, max(1, wish.cruxes), bool(wish.cruxes))
        else:
            self.names, self.harder = names - self.generator.avoided, frozenset()
            self.aim = Aim(self.of_level, self.harder, wish.cruxes)
        # A try takes time in step with the area.
        usual, area = genre.default_size, order.size.width * order.size.height
        share = min(1, usual.width * usual.height / area)
        self.tries = max(FEWEST_TRIES, int(self.generator.tries[order.level.rank] * share))
        self.climbs = max(FEWEST_CLIMBS, int(MOST_CLIMBS * share**0.5))

    def best(self, seed: str) -> Generated | None:
        rng = SeededRandom(f"shape {self.genre.name} {self.order.size} {self.wish} {seed}")
        fallback = None
        for number in range(self.climbs):
            start = self._start(number, seed, rng)
            if not start or PLACES_PER_CRUX * self.wish.cruxes > len(self._places_of(start)):
                break
            for text in self.candidates(start, rng):
                made, coast = self.checked(text) or (None, 1)
                if made and (coast <= LONGEST_COAST or not self.wish.cruxes):
                    return made
                fallback = fallback or made
            if fallback and number + 1 >= FUSSY_CLIMBS:
                break
        return fallback

    def from_stock(self, rng: SeededRandom) -> Generated | None:
        text = self.generator.stock and self.generator.stock(self.order, rng)
        return confirmed(self.genre, self.order.level, text) if text else None

    def _start(self, number: int, seed: str, rng: SeededRandom) -> Generated | None:
        genre, name = self.genre, self.wish.technique
        if not name and (made := self.from_stock(rng)):
            return made
        if (
            name
            and number
            and genre.lesson
            and name in genre.lesson.rare
            and not self.keeps_options
        ):
            board = genre.board(genre.lesson.rare[name](rng))
            answer = solve(board, out_of_time=lambda: False)
            is_alike = not genre.variants_in(self.order.options)
            if board.puzzle.size == self.order.size and is_alike and answer.solution:
                self.order = self.order._replace(options={**self.order.options, "symmetric": False})
                return Generated(board.puzzle, answer.solution, self.order.level, 0)
        return generate_for(genre, self.order, f"{seed} {number}")

    def _places_of(self, made: Generated) -> list[int]:
        return [mask for mask in self.genre.board(made.puzzle.text).opening() if mask & (mask - 1)]

    def climb_from(self, start: Generated, rng: SeededRandom) -> Climb:
        genre, names = self.genre, self.names
        board, vary = genre.board(start.puzzle.text), genre.require(self.generator.vary, "paths")
        variations = vary(board, start.solution, self.order._replace(techniques=names), rng)
        if variations.trial_length and not self.wish.technique:
            # Short trials stand in for these, and are many times quicker.
            names -= genre.logic.extra & names_of_level(genre, Level.EVIL)
            variations = vary(board, start.solution, self.order._replace(techniques=names), rng)
        return Climb(genre, board, variations, names, self.aim)

    def candidates(self, start: Generated, rng: SeededRandom) -> Iterator[str]:
        """The first few that seem good enough, then the best of the rest, and last the start."""
        best, check_count = (Score(UNUSED), ""), 0
        climb = self.climb_from(start, rng) if self.generator.vary else None
        tries = range(int(self.tries * climb.variations.share_of_tries) if climb else 0)
        steps = climb.improvements(tries, rng) if climb else ()
        for text, score in steps:
            if not score.is_enough:
                best = min(best, (score, text))
                continue
            yield text
            if (check_count := check_count + 1) == CHECKS_PER_CLIMB:
                break
        yield from dict.fromkeys(filter(None, [best[1], start.puzzle.text]))

    def checked(self, text: str) -> tuple[Generated, float] | None:
        """With its coast, if its own explanation grants the wish."""
        if not (made := confirmed(self.genre, self.order.level, text)):
            return None
        board = self.genre.board(text)
        steps = steps_from(board, board.opening(), board.values_of(made.solution))
        used, path = {step.technique for step in steps}, path_of(board, steps, self.of_level)
        is_needed = self.wish.technique is None or self.wish.technique in used
        is_granted = (
            is_needed and used.isdisjoint(self.harder) and len(path.cruxes) >= self.wish.cruxes
        )
        return (made, path.coast) if is_granted else None
