"""Bridges' techniques, in order of difficulty."""

from gridwit.genres.bridges import telling
from gridwit.model.steps import Level, Scope, Technique

TECHNIQUES = [
    Technique(
        "one more", Scope.LOCAL, Level.GENTLE, 1.0,
        "An island that lacks only one bridge cannot take a new double.",
        telling.tell_one_more, is_basic=True, is_quiet=True,
    ),
    Technique(
        "full island", Scope.LOCAL, Level.GENTLE, 1.0,
        "An island with all its bridges takes no more.",
        telling.tell_full, is_basic=True,
    ),
    Technique(
        "crossing", Scope.LOCAL, Level.GENTLE, 1.1,
        "A bridge blocks any that would cross it.",
        telling.tell_crossing, is_basic=True,
    ),
    Technique(
        "just enough room", Scope.LOCAL, Level.GENTLE, 1.2,
        "An island with just enough room for its number uses all of it.",
        telling.tell_just_enough, is_basic=True,
    ),
    Technique(
        "last neighbour", Scope.LOCAL, Level.GENTLE, 1.3,
        "An island with one neighbour left to build to sends it all that it lacks.",
        telling.tell_last_neighbour, is_basic=True,
    ),
    Technique(
        "beside a 1", Scope.LOCAL, Level.EASY, 2.0,
        "A 1 takes one bridge at most, so a large island beside it needs its other neighbours.",
        telling.tell_spare_room, is_basic=True,
    ),
    Technique(
        "little to spare", Scope.LOCAL, Level.EASY, 2.2,
        "An island with room for only one bridge more than it needs has at least one wherever a "
        "double fits.",
        telling.tell_spare_room, is_basic=True,
    ),
    Technique(
        "twins", Scope.LOCAL, Level.EASY, 2.5,
        "Two 1s are never joined, nor two 2s by a double, unless they are the whole puzzle.",
        telling.tell_twins,
    ),
    Technique(
        "only way out", Scope.GLOBAL, Level.MEDIUM, 3.0,
        "A group of joined islands with one way left to the others must take it.",
        telling.tell_way_out,
    ),
    Technique(
        "sealing a group", Scope.GLOBAL, Level.MEDIUM, 3.4,
        "A bridge must not fill the last islands of a group that is not the whole puzzle.",
        telling.tell_sealing_link,
    ),
    Technique(
        "sealing from an island", Scope.GLOBAL, Level.HARD, 4.0,
        "An island must not share out its bridges in a way that fills and seals off its group.",
        telling.tell_sealing_island,
    ),
    Technique(
        "bottleneck", Scope.GLOBAL, Level.HARD, 4.5,
        "If one pair is the only way left between two parts of the board, it has a bridge.",
        telling.tell_bottleneck, is_heavy=True,
    ),
    Technique(
        "blocking the way", Scope.GLOBAL, Level.HARD, 4.7,
        "A bridge must not close the last ways out of some islands, by crossing them or by filling "
        "the island that they lead to.",
        telling.tell_blocking, is_heavy=True,
    ),
]  # fmt: skip
