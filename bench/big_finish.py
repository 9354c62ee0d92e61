"""Plays matches between bots, to measure how much a big finish keeps the ending alive."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from fairness import PUZZLES_PER_LEVEL, bots, setup_for
from gridwit import Level
from gridwit.brawl.events import EventKind, MatchEvent
from gridwit.genres import taught_names
from match_simulation import simulate
from measuring import print_table


def late_leaders(log: Sequence[MatchEvent]) -> list[bool]:
    """Whether the first seat leads, after each claim of the last third and just before it."""
    claims = [event for event in log if event.kind is EventKind.SCORED]
    lead, leaders = 0, [False]
    for claim in claims:
        lead += -claim.amount if claim.seat else claim.amount
        leaders.append(lead > 0 if lead else leaders[-1])  # A tie is no change.
    return leaders[2 * len(claims) // 3 :]


def row(matches: int, genre: str) -> list[str]:
    changed, overturned = [], []
    for big_finish in (False, True):
        endings = []
        for number in range(matches):
            level = (Level.EASY, Level.MEDIUM)[number % 2]
            setup = setup_for(genre, level, number // 2 % PUZZLES_PER_LEVEL, big_finish)
            endings.append(late_leaders(simulate(setup, bots(3, 3, setup.scoring, f"{number}"))[1]))
        changed.append(mean(len(set(leaders)) > 1 for leaders in endings))
        overturned.append(mean(leaders[0] != leaders[-1] for leaders in endings))
    return [genre, *(f"{100 * share:.0f}" for share in changed + overturned)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=taught_names())
    parser.add_argument("--matches", type=int, default=400)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        rows = list(pool.map(partial(row, options.matches), options.genres))
    heading = ["Lead changes, classic", "Big finish", "Winner was behind, classic", "Big finish"]
    print_table("Matches between equal bots, in percent", ["Genre", *heading], rows)


if __name__ == "__main__":
    main()
