"""Scripts and style sheets go out without their comments, which are a fifth of a first visit."""

import re
from pathlib import Path

WHOLE_LINES = re.compile(r"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)$", re.DOTALL | re.MULTILINE)
COMMENTED = (".js", ".css")


def as_sent(path: Path) -> bytes:
    """Lines keep their numbers."""
    if path.suffix not in COMMENTED:
        return path.read_bytes()
    return WHOLE_LINES.sub(
        lambda found: "\n" * found[0].count("\n"), path.read_text("utf-8")
    ).encode()
