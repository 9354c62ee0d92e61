"""The other nodes: which are alive, by the reports that each sends every second."""

import time
from collections.abc import Callable
from typing import TypedDict

from gridwit.players.pairing import WaitingRoom
from gridwit.server.bus.local import Bus

TOPIC = "report"


class NodeReport(TypedDict):
    node: str
    gaps: int | None  # Its bus's `gap_count`, or None as the node shuts down.
    waiting: list[WaitingRoom]
    samples: dict[str, list[int]]


class NodeMonitor:
    """To be wrong about a death is safe: the store refuses the writes of a room's former node."""

    def __init__(self, bus: Bus, silence_s: float, on_gap: Callable[[str | None], None]) -> None:
        """`on_gap` is given a node whose news may have been lost. None stands for all of them."""
        self.bus, self.reports, self._heard_at = bus, dict[str, NodeReport](), dict[str, float]()
        self._silence_s, self._on_gap, self._gap_count = silence_s, on_gap, bus.gap_count
        self._departed: set[str] = set()
        self._listening_since = self._reported_at = time.monotonic()

    def is_alive(self, node: str) -> bool:
        """A silence counts only while this node was running and listening."""
        if not self.bus.is_shared or node in self._departed:
            return False
        now = time.monotonic()
        is_listening = self.bus.is_hearing and now < self._reported_at + self._silence_s
        since = max(self._heard_at.get(node, 0), self._listening_since)
        return not is_listening or now < since + self._silence_s

    def report(self, waiting: list[WaitingRoom], samples: dict[str, list[int]]) -> None:
        bus, now = self.bus, time.monotonic()
        has_missed_news = bus.gap_count != self._gap_count
        if has_missed_news or not bus.is_hearing or now > self._reported_at + self._silence_s:
            self._listening_since = now
        self._gap_count, self._reported_at = bus.gap_count, now
        if has_missed_news:
            self._on_gap(None)
        for node in [node for node in self.reports if not self.is_alive(node)]:
            del self.reports[node], self._heard_at[node]
            self._on_gap(node)
        report = NodeReport(node=bus.node, gaps=bus.gap_count, waiting=waiting, samples=samples)
        bus.publish(TOPIC, report)

    def depart(self) -> None:
        self.bus.publish(TOPIC, NodeReport(node=self.bus.node, gaps=None, waiting=[], samples={}))

    def receive(self, report: NodeReport) -> None:
        if (node := report["node"]) == self.bus.node:
            return
        last = self.reports.pop(node, None)
        if report["gaps"] is None:
            self._departed.add(node)
        else:
            report["waiting"] = [WaitingRoom(*row) for row in report["waiting"]]  # JSON has lists.
            self.reports[node] = report
            self._heard_at[node] = time.monotonic()
        if node in self._departed or (last and last["gaps"] != report["gaps"]):
            self._on_gap(node)
