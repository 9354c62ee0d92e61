"""The techniques for Nonograms, in order of difficulty."""

from functools import partial

from gridwit.genres.nonogram import finder
from gridwit.genres.nonogram.telling.edges import tell_two_lines
from gridwit.genres.nonogram.telling.lines import tell_line
from gridwit.model.steps import Level, Scope, Technique

WHOLE_LINE, ALONG_AN_EDGE, TWO_LINES = "arrangements", "along an edge", "two lines"
IN_ONE_LINE = [
    ("finished line", finder.FINISHED_LINE, Level.GENTLE, 1.0,
     "Once a line has all its runs, the rest of it is empty."),
    ("overlap", finder.OVERLAP, Level.GENTLE, 1.1,
     "Slide the runs as far as they go each way. A cell that one run covers both times is filled."),
    ("edge", finder.EDGE, Level.GENTLE, 1.3,
     "The first run cannot start past the first filled cell, so it reaches out from the edge."),
    ("finished run", finder.FINISHED_RUN, Level.GENTLE, 1.5,
     "A block as long as any run that could lie there has an empty cell at each end."),
    ("small gap", finder.SMALL_GAP, Level.EASY, 2.0,
     "A gap too small for the runs that could lie there is empty."),
    ("out of reach", finder.OUT_OF_REACH, Level.EASY, 2.3,
     "A cell that no run can slide to is empty."),
    ("splitting", finder.SPLITTING, Level.MEDIUM, 3.0,
     "If two blocks together would be too long, the cell between them is empty."),
    ("joining", finder.JOINING, Level.MEDIUM, 3.1,
     "Two blocks that must be the same run are filled in between."),
    ("off a cross", finder.BOUNCE, Level.MEDIUM, 3.3,
     "A block near a cross must grow away from it, by enough for the shortest run it could be."),
    ("run order", finder.RUN_ORDER, Level.MEDIUM, 3.6,
     "Every block needs a run, in order. That holds the runs back, and easier ideas apply again."),
    (WHOLE_LINE, finder.ARRANGEMENTS, Level.HARD, 4.0,
     "A cell that is the same in every arrangement of a line's runs is decided."),
]  # fmt: skip
WAYS = {name: way for name, way, *_ in IN_ONE_LINE}

TECHNIQUES = [
    *(
        Technique(
            name, Scope.LOCAL, level, cost, summary, partial(tell_line, way), level is Level.GENTLE
        )
        for name, way, level, cost, summary in IN_ONE_LINE
    ),
    Technique(
        ALONG_AN_EDGE,
        Scope.GLOBAL,
        Level.HARD,
        4.5,
        "A run along the edge starts a run in each line that crosses it. "
        "If the next line cannot take those, it does not lie there.",
        tell_two_lines,
        is_heavy=True,
    ),
    Technique(
        TWO_LINES,
        Scope.GLOBAL,
        Level.EVIL,
        4.9,
        "The argument along an edge works between any two neighbouring lines, "
        "and for an empty cell too.",
        tell_two_lines,
        is_extra=True,
    ),
]
