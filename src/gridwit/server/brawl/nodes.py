"""The other nodes: which are alive, by the reports that each sends every second."""

import time
from collections.abc import Callable
from typing import NamedTuple

from gridwit.players.pairing import WaitingRoom
from gridwit.server.bus.local import Bus, News

TOPIC = "report"


class Report(NamedTuple):
    heard_at: float
    gap_count: int
    seekers: list[WaitingRoom]
    samples: dict[str, list[int]]


class Nodes:
    """To be wrong about a death is safe: the store refuses the writes of a room's former node."""

    def __init__(self, bus: Bus, silence_s: float, on_break: Callable[[str | None], None]) -> None:
        """`on_break` hears of a node whose news may have been lost. None stands for all of them."""
        self.bus, self.reports = bus, dict[str, Report]()
        self._silence_s, self._on_break = silence_s, on_break
        self._departed: set[str] = set()
        self._gap_count = bus.gap_count
        self._attentive_since = self._beat_at = time.monotonic()

    def is_alive(self, node: str) -> bool:
        """A silence counts only while this node was there to hear it."""
        if not self.bus.is_shared or node in self._departed:
            return False
        heard_at = self.reports[node].heard_at if node in self.reports else 0
        is_attentive = self.bus.is_hearing and time.monotonic() < self._beat_at + self._silence_s
        since = max(heard_at, self._attentive_since)
        return not is_attentive or time.monotonic() < since + self._silence_s

    def beat(self, seekers: list[WaitingRoom], samples: dict[str, list[int]]) -> None:
        bus, now = self.bus, time.monotonic()
        has_missed_news = bus.gap_count != self._gap_count
        if has_missed_news or not bus.is_hearing or now > self._beat_at + self._silence_s:
            self._attentive_since = now
        self._gap_count, self._beat_at = bus.gap_count, now
        if has_missed_news:
            self._on_break(None)
        for node in [node for node in self.reports if not self.is_alive(node)]:
            del self.reports[node]
            self._on_break(node)
        report = {"gap_count": bus.gap_count, "seekers": seekers, "samples": samples}
        bus.publish(TOPIC, report | {"node": bus.node})

    def depart(self) -> None:
        self.bus.publish(TOPIC, {"node": self.bus.node, "has_departed": True})

    def hear(self, news: News) -> None:
        node = news["node"]
        if node == self.bus.node:
            return
        last = self.reports.pop(node, None)
        if news.get("has_departed"):
            self._departed.add(node)
            self._on_break(node)
            return
        seekers = [WaitingRoom(*seeker) for seeker in news["seekers"]]
        self.reports[node] = Report(time.monotonic(), news["gap_count"], seekers, news["samples"])
        if last and last.gap_count != news["gap_count"]:
            self._on_break(node)
