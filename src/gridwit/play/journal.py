"""The player's entries, with the history that undoes and redoes them."""

from collections.abc import Iterator
from typing import TypeAlias

from gridwit.play.events import Changes
from gridwit.reasoning.desk.work import Entry, Key

Restoration: TypeAlias = dict[Key, Entry | None]
"""What to put back to reverse a move."""


class Journal:
    def __init__(self) -> None:
        self.work: dict[Key, Entry] = {}
        self.past: list[Restoration] = []
        self.future: list[Restoration] = []
        self.time = 0

    def play(self, changes: Changes, *, amends: bool = False) -> None:
        """A move that `amends` joins the one before it."""
        earlier = self.past.pop() if amends and self.past and not self.future else {}
        self.time += 1
        entries = {
            key: None if value is None else Entry(self.time, value)
            for key, value in changes.items()
        }
        self.past.append(swap_in(self.work, entries) | earlier)
        self.future.clear()

    def undo(self) -> None:
        self.future.append(swap_in(self.work, self.past.pop()))

    def redo(self) -> None:
        self.past.append(swap_in(self.work, self.future.pop()))

    def earlier_works(self) -> Iterator[dict[Key, Entry]]:
        """The entries before each move, latest first. Each is valid until the next is asked for."""
        work = dict(self.work)
        for restoration in reversed(self.past):
            swap_in(work, restoration)
            yield work


def swap_in(work: dict[Key, Entry], entries: Restoration) -> Restoration:
    replaced = {key: work.pop(key, None) for key in entries}
    work.update((key, entry) for key, entry in entries.items() if entry)
    return replaced
