"""Bridges' techniques, in order of difficulty."""

from gridwit.genres.bridges.telling import counts, groups, islands
from gridwit.model.steps import Level, Scope, Technique

TECHNIQUES = [
    Technique(
        "one more", Scope.LOCAL, Level.GENTLE, 1.0,
        "An island that lacks only one bridge cannot take a new double.",
        islands.tell_one_more, is_basic=True, is_quiet=True,
    ),
    Technique(
        "full island", Scope.LOCAL, Level.GENTLE, 1.0,
        "An island with all its bridges takes no more.",
        islands.tell_full, is_basic=True,
    ),
    Technique(
        "crossing", Scope.LOCAL, Level.GENTLE, 1.1,
        "A bridge blocks any that would cross it.",
        islands.tell_crossing, is_basic=True,
    ),
    Technique(
        "just enough room", Scope.LOCAL, Level.GENTLE, 1.2,
        "An island with just enough room for its number uses all of it.",
        islands.tell_just_enough, is_basic=True,
    ),
    Technique(
        "last neighbour", Scope.LOCAL, Level.GENTLE, 1.3,
        "An island with one neighbour left to build to sends it all that it lacks.",
        islands.tell_last_neighbour, is_basic=True,
    ),
    Technique(
        "beside a 1", Scope.LOCAL, Level.EASY, 2.0,
        "A 1 takes one bridge at most, so a large island beside it needs its other neighbours.",
        islands.tell_spare_room, is_basic=True,
    ),
    Technique(
        "little to spare", Scope.LOCAL, Level.EASY, 2.2,
        "An island with room for only one bridge more than it needs has at least one wherever a "
        "double fits.",
        islands.tell_spare_room, is_basic=True,
    ),
    Technique(
        "twins", Scope.LOCAL, Level.EASY, 2.5,
        "Two 1s are never joined, nor two 2s by a double, unless they are the whole puzzle.",
        islands.tell_twins,
    ),
    Technique(
        "only way out", Scope.GLOBAL, Level.MEDIUM, 3.0,
        "A group of joined islands with one way left to the others must take it.",
        groups.tell_way_out,
    ),
    Technique(
        "sealing a group", Scope.GLOBAL, Level.MEDIUM, 3.4,
        "A bridge must not fill the last islands of a group that is not the whole puzzle.",
        groups.tell_sealing_link,
    ),
    Technique(
        "sealing from an island", Scope.GLOBAL, Level.HARD, 4.0,
        "An island must not share out its bridges in a way that fills and seals off its group.",
        groups.tell_sealing_island,
    ),
    Technique(
        "bottleneck", Scope.GLOBAL, Level.HARD, 4.5,
        "If one pair is the only way left between two parts of the board, it has a bridge.",
        groups.tell_bottleneck, is_heavy=True,
    ),
    Technique(
        "blocking the way", Scope.GLOBAL, Level.HARD, 4.7,
        "A bridge must not close the last ways out of some islands, by crossing them or by filling "
        "the island that they lead to.",
        groups.tell_blocking, is_heavy=True,
    ),
    Technique(
        "odd or even", Scope.GLOBAL, Level.EVIL, 4.8,
        "A bridge within a set of islands uses two ends, so their one way out takes any odd one.",
        counts.tell_parity, is_extra=True,
    ),
    Technique(
        "counting across a cut", Scope.GLOBAL, Level.EVIL, 4.85,
        "If some islands need all that their neighbours can take, those build nowhere else.",
        counts.tell_counting, is_extra=True,
    ),
    Technique(
        "either-or chain", Scope.GLOBAL, Level.EVIL, 4.95,
        "One of two things holds. If a chain leads from the second to the first, the first holds.",
        counts.tell_chain, is_extra=True,
    ),
]  # fmt: skip
