"""Times generating beside Simon Tatham's programs, at the level that our grader gives theirs."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import gridwit
import rivals
from gridwit import Level
from measuring import WrongAnswerError, timed
from results import Result

ROUNDS = 3


class Contest(NamedTuple):
    genre: str
    size: str
    program: str
    preset: str
    settings: str
    puzzles: int
    """In each round."""
    usual: Level
    """The level to time if the program is missing."""
    bar: float = 1
    option: str = ""


CONTESTS = [
    Contest("slitherlink", "20x20", "Loopy", "easy", "20x20t0de", 3, Level.EASY, 3),
    Contest("slitherlink", "20x20", "Loopy", "hard", "20x20t0dh", 2, Level.HARD, 3),
    Contest("slitherlink", "30x25", "Loopy", "easy", "30x25t0de", 2, Level.EASY, 3),
    Contest("slitherlink", "30x25", "Loopy", "hard", "30x25t0dh", 1, Level.HARD, 3),
    Contest("sudoku", "9x9", "Solo", "basic", "3x3db", 300, Level.EASY, 3),
    Contest("sudoku", "9x9", "Solo", "extreme", "3x3de", 30, Level.HARD),
    Contest("sudoku", "9x9", "Solo", "unreasonable", "3x3du", 30, Level.EVIL),
    Contest("sudoku", "9x9", "Solo", "jigsaw basic", "9jdb", 30, Level.EASY, option="jigsaw"),
    Contest("sudoku", "9x9", "Solo", "jigsaw extreme", "9jde", 15, Level.HARD, option="jigsaw"),
    Contest(
        "sudoku", "9x9", "Solo", "jigsaw unreasonable", "9jdu", 10, Level.EVIL, option="jigsaw"
    ),
    Contest("sudoku", "9x9", "Solo", "killer", "3x3k", 30, Level.MEDIUM, option="killer"),
    Contest("nonogram", "15x15", "Pattern", "", "15x15", 100, Level.GENTLE),
    Contest("nonogram", "25x25", "Pattern", "", "25x25", 10, Level.MEDIUM),
    *(
        Contest("bridges", size, "Bridges", preset, f"{size}i30e10m2d{number}", count, level, 3)
        for size, count in (("15x15", 100), ("30x30", 20))
        for number, (preset, level) in enumerate(
            [("easy", Level.GENTLE), ("medium", Level.EASY), ("hard", Level.MEDIUM)]
        )
    ),
    Contest("net", "25x25", "Net", "", "25x25", 100, Level.MEDIUM, 2),
    Contest("net", "25x25", "Net", "wrapping", "25x25w", 100, Level.MEDIUM, 2, "wrap"),
]


def level_of(text: str, genre: str) -> Level:
    if level := gridwit.grade(gridwit.read(text, genre)).level:
        return level
    raise WrongAnswerError(text)


def ours_ms(contest: Contest, level: Level, seed: str) -> float:
    options: dict[str, Any] = dict.fromkeys(contest.option.split(), True)
    elapsed, made = timed(
        partial(
            gridwit.generate, contest.genre, level=level, size=contest.size, seed=seed, **options
        )
    )
    answer = gridwit.solve(made.puzzle)
    if answer.only_solution("This") != made.solution or gridwit.grade(made.puzzle).level != level:
        raise WrongAnswerError(made.puzzle.text)
    return elapsed


def result_of(contest: Contest) -> Result:
    """Ours are of the commonest level among theirs or, of two as common, the harder."""
    program = rivals.found(f"sgt-{contest.program.lower()}")
    levels, theirs, ours = Counter[Level](), [], dict[tuple[Level, int], float]()

    def play(level: Level, round_number: int) -> float:
        seeds = (f"{round_number}/{number}" for number in range(contest.puzzles))
        if (level, round_number) not in ours:
            ours[level, round_number] = fmean(ours_ms(contest, level, seed) for seed in seeds)
        return ours[level, round_number]

    level = contest.usual
    ours_ms(contest, level, "warming up")
    for round_number in range(ROUNDS if program else 0):
        elapsed, texts = rivals.tatham_ms(
            program or "", contest.settings, contest.puzzles, round_number
        )
        theirs.append(elapsed)
        levels.update(level_of(text, contest.genre) for text in texts)
        level = max(levels, key=lambda each: (levels[each], each.rank))
        play(level, round_number)
    mean_ms = fmean(play(level, round_number) for round_number in range(ROUNDS))
    graded = ", ".join(f"{count} {each}" for each, count in levels.most_common())
    return Result(
        " ".join(f"Generate {level} {contest.option} {contest.genre} {contest.size}".split()),
        mean_ms,
        f"{contest.program} {contest.preset}".strip(),
        fmean(theirs) if theirs else None,
        contest.bar,
        graded and f"theirs: {graded}",
    )


def generating(genre: str) -> Iterator[Result]:
    return (result_of(contest) for contest in CONTESTS if contest.genre == genre)
