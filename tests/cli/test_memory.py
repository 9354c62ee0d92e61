"""Out of memory, a command says one sentence, wherever that happens."""

import subprocess
import sys

import pytest

from gridwit import PuzzleError, RequestError
from gridwit.cli import batch, scanner
from gridwit.cli.crashes import OUT_OF_MEMORY
from gridwit.cli.glyph_file import GlyphFile

TOO_MUCH = 2**60
WITH_LITTLE_TO_SPARE = """
import resource
import gridwit.cli.explain

held = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (held + 4_000_000,) * 2)
gridwit.cli.main()
"""
AS_A_COMMAND = """
import threading
import gridwit.cli
from gridwit.cli import batch

class Hungry:
    def __del__(self):
        bytes(TOO_MUCH)

def run_command():
    {}

TOO_MUCH, gridwit.cli.run_command = 2**60, run_command
gridwit.cli.main()
"""
PLACES = {
    "a worker": "list(batch.in_workers(bytes, iter([TOO_MUCH]), 2, 1))",
    "a thread": "threading.Thread(target=bytes, args=[TOO_MUCH]).start(); threading.Event().wait()",
    "a thread's stack": "threading.stack_size(TOO_MUCH); list(batch.in_threads(str, [1], 2))",
    "a finaliser": "Hungry(); bytes(TOO_MUCH)",
}


def ending_of(program, *arguments):
    call = [sys.executable, "-c", program, *arguments]
    done = subprocess.run(call, capture_output=True, timeout=120)
    return done.returncode, done.stderr


def test_explain_runs_out_on_a_huge_board():
    board = "/".join(["." * 100] * 100)
    call = ["explain", board, "--genre", "slitherlink"]
    assert ending_of(WITH_LITTLE_TO_SPARE, *call) == (1, OUT_OF_MEMORY)


@pytest.mark.parametrize("place", PLACES)
def test_it_is_said_once_wherever_it_happens(place):
    assert ending_of(AS_A_COMMAND.format(PLACES[place])) == (1, OUT_OF_MEMORY)


def test_a_bug_still_gets_its_traceback():
    assert b"Traceback" in ending_of(AS_A_COMMAND.format("1 / 0"))[1]


def test_a_library_that_cannot_be_loaded_is_named():
    _, errors = ending_of(AS_A_COMMAND.format("import nowhere"))
    assert errors.count(b"\n") == 1 and b"nowhere" in errors


class TooLargeToReceive:
    def __reduce__(self):
        return bytes, (TOO_MUCH,)


def test_a_worker_that_cannot_take_in_its_job_dies_without_a_word(capfd, tmp_path):
    with pytest.raises(RequestError, match="memory"):
        list(batch.in_workers(str, iter([TooLargeToReceive()]), jobs=2, size=1))
    with pytest.raises(PuzzleError, match="memory"):
        next(scanner.Scanner(GlyphFile(tmp_path)).pages(TooLargeToReceive()))
    assert capfd.readouterr().err == ""
