"""The player's entries, sorted by the node that they were made in."""

from collections import defaultdict

from gridwit.reasoning.hypotheses.nodes import Basis, Fact
from gridwit.reasoning.hypotheses.work import REALITY, Assumption, EntryKind, Work, assumptions_in


class EntriesByNode:
    def __init__(self, work: Work) -> None:
        self.assumptions = assumptions_in(work)
        self.opened: dict[str, int] = {REALITY: -1}
        self.marks: dict[str, list[tuple[int, Fact]]] = defaultdict(list)
        self.notes: dict[str, dict[str, int]] = defaultdict(dict)
        self.children: dict[str, list[str]] = defaultdict(list)
        for (kind, node, subject), (time, value) in work.items():
            if isinstance(value, Assumption):
                self.opened[node] = time
            elif kind is EntryKind.MARK:
                self.marks[node].append((time, Fact(int(subject), value, Basis.OWN, node)))
            else:
                self.notes[node][str(subject)] = value
        for name, assumption in self.assumptions.items():
            self.children[assumption.parent].append(name)
        self.digests: dict[str, int] = {}
        """Of all that was entered in a hypothesis and below it."""
        self.latest: dict[str, int] = {}
        """When the last mark or hypothesis among those was entered."""
        for name in reversed(self.assumptions):
            marks, below = self.marks[name], self.children[name]
            own = (name, self.assumptions[name], self.opened[name], *marks)
            digests = map(self.digests.__getitem__, below)
            self.digests[name] = hash((own, *self.notes[name].items(), *digests))
            times = (*(time for time, _ in marks), *map(self.latest.__getitem__, below))
            self.latest[name] = max((self.opened[name], *times))

    def family_of(self, name: str) -> list[str]:
        """A node and all its descendants, parents first."""
        family = [name]
        for member in family:
            family += self.children[member]
        return family

    def times_in(self, name: str) -> set[int]:
        """When each mark or hypothesis was entered in a node or below it."""
        family = self.family_of(name)
        marked = {time for member in family for time, _ in self.marks[member]}
        return marked | {self.opened[member] for member in family[1:]}

    def assumed(self, name: str, basis: Basis) -> Fact:
        _, place, mask = self.assumptions[name]
        return Fact(place, mask, basis, name)
