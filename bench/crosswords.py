"""Times new crosswords, and plays matches on them between bots."""

import argparse
import time
from statistics import fmean, median

from fairness import setup_for
from gridwit import Level, generate
from gridwit.brawl.bot import SKILLS
from gridwit.brawl.clue_bot import ClueBot
from match_simulation import simulate
from measuring import print_table


def timing_row(side: int, count: int) -> list[str]:
    cells = []
    for level in Level:
        times_ms = []
        for seed in range(count):
            began_s = time.process_time()
            generate("crossword", level=level, size=side, seed=seed)
            times_ms.append(1000 * (time.process_time() - began_s))
        cells.append(f"{median(times_ms):.0f}, {max(times_ms):.0f}")
    return [f"{side}x{side}", *cells]


def match_row(skills: tuple[int, ...], count: int) -> list[str]:
    minutes, wins = [], []
    for number in range(count):
        setup = setup_for("crossword", Level.EASY, number % 40, big_finish=True)
        bots = [ClueBot(setup.scoring, SKILLS[s], f"{number} {n}") for n, s in enumerate(skills)]
        match, events = simulate(setup, bots)
        minutes.append(events[-1].t / 60_000)
        wins.append((0 in match.winners()) / len(match.winners()))
    return [" v ".join(map(str, skills)), f"{median(minutes):.1f}", f"{100 * fmean(wins):.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=25)
    parser.add_argument("--matches", type=int, default=200)
    options = parser.parse_args()
    rows = [timing_row(side, options.count) for side in (5, 9, 13)]
    print_table("Generating: median and worst, in ms", ["Size", *Level], rows)
    pairings = [(1,), (5,), (3, 3), (2, 1), (3, 2), (4, 3), (5, 4)]
    rows = [match_row(skills, options.matches) for skills in pairings]
    print_table("Bots on an easy 13x13", ["Skills", "Minutes", "The first wins, %"], rows)


if __name__ == "__main__":
    main()
