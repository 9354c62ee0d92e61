"""Keeps users' text from steering the terminal, whichever command or library prints it."""

import re
import sys
from io import TextIOWrapper

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""All but tab and line feed, and the characters that reverse the text after them."""


class Verbatim(str):
    """Gridwit's own control characters. Pass it to `write`, as `print` makes a plain string."""


class EscapingStream(TextIOWrapper):
    def write(self, text: str, /) -> int:
        super().write(text if isinstance(text, Verbatim) else CONTROL.sub(escaped, text))
        return len(text)


def escaped(control: re.Match[str]) -> str:
    return control[0].encode("unicode_escape").decode()


def escape_standard_streams() -> None:
    """Pipes and files too, as they often end at a terminal. Boards need UTF-8 in any locale."""
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="backslashreplace")
    for name in ("stdout", "stderr"):
        if isinstance(stream := getattr(sys, name), TextIOWrapper):
            escaping = EscapingStream(
                stream.buffer,
                encoding="utf-8",
                errors="backslashreplace",
                line_buffering=stream.line_buffering,
                write_through=stream.write_through,
            )
            setattr(sys, name, escaping)
