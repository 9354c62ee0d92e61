"""Detects peers that have gone silent."""

from collections.abc import Iterable, Mapping


class Heartbeats:
    """Beats are relayed like log entries, so one broken link does not make a peer seem silent."""

    def __init__(self, own_id: str, started_ms: int) -> None:
        self.own_id, self.started_ms = own_id, started_ms
        self.beats: dict[str, int] = {}
        self.heard_ms: dict[str, int] = {}

    def beat(self, now: int) -> dict[str, int]:
        self.beats[self.own_id] = max(self.beats.get(self.own_id, 0) + 1, now)
        return dict(self.beats)

    def receive(self, beats: Mapping[str, int], now: int) -> None:
        for peer, beat in beats.items():
            if beat > self.beats.get(peer, -1):
                self.beats[peer], self.heard_ms[peer] = beat, now

    def silent_ms(self, peer: str, now: int) -> int:
        return 0 if peer == self.own_id else now - self.heard_ms.get(peer, self.started_ms)

    def can_proceed_without(
        self, absent: Iterable[str], seats: Iterable[str], timeout_ms: int, now: int
    ) -> bool:
        """Whether these peers are silent, and all others were heard since the last silence began.

        Anything that a silent peer told another would have come with that other's latest beat.
        """
        silences = {peer: self.silent_ms(peer, now) - timeout_ms for peer in seats}
        if any(silences[peer] < 0 for peer in absent):
            return False
        latest = min((silence for silence in silences.values() if silence >= 0), default=None)
        return latest is None or all(
            silence >= 0 or silence + timeout_ms <= latest for silence in silences.values()
        )
