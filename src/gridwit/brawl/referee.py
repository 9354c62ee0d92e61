"""Times one match and decides its commands. The caller stores each event, and then applies it."""

from collections.abc import Sequence

from gridwit.brawl.commands import Claim, Command
from gridwit.brawl.events import MatchEvent
from gridwit.brawl.match import Match, MatchSetup
from gridwit.brawl.move_rules import decide
from gridwit.brawl.roster import Entrant
from gridwit.brawl.rules import GRACE_MS


class Referee:
    """`now` is the caller's clock, in milliseconds. `time` turns it into the match's own."""

    def __init__(self, setup: MatchSetup, seats: Sequence[Entrant]) -> None:
        self.match, self.seats, self.start_ms = Match(setup), seats, 0
        self.events: list[MatchEvent] = []
        self.seat_numbers = {seat.id: number for number, seat in enumerate(seats)}
        self.answers: list[dict[str, MatchEvent | None]] = [{} for _ in seats]
        """By seat and command id, so that a move which is sent again applies once."""

    def start_clock(self, now: int, countdown_ms: int, saved_ms: int | None = None) -> None:
        """`saved_ms` is the time that was stored for a match under way, whose log may be older."""
        # The clock stops while the server is down, but an expired grace period must stay expired.
        t = self.events[-1].t + GRACE_MS if self.events else -countdown_ms
        self.start_ms = now - (t if saved_ms is None else max(t, saved_ms))

    def time(self, now: int) -> int:
        """Negative during the countdown."""
        return now - self.start_ms

    @property
    def is_sealed(self) -> bool:
        """Whether the log alone, without a clock, shows that the match is over."""
        return bool(self.events) and self.match.is_over(self.events[-1].t)

    def decide(self, seat: int, command: Command, now: int) -> MatchEvent | None:
        """None means refused."""
        if isinstance(command, Claim):
            command = command._replace(unseen_by=self._rivals_to_notify(seat, command.place))
        return decide(self.match, seat, command, t) if (t := now - self.start_ms) >= 0 else None

    def apply(self, event: MatchEvent, command_id: str | None = None) -> None:
        self.match.apply(event)
        self.events.append(event)
        if command_id:
            self.answers[event.seat][command_id] = event

    def _rivals_to_notify(self, claimant: int, place: int) -> tuple[int, ...]:
        """The connected people, except any who has the place reserved and must not be told."""
        return tuple(
            number
            for number, rival in enumerate(self.match.seats)
            if number != claimant and rival.is_present and self.seats[number].skill is None
            if not (rival.holds and rival.highlight and rival.highlight[0] == place)
        )
