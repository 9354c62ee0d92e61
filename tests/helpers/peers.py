"""Real `gridwit peer` processes on loopback."""

import json
import subprocess
import sys
from contextlib import contextmanager


class PeerProcess:
    def __init__(self, data, name, *flags):
        self.command = [sys.executable, "-m", "gridwit", "peer", "--name", name, "--no-browser"]
        self.command += ["--data", str(data), *map(str, flags)]
        self.process = subprocess.Popen(
            self.command,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            encoding="utf-8",
        )

    def line_with(self, words):
        for line in self.process.stdout:
            if words in line:
                return line
        raise AssertionError(f"it ended without saying {words!r}: {self.process.stderr.read()}")

    def row_with(self, word):
        return json.loads(self.line_with(f'"{word}"'))

    def kill(self):
        self.process.kill()
        self.process.communicate()


@contextmanager
def peer_processes(data):
    """Gives a function that starts one. All are ended afterwards."""
    started = []

    def start(name, *flags):
        started.append(PeerProcess(data, name, *flags))
        return started[-1]

    try:
        yield start
    finally:
        for peer in started:
            if not peer.process.stdout.closed:
                peer.kill()
