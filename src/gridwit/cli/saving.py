"""Writes the files that commands make."""

import os
from pathlib import Path

from gridwit.model.errors import RequestError


def replace_whole(path: Path, data: bytes) -> None:
    """Whatever goes wrong, the path holds either its old contents or all of the new."""
    target = Path(os.path.realpath(path))
    unfinished = target.with_name(f".gridwit-{os.getpid()}.part")
    try:
        try:
            unfinished.write_bytes(data)
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise RequestError(f"{path} cannot be written: {error.strerror}.") from None
