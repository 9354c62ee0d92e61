import sys
from io import StringIO
from threading import Event

import pytest

from gridwit.cli import progress
from gridwit.cli.output import Printout, print_all


class Screen(StringIO):
    def __init__(self, is_terminal):
        super().__init__()
        self.is_terminal, self.changed = is_terminal, Event()

    def isatty(self):
        return self.is_terminal

    def flush(self):
        self.changed.set()

    def wait_for(self, words):
        while words not in self.getvalue():
            assert self.changed.wait(60)
            self.changed.clear()


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BEFORE_SHOWING", 0)
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_UPDATES", 0.001)


def test_a_terminal_sees_work_on_one_puzzle_then_the_count_and_is_left_clean(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := Screen(is_terminal=True))

    def slowly():
        screen.wait_for("Working for")
        yield Printout("first")
        screen.wait_for("1 of 2 puzzles")
        yield Printout("second")

    print_all(slowly(), True, progress.Progress(2))
    *_, line, wipe = filter(None, screen.getvalue().split("\r"))
    assert wipe == " " * len(line.rstrip())
    assert capsys.readouterr().out == "first\nsecond\n"


def test_a_log_is_given_no_progress(monkeypatch):
    monkeypatch.setattr(sys, "stderr", log := Screen(is_terminal=False))
    with progress.Progress():
        assert not log.changed.wait(0.1)
