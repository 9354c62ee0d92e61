"""Times Nonograms: making them, and solving published ones."""

import gridwit
from gridwit.model.steps import Level
from measuring import WrongAnswerError, corpus_folder, on_cores, print_table, rows_of, spread, timed

COUNT = 21
SIZES = ("15x15", "25x25")


def mean_ms(size: str, level: Level) -> str:
    def make(seed: int) -> object:
        return gridwit.generate("nonogram", level=level, size=size, seed=seed)

    return f"{sum(timed(make, seed)[0] for seed in range(COUNT)) / COUNT:.0f}"


def main() -> None:
    rows = rows_of(corpus_folder(__doc__), "nonogram-published")
    with on_cores(1):
        made = [[size, *(mean_ms(size, each) for each in Level)] for size in SIZES]
        answers = [timed(gridwit.solve, gridwit.read(row["puzzle"], "nonogram")) for row in rows]
    if [answer.verdict for _, answer in answers] != [row["verdict"] for row in rows]:
        raise WrongAnswerError("nonogram-published")
    print_table("Making one, mean in ms", ["Size", *Level], made)
    solved = [str(len(rows)), *spread([ms for ms, _ in answers])]
    print_table("Solving, in ms", ["Puzzles", "Median", "p99", "Worst"], [solved])


if __name__ == "__main__":
    main()
