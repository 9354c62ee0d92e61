"""The players' entries, with the history that lets each undo and redo their own."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from gridwit.play.events import Changes
from gridwit.reasoning.hypotheses.work import Assumption, EntryKey, EntryKind, Work, WorkEntry

HOST = 0
"""The seat of whoever began the game. In solo play it is the only one."""

Entries: TypeAlias = dict[EntryKey, WorkEntry | None]


class JournalMove(NamedTuple):
    """A move, an undo or a redo, with what it takes to reverse it."""

    seat: int
    before: Entries
    after: Entries
    homes: Entries
    """The hypotheses that the entries of `before` stood in. A name can be used again."""


class Reversal(NamedTuple):
    """What an undo or a redo came to."""

    changed: frozenset[EntryKey] = frozenset()
    spared: frozenset[EntryKey] = frozenset()
    """Left alone, as a partner has changed them since, or built on them."""


class Journal:
    def __init__(self) -> None:
        self.work: dict[EntryKey, WorkEntry] = {}
        self.past: list[JournalMove] = []
        self.future: list[JournalMove] = []
        self.authors: list[int] = []
        """The seat that made each move."""
        self.last_reversal = Reversal()
        self._seats: set[int] = set()

    @property
    def time(self) -> int:
        return len(self.authors)

    def author_of(self, key: EntryKey) -> int:
        return self.authors[self.work[key].time - 1]

    def can_undo(self, seat: int) -> bool:
        return latest(self.past, seat) is not None

    def can_redo(self, seat: int) -> bool:
        return latest(self.future, seat) is not None

    def amendable(self, seat: int) -> JournalMove | None:
        """A seat's last move, while all of it stands."""
        index = latest(self.past, seat)
        if index is None or self.can_redo(seat):
            return None
        move = self.past[index]
        return move if all(self.work.get(key) == move.after[key] for key in move.after) else None

    def play(self, changes: Changes, seat: int = HOST, *, amends: bool = False) -> None:
        """A move that `amends` joins that seat's move before it."""
        earlier = take(self.past, seat) if amends and self.amendable(seat) else None
        self.authors.append(seat)
        self._seats.add(seat)
        entries = {
            key: None if value is None else WorkEntry(self.time, value)
            for key, value in changes.items()
        }
        move = self._enter(entries, seat)
        if earlier:
            before, homes = move.before | earlier.before, move.homes | earlier.homes
            move = JournalMove(seat, before, earlier.after | move.after, homes)
        self.past.append(move)
        self.future = [undone for undone in self.future if undone.seat != seat]

    def undo(self, seat: int = HOST) -> None:
        self._reverse(take(self.past, seat), self.future)

    def redo(self, seat: int = HOST) -> None:
        self._reverse(take(self.future, seat), self.past)

    def earlier_works(self) -> Iterator[dict[EntryKey, WorkEntry]]:
        """In solo play, the entries before each move, latest first.

        Each is valid until the next is asked for.
        """
        work = dict(self.work)
        for move in reversed(self.past):
            swap_in(work, move.before)
            yield work

    def _reverse(self, move: JournalMove, pile: list[JournalMove]) -> None:
        entries = reversible(move, self.work) if len(self._seats) > 1 else move.before
        self.last_reversal = Reversal(frozenset(entries), frozenset(move.before.keys() - entries))
        if entries or not move.before:
            pile.append(self._enter(entries, move.seat))

    def _enter(self, entries: Entries, seat: int) -> JournalMove:
        homes = [home_of(key, self.work[key]) for key in entries if key in self.work]
        stood_in = {home: self.work.get(home) for home in homes}
        return JournalMove(seat, swap_in(self.work, entries), entries, stood_in)


def reversible(move: JournalMove, work: Work) -> Entries:
    """As much of the way back from a move as harms nothing that others have done since.

    That is each entry which is still as the move left it, except that a hypothesis does not go
    while anything stands in it, and nothing returns to a hypothesis that has gone.
    """
    entries = {key: old for key, old in move.before.items() if work.get(key) == move.after[key]}
    while True:
        after = dict(work)
        swap_in(after, entries)
        inhabited = {home_of(key, entry) for key, entry in after.items()}
        sound: Entries = {}
        for key, entry in entries.items():
            if entry is None:
                is_sound = key not in inhabited
            else:
                home = home_of(key, entry)
                is_sound = after.get(home) == move.homes[home]
            if is_sound:
                sound[key] = entry
        if len(sound) == len(entries):
            return sound
        entries = sound


def home_of(key: EntryKey, entry: WorkEntry) -> EntryKey:
    """The key of the hypothesis that an entry stands in. Reality's never has an entry."""
    node = entry.value.parent if isinstance(entry.value, Assumption) else key.node
    return EntryKey(EntryKind.HYPOTHESIS, node)


def latest(moves: list[JournalMove], seat: int) -> int | None:
    return next((at for at in reversed(range(len(moves))) if moves[at].seat == seat), None)


def take(moves: list[JournalMove], seat: int) -> JournalMove:
    index = latest(moves, seat)
    if index is None:
        raise IndexError(f"Seat {seat} has no such move.")
    return moves.pop(index)


def swap_in(work: dict[EntryKey, WorkEntry], entries: Entries) -> Entries:
    replaced = {key: work.pop(key, None) for key in entries}
    work.update((key, entry) for key, entry in entries.items() if entry)
    return replaced
