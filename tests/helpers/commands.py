"""The command line, run as a process or inside this one."""

import subprocess
import sys

from typer.testing import CliRunner

from gridwit.cli.app import create_app

GRIDWIT = [sys.executable, "-m", "gridwit"]


def invoke(*arguments, **options):
    words = list(map(str, arguments))
    app = create_app(*words[:1])
    return CliRunner().invoke(app, words, prog_name="gridwit", catch_exceptions=False, **options)


def run(*arguments, given=b""):
    done = subprocess.run([*GRIDWIT, *arguments], input=given, capture_output=True, timeout=120)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()
