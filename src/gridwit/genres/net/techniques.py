"""Net's techniques, in order of difficulty."""

from gridwit.genres.net.telling import groups, tiles
from gridwit.model.steps import Level, Scope, Technique

TECHNIQUES = [
    Technique(
        "border and walls", Scope.LOCAL, Level.GENTLE, 1.0,
        "No arm points at a wall or the border.",
        tiles.tell_walls, is_basic=True, is_quiet=True,
    ),
    Technique(
        "set tile", Scope.LOCAL, Level.GENTLE, 1.0,
        "A tile that is set joins the neighbours that it points at, and no others.",
        tiles.tell_set_tile, is_basic=True, is_quiet=True,
    ),
    Technique(
        "known sides", Scope.LOCAL, Level.GENTLE, 1.1,
        "A side known to be joined, or not, rules out the turns that disagree.",
        tiles.tell_known_sides, is_basic=True, is_quiet=True,
    ),
    Technique(
        "every turn agrees", Scope.LOCAL, Level.GENTLE, 1.5,
        "A side is settled if all of a tile's remaining turns agree on it: a corner that must "
        "point one way cannot point the opposite way.",
        tiles.tell_agreeing_turns, is_basic=True,
    ),
    Technique(
        "two ends", Scope.LOCAL, Level.EASY, 2.0,
        "Two ends never join each other, unless they are the whole puzzle.",
        groups.tell_two_ends,
    ),
    Technique(
        "no loop", Scope.GLOBAL, Level.MEDIUM, 3.0,
        "Neighbours that are already joined the long way round do not join directly.",
        groups.tell_no_loop,
    ),
    Technique(
        "only way out", Scope.GLOBAL, Level.MEDIUM, 3.2,
        "A group of joined tiles with only one way left to the others must take it.",
        groups.tell_way_out,
    ),
    Technique(
        "dead end", Scope.GLOBAL, Level.MEDIUM, 3.5,
        "Two groups of tiles with one free arm each do not join, unless they are the whole puzzle.",
        groups.tell_dead_end,
    ),
    Technique(
        "dead turn", Scope.GLOBAL, Level.HARD, 4.0,
        "A tile must not be turned so that it and the tiles it joins have no arm left free.",
        groups.tell_dead_turn,
    ),
    Technique(
        "bottleneck", Scope.GLOBAL, Level.HARD, 4.5,
        "If one side is the only way left between two parts of the board, it is joined.",
        groups.tell_bottleneck, is_heavy=True,
    ),
    Technique(
        "either-or chain", Scope.GLOBAL, Level.EVIL, 4.95,
        "One of two things holds. If a chain leads from the second to the first, the first holds.",
        groups.tell_chain, is_extra=True,
    ),
]  # fmt: skip
