"""Plays matches between bots to measure whether brawls are fair, and exits with 1 if not."""

import argparse
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import mean, median
from typing import NamedTuple

from gridwit import Level
from gridwit.brawl.bot import SKILLS, Bot
from gridwit.brawl.commands import Claim
from gridwit.brawl.match import MatchSetup
from gridwit.brawl.settings import RoomSettings
from gridwit.brawl.viewing import MatchView
from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres import board_of, genre_named, taught_names
from gridwit.model.scoring import BrawlScoring
from gridwit.reasoning.shaping import generate_with_path
from match_simulation import SimulatedPlayer, simulate
from measuring import print_table

PUZZLES_PER_LEVEL = 40
LATENCY_MS = 250
POOLED_MATCHES_PER_MATCH = 10


class Trial(NamedTuple):
    matches: int
    big_finish: bool


class BlindGuesser:
    """Claims any value at any open place as soon as the rules allow, never the same miss twice."""

    def __init__(self, scoring: BrawlScoring, seed: str) -> None:
        self.scoring, self.random = scoring, SeededRandom(seed)

    def next_move(self, view: MatchView, now: int) -> tuple[int, Claim] | None:
        missed = {(miss.slot[0], miss.value) for miss in view.misses if miss.slot}
        places = list(range(self.scoring.board.goal_count))
        self.random.shuffle(places)
        for place in places:
            if values := [
                v for v in self.scoring.values(view.shown, place) if (place, v) not in missed
            ]:
                return max(now, view.penalty_ends_ms[0]), Claim(
                    place, values[self.random.below(len(values))]
                )
        return None


class QuickGuesser(Bot):
    """Takes the gentle and easy steps, and then guesses among the fewest candidates."""

    def when_stuck(self, view: MatchView) -> tuple[list[Claim], list[Level]]:
        claims, levels = self.solver.harder_claims(Level.EASY)
        if not claims:
            self.solver.keep_hard_steps()
        return claims or self.best_guesses(), levels


def settings_of(kind: str, level: Level) -> RoomSettings:
    """A kind is a genre, perhaps followed by a size or a variant."""
    name, _, more = kind.partition(" ")
    size, variant = (more, "") if more[:1].isdigit() else (None, more)
    return RoomSettings.parse(name, level, size, variant)


@cache
def setup_for(kind: str, level: Level, number: int, big_finish: bool = False) -> MatchSetup:
    settings = settings_of(kind, level)._replace(big_finish=big_finish)
    name, level, size = settings[:3]
    made = generate_with_path(genre_named(name), level, size, settings.options, f"{number}")
    rules = settings.rules
    return MatchSetup(board_of(made.puzzle), made.solution, 2, rules)


Pairing = Callable[[BrawlScoring, str], Sequence[SimulatedPlayer]]


def first_seat_wins(
    genre: str, level: Level, trial: Trial, pairing: Pairing, latency_ms: int = 0
) -> float:
    """As a percentage, with a shared win counting half."""
    shares = []
    for number in range(trial.matches):
        setup = setup_for(genre, level, number % PUZZLES_PER_LEVEL, trial.big_finish)
        match, _ = simulate(setup, pairing(setup.scoring, f"{level} {number}"), [latency_ms])
        winners = match.winners()
        shares.append((0 in winners) / len(winners))
    return 100 * mean(shares)


def bots(one: int, other: int, scoring: BrawlScoring, seed: str) -> Sequence[SimulatedPlayer]:
    return [
        Bot(scoring, SKILLS[one], f"{seed} first"),
        Bot(scoring, SKILLS[other], f"{seed} second"),
    ]


def blind_against_weakest(scoring: BrawlScoring, seed: str) -> Sequence[SimulatedPlayer]:
    return [BlindGuesser(scoring, seed), Bot(scoring, SKILLS[1], f"{seed} second")]


def guesser_against_thinker(
    level: Level, scoring: BrawlScoring, seed: str
) -> Sequence[SimulatedPlayer]:
    skill = SKILLS[level.rank + 1]
    return [
        QuickGuesser(scoring, skill, f"{seed} first", match_factor=1),
        Bot(scoring, skill, f"{seed} second", match_factor=1),
    ]


def level_row(trial: Trial, job: tuple[str, Level]) -> tuple[list[str], bool]:
    genre, level = job
    wins = partial(first_seat_wins, genre, level, trial)
    blind = wins(blind_against_weakest)
    quick = (
        wins(partial(guesser_against_thinker, level)) if level.rank >= Level.MEDIUM.rank else None
    )
    steps = [wins(partial(bots, skill, skill - 1)) for skill in range(2, 6)]
    holds = blind <= 5 and (quick or 0) < 50 and all(60 <= step <= 90 for step in steps)
    rate = setup_for(genre, level, 0).rules.penalty_ms_per_point / 1000
    figures = ["" if figure is None else f"{figure:.0f}" for figure in (blind, quick, *steps)]
    return [f"{genre} {level}", f"{rate:g}", *figures], holds


def minutes(genre: str, skills: Sequence[int], matches: int) -> float:
    """The median length of an easy match between these bots, or of one playing alone."""
    lengths = []
    for number in range(matches):
        setup = setup_for(genre, Level.EASY, number % PUZZLES_PER_LEVEL)
        players = [
            Bot(setup.scoring, SKILLS[skill], f"{number} {seat}")
            for seat, skill in enumerate(skills)
        ]
        lengths.append(simulate(setup, players)[1][-1].t / 60_000)
    return median(lengths)


def genre_row(trial: Trial, genre: str) -> tuple[list[str], bool]:
    each = trial._replace(matches=trial.matches * POOLED_MATCHES_PER_MATCH // len(Level))
    first, lagging = (
        mean(first_seat_wins(genre, level, each, partial(bots, 3, 3), latency) for level in Level)
        for latency in (0, LATENCY_MS)
    )
    lengths = [minutes(genre, skills, min(trial.matches, 60)) for skills in ([1], [5], [3, 3])]
    figures = [f"{figure:.1f}" for figure in (first, lagging, *lengths)]
    return [genre, *figures], abs(first - 50) < 2.5 and abs(lagging - first) < 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "genres", nargs="*", default=[*taught_names(), "sudoku 6x6", "sudoku killer"]
    )
    parser.add_argument("--matches", type=int, default=200, help="for each figure of a level")
    parser.add_argument("--classic", action="store_true", help="with no big finish")
    options = parser.parse_args()
    trial = Trial(options.matches, big_finish=not options.classic)
    jobs = [
        (kind, level)
        for kind in options.genres
        for level in Level
        if settings_of(kind, level).level is level
    ]
    with ProcessPoolExecutor() as pool:
        levels = list(pool.map(partial(level_row, trial), jobs))
        heading = [
            "Puzzle",
            "Seconds a point",
            "Blind guesser",
            "Quick guesser",
            "2 v 1",
            "3 v 2",
            "4 v 3",
            "5 v 4",
        ]
        print_table("Matches won, in percent", heading, [row for row, _ in levels])
        genres = list(pool.map(partial(genre_row, trial), options.genres))
    heading = [
        "Genre",
        "First seat wins, %",
        f"With {LATENCY_MS} ms, %",
        "Skill 1 alone, min",
        "Skill 5 alone, min",
        "3 v 3, min",
    ]
    print_table("Equal bots, and easy puzzles", heading, [row for row, _ in genres])
    failed = [row[0] for row, holds in levels + genres if not holds]
    sys.exit(f"\nNot fair: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
