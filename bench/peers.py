"""Simulates matches between peers on a faulty network, and exits with 1 if any goes wrong."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from measuring import print_table
from peer_simulation import Simulation


def simulate(relays: bool, seed: int) -> list[str]:
    simulation = Simulation(seed, relays=relays)
    failure = simulation.run()
    return [failure or "agreed", *simulation.faults, *["a partition"] * bool(simulation.breaks)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    matches = parser.parse_args().matches
    tallies = []
    with ProcessPoolExecutor() as pool:
        for relays, count in ((True, matches), (False, matches // 10)):
            runs = pool.map(partial(simulate, relays), range(count), chunksize=100)
            tallies.append(Counter(word for words in runs for word in words))
    outcomes = ["agreed", "disagreement", "unfinished"]
    words = outcomes + sorted(tallies[0].keys() - outcomes)
    rows = [[word, *(tally[word] for tally in tallies)] for word in words]
    print_table("Simulated matches", ["", "With relaying", "Without"], rows)
    sys.exit(tallies[0]["agreed"] != matches)


if __name__ == "__main__":
    main()
