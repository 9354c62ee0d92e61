"""Writes `genres/sudoku/lesson_puzzles.txt`: Sudokus that need a technique which few do.

They are minimal puzzles, which are harder than the generator's. Takes about a minute.
"""

from pathlib import Path

from gridwit.engine.seeded_random import SeededRandom
from gridwit.genres.sudoku import lesson
from gridwit.genres.sudoku.genre import GENRE
from gridwit.genres.sudoku.solver import solutions_of
from gridwit.model.steps import Level
from gridwit.reasoning.practice import TRIAL, drills_in, proposal
from gridwit.reasoning.technique_solver import TechniqueSolver

PUZZLES_TRIED = 25_000
KEPT_OF_EACH = 8


def minimal_puzzle(chance: SeededRandom) -> str | None:
    start = proposal(GENRE, Level.GENTLE, chance, {})
    if start is None:
        return None
    puzzle, cells = solutions_of(start)[0], list(range(81))
    chance.shuffle(cells)
    for cell in cells:
        thinner = f"{puzzle[:cell]}.{puzzle[cell + 1 :]}"
        if len(solutions_of(thinner)) == 1:
            puzzle = thinner
    return puzzle


def techniques_used(puzzle: str) -> list[str]:
    network = TechniqueSolver.for_telling(GENRE.board(puzzle), is_unique=True).network
    network.propagate()
    used = [rule.name for rule in network.rules if network.fired >> rule.rank & 1]
    return used if network.is_settled() else [*used, TRIAL]


def main() -> None:
    chance = SeededRandom("rare puzzles")
    wanted = [each.name for each in GENRE.logic.suiting([]) if not each.is_basic]
    kept: dict[str, list[str]] = {name: [] for name in [*wanted, TRIAL]}
    for puzzle in filter(None, (minimal_puzzle(chance) for _ in range(PUZZLES_TRIED))):
        for name in techniques_used(puzzle):
            if name in kept and len(kept[name]) < KEPT_OF_EACH:
                drills = drills_in(GENRE.board(puzzle), name, (), chance)
                if any(not drill.easier for drill in drills):
                    kept[name].append(puzzle)
    lines = [f"{puzzle} {name}\n" for name, puzzles in kept.items() for puzzle in puzzles]
    Path(lesson.__file__).with_name("lesson_puzzles.txt").write_text("".join(lines), "utf-8")
    print({name: len(puzzles) for name, puzzles in kept.items() if len(puzzles) < KEPT_OF_EACH})


if __name__ == "__main__":
    main()
