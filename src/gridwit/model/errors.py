"""The errors that Gridwit raises on purpose. Each message is one sentence for the user."""


class GridwitError(Exception):
    """The base of every error below."""


class PuzzleError(GridwitError, ValueError):
    """A puzzle, or a mark on one, cannot be read."""


class RequestError(GridwitError, ValueError):
    """A request cannot be met, such as a level that a size does not reach."""


class OverloadError(GridwitError):
    """Work could not be started, or finished, in time."""


def quoted(text: object, most: int = 24) -> str:
    """A short piece of a user's input that is safe to print."""
    whole = str(text)
    return repr(whole[:most] + "…" if len(whole) > most else whole)
