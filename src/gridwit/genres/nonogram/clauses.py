"""A line's runs as clauses. A flag says that a run starts at or before a cell."""

from collections.abc import Sequence

from gridwit.engine.formula import Formula
from gridwit.genres.nonogram.line import EMPTY, FILLED


def add_line(
    formula: Formula, cells: Sequence[int], runs: Sequence[int], ranges: Sequence[tuple[int, int]]
) -> None:
    always = formula.new_flag()
    formula.add((), [always])
    flags = [{start: formula.new_flag() for start in range(*starts)} for starts in ranges]

    def begun(run: int, cell: int) -> int:
        if not 0 <= run < len(runs):
            return always if run < 0 else -always
        return flags[run].get(cell, always if cell >= ranges[run][1] else -always)

    def implies(one: int, other: int, *options: tuple[int, int]) -> None:
        if one != -always and other != always:
            formula.add(options, [-one, other])

    for cell, variable in enumerate(cells):
        for run in range(len(runs) + 1):
            ended = begun(run - 1, cell - runs[run - 1]) if run else always
            implies(ended, begun(run, cell), (variable, EMPTY))
        for run, size in enumerate(runs):
            implies(begun(run, cell), begun(run, cell + 1))
            implies(begun(run + 1, cell), begun(run, cell - size - 1))
            implies(begun(run, cell), begun(run, cell - size), (variable, FILLED))
