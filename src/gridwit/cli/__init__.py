"""The `gridwit` command. Each module here is one command, or something that commands share."""

import errno
import os
import sys

from gridwit.cli.crashes import report_crashes
from gridwit.cli.escaping import escape_standard_streams

EXIT_INTERRUPTED = 130


def main() -> None:
    escape_standard_streams()
    report_crashes()
    # After a kill, multiprocessing's helper cleans up as it should, and then complains of it.
    sys.warnoptions.append("ignore:resource_tracker")
    try:
        run_command()
    except SystemExit as ending:
        if ending.code != EXIT_INTERRUPTED:
            raise
    finally:
        report_crashes()  # Typer has put in a hook of its own.
        flush_quietly()
    # Python answers this by dying of the signal. After Typer's mere status, a shell's loop goes on.
    raise KeyboardInterrupt


def run_command() -> None:
    """It always ends by raising, if only `SystemExit(0)`."""
    from gridwit.cli.app import create_app
    from gridwit.model.errors import GridwitError

    try:
        try:
            create_app(*sys.argv[1:2])(prog_name="gridwit")
        except SystemExit as ending:
            if not ending.code and sys.stdout:
                sys.stdout.flush()  # It is no success until the disk or the pipe has taken it all.
            raise
    except GridwitError as error:
        sys.exit(f"gridwit: {error}")
    except OSError as error:
        if is_closed_pipe(error):
            sys.exit(1)
        sys.exit(f"gridwit: {error.filename or 'The command stopped'}: {error.strerror or error}.")


def is_closed_pipe(error: OSError) -> bool:
    closed = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
    return error.errno in closed and not error.filename


def flush_quietly() -> None:
    """Drop output that nothing will take, as when `head` has left, or Python would complain."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
