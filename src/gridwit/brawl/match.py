"""A match's state: the result of its events, however different seats' events interleave."""

from bisect import bisect, insort
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter

from gridwit.brawl.events import ATTACKS, POWER_USES, EventKind, MatchEvent, Slot
from gridwit.brawl.mayhem import FOG_MS, Inventory, fog_area
from gridwit.brawl.rules import COMEBACK_FACTOR, FINISH_FACTOR, GRACE_MS, IDLE_MS, Rules
from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.marks import Position

TIME, TIME_AND_SEAT = attrgetter("t"), attrgetter("t", "seat")


@cache
def shared_slot(place: int, earlier: int) -> Slot:
    """A server holds a million events."""
    return place, earlier


class MatchSetup:
    """What never changes in a match. It holds the solution, so it stays away from clients."""

    def __init__(self, board: Board, solution: str, seat_count: int, rules: Rules) -> None:
        self.board, self.seat_count, self.rules = board, seat_count, rules
        self.scoring = genre_named(board.puzzle.genre).require_scoring()(board)
        self.solution = board.values_of(solution)
        counts = map(self.scoring.prize_count, range(board.goal_count), self.solution)
        self.shared_count = self.scoring.open_count(self.scoring.opening)
        """If claims overlap, what they share out."""
        self.prize_count = self.shared_count or sum(counts)


@dataclass
class SeatState:
    highlight: Slot | None = None
    holds: bool = False
    claims: dict[Slot, MatchEvent] = field(default_factory=dict)
    misses: list[MatchEvent] = field(default_factory=list)
    seen: set[Slot] = field(default_factory=set)
    """What the player has acknowledged."""
    is_present: bool = True

    @property
    def score(self) -> int:
        return sum(claim.amount for claim in self.claims.values())

    @property
    def penalty_ends_ms(self) -> int:
        return self.misses[-1].t + self.misses[-1].amount if self.misses else 0


