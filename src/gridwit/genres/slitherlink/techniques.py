"""Slitherlink's techniques, in order of difficulty."""

from gridwit.genres.slitherlink.telling import corners, lines, sides
from gridwit.model.steps import Level, Scope, Technique

PATTERNS = {
    "3 beside a 0": "A 3 beside a 0 has its other three sides, and both ends turn from the 0.",
    "3 in a corner": "A 3 with a corner that no line can leave has both sides of that corner.",
    "1 in a corner": "A 1 with a corner that no line can leave has neither side of that corner.",
    "adjacent 3s": "Two 3s side by side have lines between them and on their far sides.",
    "diagonal 3s": "Two 3s on a diagonal, even with a 2 between, have both their far corners.",
    "line into a 3": "A line that reaches a corner of a 3 gives the 3 its far corner.",
    "line into a 1": "A line that must go on along a 1 is the 1's only line.",
    "line out of a 1": "A 1 whose line lies at one corner sends it on through that corner's dot.",
    "3 and 1 by a wall": "A 3 beside a 1 along the border has its side on the border.",
    "two 1s by a wall": "Two 1s side by side along the border have no line between them.",
}

TECHNIQUES = [
    Technique(
        "clue count", Scope.LOCAL, Level.GENTLE, 1.0,
        "A clue with all its lines has no more, and one with just enough sides left has them all.",
        lines.tell_clue, is_basic=True,
    ),
    Technique(
        "dot", Scope.LOCAL, Level.GENTLE, 1.1,
        "A dot has two lines or none: the loop never ends and never branches.",
        lines.tell_dot, is_basic=True,
    ),
    Technique(
        "no early loop", Scope.GLOBAL, Level.GENTLE, 1.5,
        "An edge that would close a loop is blank, unless that loop finishes the puzzle.",
        lines.tell_early_loop,
    ),
    Technique(
        "finished loop", Scope.GLOBAL, Level.GENTLE, 1.5,
        "Once the loop is closed, every other edge is blank.",
        lines.tell_finished_loop,
    ),
    Technique(
        "some loop", Scope.GLOBAL, Level.GENTLE, 1.5,
        "Even where no clue asks for a line, the edges cannot all be blank.",
        lines.tell_some_loop,
    ),
    *(
        Technique(name, Scope.LOCAL, Level.EASY, 2 + number / 20, summary, lines.tell_pattern)
        for number, (name, summary) in enumerate(PATTERNS.items())
    ),
    Technique(
        "2 beside a 3", Scope.LOCAL, Level.MEDIUM, 2.7,
        "A 2 with a blank on its side away from a 3 gives the 3 its far side.",
        lines.tell_pattern, is_extra=True,
    ),
    Technique(
        "3 beside two 1s", Scope.LOCAL, Level.MEDIUM, 2.8,
        "Two 1s cannot have one line along them both, if a 3 lies behind either.",
        lines.tell_pattern, is_extra=True,
    ),
    Technique(
        "diagonal parity", Scope.LOCAL, Level.MEDIUM, 2.9,
        "Whether a corner has an odd or an even number of lines carries along a diagonal of clues.",
        corners.tell_diagonal, is_extra=True,
    ),
    Technique(
        "corner at a dot", Scope.LOCAL, Level.MEDIUM, 3.0,
        "A dot has two lines or none, so the number of lines in one cell's corner there limits "
        "the dot's other edges.",
        corners.tell_corner,
    ),
    Technique(
        "clue permutations", Scope.LOCAL, Level.MEDIUM, 3.2,
        "List the ways left to draw a clue's lines. Whatever they all agree on is certain.",
        corners.tell_permutations,
    ),
    Technique(
        "inside and outside", Scope.GLOBAL, Level.HARD, 4.0,
        "Each line crossed leads from outside the loop to inside or back. "
        "Neighbours on different sides have a line between them, and others do not.",
        sides.tell_inside_outside,
    ),
    Technique(
        "Jordan curve", Scope.GLOBAL, Level.HARD, 4.2,
        "The loop leaves any region as often as it enters, which settles the last edge into one.",
        sides.tell_jordan_curve,
    ),
    Technique(
        "colours round a cell", Scope.GLOBAL, Level.HARD, 4.5,
        "If two of a cell's neighbours are on different sides of the loop, exactly one of its two "
        "edges with them is a line; if they are on one side, both are or neither is.",
        sides.tell_colours_round_cell,
    ),
    Technique(
        "loop round a corner", Scope.GLOBAL, Level.HARD, 4.7,
        "A corner between the two ends of one curve has at most one line, as two would close it.",
        corners.tell_corner_loop, is_heavy=True,
    ),
    Technique(
        "one piece", Scope.GLOBAL, Level.EVIL, 5.0,
        "The inside of the loop is one piece, and so is the outside, so no line may cut either.",
        sides.tell_one_piece, is_extra=True,
    ),
    Technique(
        "two routes", Scope.GLOBAL, Level.EVIL, 5.1,
        "With one solution, the loop never passes a cell where it could as well go the other way "
        "round.",
        corners.tell_two_routes, is_extra=True, assumes_unique=True,
    ),
]  # fmt: skip

STATEMENT_RULES = [
    Technique(
        "corner mark", Scope.LOCAL, Level.GENTLE, 1.0,
        "A corner's two sides have as many lines as its mark says.",
        corners.tell_corner_mark,
    ),
    Technique(
        "shading", Scope.LOCAL, Level.GENTLE, 1.0,
        "A line runs between two shaded cells exactly if their shades differ.",
        sides.tell_shading,
    ),
]  # fmt: skip
