"""Whole matches between peers on a simulated network that loses, delays, repeats and partitions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count
from random import Random

from gridwit.brawl.bot import SKILLS
from gridwit.brawl.peers.autopilot import Autopilot
from gridwit.brawl.peers.messages import (
    HelloEntry,
    LogRecord,
    PeerSettings,
    RefusalError,
    Sync,
)
from gridwit.brawl.peers.peer import Peer, PeerIdentity
from gridwit.genres import genre_named
from gridwit.model.puzzle import Size
from gridwit.model.steps import Level
from gridwit.reasoning.generating import generate

SPEED, TIMEOUT_MS = 20.0, 3000
BOARDS = (("slitherlink", Size(4, 4)), ("bridges", Size(7, 7)), ("net", Size(4, 4)))
LONGEST_DELAY_MS = 200
LONGEST_BREAK_MS = 1700
"""With a beat before it and some lost ones after it, the silence stays under the timeout."""
GIVE_UP_MS = 60_000
MOMENTS = ("any time", "deal", "move", "seal", "result")


@cache
def puzzle_for(genre: str, size: Size, number: int) -> str:
    return generate(genre_named(genre), Level.EASY, size, {}, str(number)).puzzle.text


@dataclass
class Machine:
    identity: PeerIdentity
    hello: HelloEntry
    joins: str | None
    skew_ms: int
    disk: list[tuple[Sequence[LogRecord], int]] = field(default_factory=list)
    addresses: dict[str, str] = field(default_factory=dict)
    autopilot: Autopilot | None = None
    """None while the machine is down."""
    wake_ms: int | None = None
    dies_on: str | None = None
    """The kind of its own entry during whose broadcast it crashes."""
    is_gone: bool = False


class Simulation:
    """`relays=False` strips the moves of others from each message, to show that this can fail."""

    def __init__(self, seed: int, *, relays: bool = True, mayhem: bool = False) -> None:
        self.random = random = Random(seed)
        self.relays, self.now, self.sequence = relays, 0, count()
        self.queue: list[tuple[int, int, Callable[[], None]]] = []
        self.loss, self.delay_ms = (
            random.choice((0, 0.05, 0.2)),
            random.choice((5, 60, LONGEST_DELAY_MS)),
        )
        self.genre, self.size = random.choice(BOARDS)
        self.machines = self._machines(random.randint(2, 4), mayhem)
        self.breaks: list[tuple[range, set[str]]] = []
        """When, and who is cut off from the rest."""
        self.is_gathered = False
        self.faults: set[str] = set()

    def _machines(self, players: int, mayhem: bool) -> dict[str, Machine]:
        random, machines = self.random, dict[str, Machine]()
        settings = PeerSettings(
            genre=self.genre, level=Level.EASY, width=self.size.width, height=self.size.height,
            players=players, speed=SPEED, penalty_ms_per_point=1000, rising_penalties=False,
            mayhem=mayhem,
        )  # fmt: skip
        for _ in range(players):
            identity = PeerIdentity(f"{random.getrandbits(48):x}", 1, "")
            hello = HelloEntry(name=random.choice("abc"), settings=None if machines else settings)
            joins = random.choice(list(machines)) if machines else None
            machines[identity.id] = Machine(identity, hello, joins, random.randrange(10**9))
        return machines

    def run(self) -> str | None:
        """What went wrong, or None if all the survivors finished with one result."""
        for machine in self.machines.values():
            self._after(self.random.randrange(300), partial(self._boot, machine))
        while self.queue and self.now < GIVE_UP_MS:
            self.now, _, action = heappop(self.queue)
            action()
        survivors = [
            machine.autopilot.peer for machine in self.machines.values() if machine.autopilot
        ]
        outcomes = [(peer.ledger.current, peer) for peer in survivors]
        results = [
            round_ and (outcome := peer.outcome(round_)) and (round_.key, outcome.match.scores())
            for round_, peer in outcomes
        ]
        if not all(results):
            return "unfinished"
        return None if all(result == results[0] for result in results) else "disagreement"

    def _after(self, delay_ms: int, action: Callable[[], None]) -> None:
        heappush(self.queue, (self.now + delay_ms, next(self.sequence), action))

    def _plan_faults(self) -> None:
        """Once all have met, and before anyone has dealt. Until then a crash only stops a join."""
        random, ids, start = self.random, list(self.machines), self.now
        for _ in range(random.randrange(3)):
            start += random.randrange(2000)
            span = range(start, start + random.randrange(LONGEST_BREAK_MS))
            self.breaks.append((span, set(random.sample(ids, random.randrange(1, len(ids))))))
            start = span.stop + TIMEOUT_MS // 2
        for victim in random.sample(ids, random.randrange(len(ids))):
            self.machines[victim].dies_on = moment = random.choice(MOMENTS)
            if moment == "any time":
                self._after(
                    random.choice((0, random.randrange(6000))),
                    partial(self._crash, self.machines[victim]),
                )

    def _boot(self, machine: Machine) -> None:
        now = self.now + machine.skew_ms
        peer = Peer(machine.identity, lambda entries, at: machine.disk.append((entries, at)), now)
        for entries, at_ms in machine.disk:
            peer.restore(entries, at_ms)
        peer.addresses = machine.addresses
        peer.say_hello(machine.hello, now)
        machine.autopilot, machine.wake_ms = (
            Autopilot(peer, SKILLS[self.random.randint(3, 5)]),
            None,
        )
        self._beat(machine, machine.autopilot)

    def _crash(self, machine: Machine) -> None:
        if not machine.autopilot or machine.is_gone:
            return
        self.faults.add(f"crash at {machine.dies_on}")
        machine.addresses, machine.autopilot, machine.dies_on = (
            machine.autopilot.peer.addresses,
            None,
            None,
        )
        # A restart during a break would add up to a silence past the timeout.
        near = range(self.now - TIMEOUT_MS, self.now + TIMEOUT_MS)
        if self.random.random() < 0.4 and not any(
            span.start < near.stop and near.start < span.stop for span, _ in self.breaks
        ):
            self.faults.add("restart")
            self._after(self.random.randrange(LONGEST_BREAK_MS), partial(self._boot, machine))

    def _beat(self, machine: Machine, autopilot: Autopilot) -> None:
        if machine.autopilot is autopilot and not machine.is_gone:
            self._step(machine, is_beat=True)
            self._after(autopilot.peer.beat_ms, partial(self._beat, machine, autopilot))

    def _step(self, machine: Machine, is_beat: bool = False) -> None:
        if not machine.autopilot or machine.is_gone:
            return
        peer, now = machine.autopilot.peer, self.now + machine.skew_ms
        written = peer.ledger.length(peer.id)
        if self.is_gathered and (number := peer.must_deal(now)) is not None:
            peer.deal(number, puzzle_for(self.genre, self.size, self.random.randrange(8)), now)
        wake_ms = machine.autopilot.act(now)
        if wake_ms is not None and wake_ms != machine.wake_ms:
            machine.wake_ms = wake_ms
            self._after(wake_ms - now, partial(self._step, machine))
        peer.advance(now)
        own = peer.ledger.offsets[peer.id][written:]
        kinds = [peer.ledger.order[at].entry.kind for at in own]
        dies = machine.dies_on in kinds and (
            machine.dies_on != "move" or self.random.random() < 0.2
        )
        joining = [machine.joins] if machine.joins and not peer.ledger.founder else []
        for target in dict.fromkeys([*peer.addresses, *joining]) if kinds or is_beat else ():
            if not dies or self.random.random() < 0.5:
                self._send(peer.message_for(target, now), target, is_reply=False)
        if dies:
            self._crash(machine)
        machine.is_gone = peer.may_leave(now)

    def _send(self, message: Sync, target: str, is_reply: bool) -> None:
        if not self.relays:
            own = [
                record
                for record in message.entries
                if record.author == message.sender or record.entry.kind != "move"
            ]
            message = replace(message, entries=own)
        is_cut = any(
            self.now in span and (message.sender in cut) != (target in cut)
            for span, cut in self.breaks
        )
        for _ in range(
            0 if is_cut or self.random.random() < self.loss else self.random.choice((1, 1, 1, 2))
        ):
            self._after(
                self.random.randrange(self.delay_ms),
                partial(self._deliver, message, target, is_reply),
            )

    def _deliver(self, message: Sync, target: str, is_reply: bool) -> None:
        machine = self.machines[target]
        if not machine.autopilot or machine.is_gone:
            return
        peer, now = machine.autopilot.peer, self.now + machine.skew_ms
        try:
            peer.receive(message, message.sender, now)
        except RefusalError as error:
            self.faults.add(f"refused: {error.code}")
            return
        if not self.is_gathered and all(
            other.autopilot and len(other.autopilot.peer.addresses) == len(self.machines) - 1
            for other in self.machines.values()
        ):
            self.is_gathered = True
            self._plan_faults()
        if not is_reply:
            self._send(peer.message_for(message.sender, now), message.sender, is_reply=True)
        self._step(machine)