class Match:
    def __init__(self, setup: MatchSetup, events: Iterable[MatchEvent] = ()) -> None:
        self.setup = setup
        self.seats = [SeatState() for _ in range(setup.seat_count)]
        self.inventories = [Inventory() for _ in self.seats] if setup.rules.mayhem else []
        """By seat. Without Mayhem there are none."""
        self.taken: dict[Slot, MatchEvent] = {}
        """The first right claim of each prize."""
        self.claims: list[MatchEvent] = []
        """Every right claim, oldest first. It is replaced and never changed, as views share it."""
        self.position = list(setup.scoring.opening)
        """With every taken prize. No player need see all of it."""
        self.announced: dict[Slot, MatchEvent] = {}
        """The taken prizes that some rival had yet to be told of."""
        self._announced_by_time: list[MatchEvent] = []
        self.last_claim_ms = 0
        self.is_stopped = False
        self.resigned: int | None = None
        """The seat that gave up, if the match ended so."""
        for event in events:
            self.apply(event)

    def apply(self, event: MatchEvent) -> None:
        seat = self.seats[event.seat]
        if self.inventories:
            self.inventories[event.seat].apply_own(event)
        if event.kind in ATTACKS:
            self.inventories[event.target].apply_attack(event)
        elif event.kind is EventKind.SAW and event.slot:
            seat.seen.add(event.slot)
        elif event.kind is EventKind.STOPPED:
            self.is_stopped, self.resigned = True, event.seat if event.resigns else None
        elif event.kind not in POWER_USES:
            seat.highlight, seat.holds = event.slot, event.holds
            seat.is_present = event.kind is not EventKind.LEFT
        if event.kind in (EventKind.SCORED, EventKind.WRONG):
            self.last_claim_ms = max(self.last_claim_ms, event.t)
        if event.kind is EventKind.WRONG:
            seat.misses.append(event)
        if event.kind is EventKind.SCORED and event.slot:
            seat.claims[event.slot] = event
            self._take(event.slot, event)

    def _take(self, slot: Slot, claim: MatchEvent) -> None:
        self.claims = list(self.claims)
        insort(self.claims, claim, key=TIME_AND_SEAT)
        first = self.taken.get(slot)
        if first is None or (claim.t, claim.seat) < (first.t, first.seat):
            self.taken[slot] = claim
        if claim.unseen_by:
            self.announced[slot] = claim
            insort(self._announced_by_time, claim, key=TIME)
        self.position[slot[0]] &= self.setup.scoring.mask(claim.value)

    def unacknowledged(self, seat: int, now: int) -> list[Slot]:
        """The prizes that a seat has yet to acknowledge, and may for now still reserve."""
        if now - GRACE_MS >= self.last_claim_ms:
            return []
        player, timeline = self.seats[seat], self._announced_by_time
        recent = timeline[bisect(timeline, now - GRACE_MS, key=TIME) :]
        return [
            slot
            for claim in recent
            if (slot := claim.slot) and self.announced[slot] is claim and seat in claim.unseen_by
            if slot not in player.seen and slot not in player.claims
        ]

    def hidden(self, seat: int, now: int, *, keeps_highlight: bool = True) -> set[Slot]:
        """The taken prizes that are still open on a seat's board."""
        player, hidden = self.seats[seat], set(self.unacknowledged(seat, now))
        if keeps_highlight and player.holds and player.highlight in self.taken:
            hidden.add(player.highlight)
        # A second bridge would give the first away.
        for place, earlier in list(hidden):
            while (place, earlier := earlier + 1) in self.taken:
                hidden.add((place, earlier))
        return hidden

    def fog_on(self, seat: int, now: int) -> MatchEvent | None:
        return self.inventories[seat].fog_at(now) if self.inventories else None

    def is_fogged(self, seat: int, place: int, now: int) -> bool:
        fog, board = self.fog_on(seat, now), self.setup.board
        return fog is not None and fog_area(board, fog).covers(board.places[place])

    def hidden_by_fog(self, seat: int, now: int) -> set[Slot]:
        """The prizes that rivals have taken under a seat's fog. It learns of them as that lifts."""
        if not (fog := self.fog_on(seat, now)):
            return set()
        places, area = self.setup.board.places, fog_area(self.setup.board, fog)
        return {
            slot
            for slot, claim in self.taken.items()
            if claim.t >= fog.t and area.covers(places[slot[0]])
            if slot not in self.seats[seat].claims
        }

    def fog_ends_ms(self, now: int) -> list[int]:
        """By seat, with 0 for a clear board."""
        return [fog.t + FOG_MS if (fog := each.fog_at(now)) else 0 for each in self.inventories]

    def without(self, hidden: set[Slot]) -> Position:
        """The position in which these prizes are not revealed."""
        shown, scoring = list(self.position), self.setup.scoring
        for place, earlier in sorted(hidden, reverse=True):
            below = self.taken.get((place, earlier - 1))
            shown[place] = scoring.mask(below.value) if below else scoring.opening[place]
        return shown

    def next_slot(self, place: int, hidden: set[Slot]) -> Slot:
        earlier = 0
        while (place, earlier) in self.taken and (place, earlier) not in hidden:
            earlier += 1
        return shared_slot(place, earlier)

    def left(self, hidden: set[Slot]) -> int:
        """How many prizes are open on a board."""
        if self.setup.shared_count:
            return self.setup.scoring.open_count(self.without(hidden)) or 0
        return self.setup.prize_count - len(self.taken) + len(hidden)

    def factor(self, seat: int, hidden: set[Slot]) -> int:
        """What a seat's next claim is multiplied by. It counts only what that seat can see."""
        if not self.setup.rules.big_finish or 3 * self.left(hidden) > self.setup.prize_count:
            return 1
        scores = [
            sum(claim.amount for slot, claim in each.claims.items() if slot not in hidden)
            for each in self.seats
        ]
        return FINISH_FACTOR if scores[seat] == max(scores) else COMEBACK_FACTOR

    def is_over(self, now: int) -> bool:
        if self.is_stopped or now >= self.last_claim_ms + IDLE_MS:
            return True
        if self.left(set()):
            return False
        return not all(self.left(self.hidden(seat, now)) for seat in range(len(self.seats)))

    def next_deadline_ms(self, now: int) -> int:
        """The next time at which a board changes, or the match ends, without any command."""
        times = [self.last_claim_ms + IDLE_MS, *filter(None, self.fog_ends_ms(now))]
        for seat in range(len(self.seats)):
            times += [self.announced[slot].t + GRACE_MS for slot in self.unacknowledged(seat, now)]
        return min(times)

    def scores(self) -> list[int]:
        return [seat.score for seat in self.seats]

    def winners(self) -> list[int]:
        scores = self.scores()
        return [seat for seat, score in enumerate(scores) if score == max(scores)]
