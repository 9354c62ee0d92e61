"""Names and colours by which the people at one board are told apart."""

from collections.abc import Iterable, Sequence
from itertools import chain, count

COLOURS = ("blue", "orange", "green", "pink", "olive", "teal", "violet")
"""`theme.css` has a `--player-NAME` for each."""


def free_name(wish: str, taken: Iterable[str]) -> str:
    """The wish, with a number after it if it is taken."""
    known, numbered = set(map(str.casefold, taken)), (f"{wish} {number}" for number in count(2))
    return next(name for name in chain([wish], numbered) if name.casefold() not in known)


def distinct_colours(wishes: Sequence[str | None]) -> list[str]:
    """Where wishes clash, the earlier one has its way."""
    unwished_first, given = sorted(COLOURS, key=wishes.__contains__), list[str]()
    for wish in wishes:
        choices = [wish, *unwished_first] if wish in COLOURS else unwished_first
        given.append(next(colour for colour in choices if colour and colour not in given))
    return given
