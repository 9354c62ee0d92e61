"""What a command says of an exception that nothing caught. Only a bug gets a traceback."""

import os
import sys
import threading
from contextlib import suppress
from types import TracebackType

STANDARD_ERROR = 2
OUT_OF_MEMORY = b"gridwit: There is not enough memory to go on.\n"
"""Encoded beforehand, as there may be no memory to do it."""
NO_THREAD = ("can't start new thread",)
"""Python has no type for a thread whose stack does not fit."""


def report_crashes() -> None:
    sys.excepthook = report
    sys.unraisablehook = report_from_finaliser
    threading.excepthook = report_from_thread


def is_out_of_memory(error: BaseException | None) -> bool:
    """Cleaning up after a `MemoryError` often fails in some other way."""
    while error is not None:
        if isinstance(error, MemoryError) or error.args == NO_THREAD:
            return True
        error = error.__context__
    return False


def say_out_of_memory() -> None:
    if sys.stderr:
        with suppress(OSError):
            os.write(STANDARD_ERROR, OUT_OF_MEMORY)


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if is_out_of_memory(error):
        say_out_of_memory()
    elif isinstance(error, ImportError) and sys.stderr:
        cause = str(error).strip().rpartition("\n")[2]
        print(f"gridwit: A library is missing, or does not fit in memory: {cause}", file=sys.stderr)
    elif kind is not KeyboardInterrupt:
        sys.__excepthook__(kind, error, trace)


def report_from_thread(crash: threading.ExceptHookArgs) -> None:
    if is_out_of_memory(crash.exc_value):
        say_out_of_memory()
        os._exit(1)  # Or the command would wait for this thread's work for ever.
    threading.__excepthook__(crash)


def report_from_finaliser(crash: "sys.UnraisableHookArgs") -> None:
    if not is_out_of_memory(crash.exc_value):
        sys.__unraisablehook__(crash)
