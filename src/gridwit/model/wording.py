"""Small pieces of English that every genre's sentences share."""

from collections.abc import Iterable, Sequence

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def cell_name(x: int, y: int) -> str:
    """`r2c5` is row 2, column 5, counting from 1 at the top left."""
    return f"r{y + 1}c{x + 1}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {joint} {last}" if first else last


def counted(count: int, noun: str) -> str:
    """`one line`, `two lines`, `12 lines`."""
    number = NUMBERS[count] if count < len(NUMBERS) else count
    return f"{number} {noun}{'' if count == 1 else 's'}"


def capitalised(text: str) -> str:
    """Unless it opens with a cell's name."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def told_apart(names: Sequence[str]) -> list[str]:
    """If any name is shared, its bearers are numbered by their places in the list."""
    unique = list(names)
    while shared := {name for name in unique if unique.count(name) > 1}:
        unique = [f"{name} ({n})" if name in shared else name for n, name in enumerate(unique, 1)]
    return unique
