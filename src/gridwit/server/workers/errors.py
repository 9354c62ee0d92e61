"""How a job fails when its worker has to be replaced."""

from gridwit.model.errors import OverloadError

BROKE_OFF = "Work on that broke off, perhaps for lack of memory."


class StoppedError(OverloadError):
    """A job was started, and it ran out of time or its process died. A retry would do the same."""


def too_slow(limit_s: float) -> StoppedError:
    return StoppedError(f"That took more than {limit_s:g} seconds, so it was stopped.")
