"""The command line, run as a process."""

import subprocess
import sys

GRIDWIT = [sys.executable, "-m", "gridwit"]


def run(*arguments, given=b""):
    done = subprocess.run([*GRIDWIT, *arguments], input=given, capture_output=True, timeout=120)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()
