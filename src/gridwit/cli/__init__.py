"""The `gridwit` command. Each module here is one command, or something that commands share."""

import os
import sys

EXIT_INTERRUPTED = 130


def main() -> None:
    from gridwit.cli.app import app
    from gridwit.model.errors import GridwitError

    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # Boards need box characters, whatever the locale.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="gridwit")
    except GridwitError as error:
        sys.exit(f"gridwit: {error}")
    except OSError as error:
        sys.exit(f"gridwit: {error.filename or 'The command stopped'}: {error.strerror or error}.")
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    finally:
        flush_quietly()


def flush_quietly() -> None:
    """Drop output that nothing will take, as when `head` has left, or Python would complain."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
