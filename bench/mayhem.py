"""Plays Mayhem between bots, and exits with 1 unless the stronger one wins most matches."""

import argparse
import sys
from collections import Counter
from statistics import mean

from fairness import PUZZLES_PER_LEVEL, BlindGuesser, bots, setup_for
from gridwit import Level
from gridwit.brawl.bot import SKILLS, Bot, power_to_use
from gridwit.brawl.commands import PlayerCommand
from gridwit.brawl.events import POWER_USES, EventKind
from gridwit.brawl.match import MatchSetup
from gridwit.brawl.viewing import MatchView
from gridwit.genres import taught_names
from gridwit.model.scoring import BrawlScoring
from match_simulation import SimulatedPlayer, simulate
from measuring import print_table

LEVELS = (Level.EASY, Level.MEDIUM)
STRONGER_SKILLS = range(2, 6)


class ArmedGuesser:
    """A blind guesser that uses its powers at once, and waits for fog to lift from its guess."""

    def __init__(self, scoring: BrawlScoring, seed: str) -> None:
        self.places, self.guesser = scoring.board.places, BlindGuesser(scoring, seed)

    def next_move(self, view: MatchView, now: int) -> tuple[int, PlayerCommand] | None:
        powers, move = view.powers, self.guesser.next_move(view, now)
        if powers and (use := power_to_use(powers)) is not None:
            return now, use
        if move and powers and powers.fog and powers.fog.covers(self.places[move[1].place]):
            return max(move[0], powers.fog_ends_ms), move[1]
        return move


def blind_against_weakest(scoring: BrawlScoring, seed: str) -> list[SimulatedPlayer]:
    return [ArmedGuesser(scoring, seed), Bot(scoring, SKILLS[1], f"{seed} second")]


def mayhem_for(genre: str, level: Level, number: int) -> MatchSetup:
    plain = setup_for(genre, level, number % PUZZLES_PER_LEVEL)
    rules = plain.rules._replace(mayhem=True)
    return MatchSetup(plain.board, plain.board.spell(plain.solution), 2, rules)


def first_seat_wins(
    setups: list[MatchSetup], skill: int | None, kinds: Counter[EventKind]
) -> float:
    """As a percentage, against the skill below. With no skill it guesses blindly, against 1."""
    shares = []
    for number, setup in enumerate(setups):
        scoring, seed = setup.scoring, f"mayhem {number}"
        pair = (
            bots(skill, skill - 1, scoring, seed) if skill else blind_against_weakest(scoring, seed)
        )
        match, log = simulate(setup, pair)
        kinds.update(event.kind for event in log)
        shares.append((0 in match.winners()) / len(match.winners()))
    return 100 * mean(shares)


def genre_row(genre: str, matches: int) -> tuple[list[str], bool]:
    setups = [
        mayhem_for(genre, LEVELS[number % len(LEVELS)], number // len(LEVELS))
        for number in range(matches)
    ]
    kinds = Counter[EventKind]()
    steps = [first_seat_wins(setups, skill, kinds) for skill in STRONGER_SKILLS]
    blind = first_seat_wins(setups, None, Counter())
    uses = [kinds[kind] / (matches * len(STRONGER_SKILLS)) for kind in POWER_USES]
    figures = [*(f"{wins:.0f}" for wins in (*steps, blind)), *(f"{count:.1f}" for count in uses)]
    return [genre, *figures], min(steps) >= 60 and blind <= 5 and all(uses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=160, help="for each figure")
    matches = parser.parse_args().matches
    rows = [genre_row(genre, matches) for genre in taught_names()]
    pairs = [f"{skill} v {skill - 1}" for skill in STRONGER_SKILLS]
    heading = ["Genre", *pairs, "Blind guesser", "Fogs", "Blocked", "Doubles"]
    print_table("Matches won, in percent, and powers a match", heading, [row for row, _ in rows])
    failed = [row[0] for row, holds in rows if not holds]
    sys.exit(f"\nNot fair: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
