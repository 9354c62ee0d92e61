"""Commands that are cut short. Every worker holds the pipes, so their end shows that none stays."""

import os
import signal
import subprocess
from contextlib import contextmanager
from unittest.mock import Mock

import pytest

import gridwit
from gridwit.engine import thinning, trials
from helpers.commands import GRIDWIT
from helpers.modes import IS_COMPILED

SUDOKU = "...73.12..6....4..1...6...8.5.2...3...8.1.9...7...6.8.7...4...9..5....4..14.73..."
ENDLESS = ["generate", "net", "--count", "1000000", "--jobs", "2", "--json"]
ENDINGS = {
    "reader leaves": (lambda process: process.stdout.close(), 1),
    "Ctrl-C": (lambda process: os.killpg(process.pid, signal.SIGINT), -signal.SIGINT),
    "terminated": (lambda process: process.terminate(), -signal.SIGTERM),
}


@contextmanager
def started(*arguments, **options):
    """In a group of its own, as a terminal would run it."""
    with subprocess.Popen(
        [*GRIDWIT, *arguments],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        start_new_session=True,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def end_of(process):
    errors = process.communicate(timeout=120)[1].decode()
    return process.returncode, errors


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("helpers", ["processes", "threads"])
def test_a_batch_that_is_cut_short_ends_quietly(tmp_path, helpers, ending):
    (tmp_path / "long.sdm").write_text(f"{SUDOKU}\n" * 20_000, encoding="ascii")
    in_bulk = ["solve", tmp_path / "long.sdm", "--jobs", "2", "--json"]
    cut_short, status = ENDINGS[ending]
    with started(*(ENDLESS if helpers == "processes" else in_bulk)) as process:
        for _ in range(500 if IS_COMPILED else 3):
            process.stdout.readline()
        cut_short(process)
        assert end_of(process) == (status, "")


@pytest.mark.parametrize(
    ("kernel", "work"),
    [
        (thinning, lambda: gridwit.generate("slitherlink", level="hard", seed=1)),
        (trials, lambda: gridwit.explain("5x5t0:l2l")),
    ],
)
def test_the_kernels_that_can_run_for_minutes_hear_ctrl_c(monkeypatch, kernel, work):
    monkeypatch.setattr(kernel, "heed_interrupts", Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        work()


@pytest.mark.parametrize("call", ["techniques net", "--version"])
def test_a_short_answer_that_nobody_reads_is_no_success(call):
    reading, writing = os.pipe()
    os.close(reading)
    with started(*call.split(), stdout=writing) as process:
        os.close(writing)
        assert end_of(process) == (1, "")
