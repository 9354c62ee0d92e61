"""Times Sudoku's other sizes and variants: making them, and solving published ones."""

from statistics import median

import gridwit
from gridwit.genres import genre_named
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level
from gridwit.reasoning.explaining import steps_from
from gridwit.reasoning.generating import generate
from gridwit.reasoning.paths import names_of_level, path_of
from gridwit.reasoning.shaping import generate_with_path
from measuring import WrongAnswerError, corpus_folder, on_cores, print_table, rows_of, spread, timed

SUDOKU, COUNT = genre_named("sudoku"), 11
KINDS = {
    "jigsaw": (9, "jigsaw"),
    "diagonal": (9, "diagonals"),
    "killer": (9, "killer"),
    "16x16": (16, ""),
}


def row(kind: str, level: Level) -> list[str]:
    side, option = KINDS[kind]
    asked = SUDOKU, level, Size(side, side), dict.fromkeys(option.split(), True)
    plain = [timed(generate, *asked, f"{seed}")[0] for seed in range(COUNT)]
    shaped = [timed(generate_with_path, *asked, f"{seed}") for seed in range(COUNT)]
    cruxes = []
    for _, made in shaped:
        board = SUDOKU.board(made.puzzle.text)
        steps = steps_from(board, board.opening(), board.values_of(made.solution))
        cruxes.append(len(path_of(board, steps, names_of_level(SUDOKU, level)).cruxes))
    figures = sum(plain) / COUNT, median(ms for ms, _ in shaped), median(cruxes)
    return [f"{kind} {level}", *(f"{each:.0f}" for each in figures)]


def main() -> None:
    corpus, solved = corpus_folder(__doc__), []
    with on_cores(1):
        heads = ["Puzzle", "Mean", "With a path, median", "Cruxes"]
        print_table("Making one, in ms", heads, [row(k, level) for k in KINDS for level in Level])
        for name in ("sudoku-16", "sudoku-jigsaw", "sudoku-diagonal", "sudoku-killer"):
            rows = rows_of(corpus, name)
            answers = [timed(gridwit.solve, each["puzzle"]) for each in rows]
            if [answer.verdict for _, answer in answers] != [each["verdict"] for each in rows]:
                raise WrongAnswerError(name)
            solved.append([name, str(len(rows)), *spread([ms for ms, _ in answers])])
    print_table("Solving, in ms", ["Set", "Puzzles", "Median", "p99", "Worst"], solved)


if __name__ == "__main__":
    main()
