"""Works out the whole tree from the player's entries, so that nothing outlives its reasons.

The tree is walked depth first on one trail: a node starts from all that its parent knows, and
every verdict on a child is told to the parent, until none is left to give.
"""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from math import inf

from gridwit.model.judgement import Judgement
from gridwit.model.marks import Position
from gridwit.reasoning.desk.helper import Helper
from gridwit.reasoning.desk.nodes import Basis, Ending, Fact, Node, Status, Tree
from gridwit.reasoning.desk.work import REALITY, Assumption, Kind, Work, assumptions_in, family_of


@dataclass
class Attempt:
    """One node, worked out from the entries up to some time."""

    node: Node
    horizon: float
    is_strict: bool
    """Whether to leave out the player's marks that the techniques cannot derive."""
    below: Tree = field(default_factory=dict)
    is_broken: bool = False


class Settling:
    def __init__(self, helper: Helper, work: Work) -> None:
        self.helper, self.board = helper, helper.board
        self.assumptions = assumptions_in(work)
        self.parents = {assumption.parent for assumption in self.assumptions.values()}
        self.opened: dict[str, int] = {}
        self.marks: dict[str, list[tuple[int, Fact]]] = defaultdict(list)
        self.notes: dict[str, dict[str, int]] = defaultdict(dict)
        for (kind, node, subject), (time, value) in work.items():
            if isinstance(value, Assumption):
                self.opened[node] = time
            elif kind is Kind.MARK:
                self.marks[node].append((time, Fact(int(subject), value, Basis.OWN, node)))
            else:
                self.notes[node][str(subject)] = value

    def tree(self) -> Tree:
        reality = Node(REALITY, REALITY)
        with self.helper.supposing():
            attempt = self._attempt(reality, inf)
        if attempt.is_broken:
            attempt = self._last_sound(reality, inf)
        tree = {REALITY: attempt.node} | attempt.below
        for name, assumption in self.assumptions.items():
            if name not in tree or (
                tree[name].status is Status.OPEN and self._must_wait(tree, name)
            ):
                tree[name] = self._left_out(name, tree[assumption.parent], tree)
        return {name: tree[name] for name in (REALITY, *self.assumptions)}

    def _attempt(self, seed: Node, horizon: float, is_strict: bool = False) -> Attempt:
        """Work a node out on top of what the helper knows now, and leave the helper there."""
        node = Node(
            seed.name, seed.parent, notes=dict(seed.notes), inherited=len(self.helper.batches)
        )
        attempt = Attempt(node, horizon, is_strict)
        if node.name != REALITY:
            self.helper.tell([self._assumed(node.name, Basis.ASSUMED)])
        self._settle_children(attempt)
        node.batches, node.position = tuple(self.helper.batches), self.helper.position()
        attempt.is_broken = self.helper.network.failed
        if not attempt.is_broken:
            # The helper may be off, but a rule that is plainly broken is a contradiction too.
            node.judgement = self._judged(node)
            attempt.is_broken = bool(node.judgement.faults) and self.helper.is_refutable()
        return attempt

    def _settle_children(self, attempt: Attempt) -> None:
        """A verdict makes the open children stale, so those with subtrees wait until the last."""
        node, network = attempt.node, self.helper.network
        stale, fresh = self._adopt(attempt, node.name), list[str]()
        while stale and not network.failed:
            name = next(filter(self._is_quick, stale), stale[0])
            stale.remove(name)
            attempt.below |= self._child(Node(name, node.name, notes=node.notes), attempt.horizon)
            if attempt.below[name].status is Status.OPEN:
                fresh.append(name)
                continue
            top = network.top
            stale += self._learn(attempt, attempt.below[name])
            if network.top != top or attempt.below[name].status is Status.CONFIRMED:
                stale, fresh = stale + fresh, []

    def _is_quick(self, name: str) -> bool:
        """Whether a hypothesis can be worked out without going into descendants."""
        _, place, mask = self.assumptions[name]
        if name not in self.parents or not self.helper.values_at(place) & ~mask:
            return True
        with self.helper.supposing():
            return not self.helper.tell([self._assumed(name, Basis.ASSUMED)])

    def _adopt(self, attempt: Attempt, name: str) -> list[str]:
        """Take a node's marks and notes into this attempt, and return its children."""
        own = [fact for time, fact in self.marks[name] if time <= attempt.horizon]
        attempt.node.own += own
        attempt.node.notes |= self.notes[name]
        self.helper.tell(self.helper.derivable(own) if attempt.is_strict and own else own)
        return [
            child
            for child, assumption in self.assumptions.items()
            if assumption.parent == name and self.opened[child] <= attempt.horizon
        ]

    def _learn(self, attempt: Attempt, child: Node) -> list[str]:
        """Tell the parent a child's verdict, and return the grandchildren that it takes over."""
        fact = self._assumed(child.name, Basis.VERDICT)
        for name in family_of(child.name, self.assumptions)[1:]:
            attempt.below.pop(name, None)
        if child.status is Status.CONFIRMED:
            self.helper.tell([fact])
            return self._adopt(attempt, child.name)
        if child.ending is Ending.CONTRADICTED:
            self.helper.tell([fact._replace(mask=self.board.mask_of(fact.place, ~fact.mask))])
        return []

    def _child(self, seed: Node, horizon: float) -> Tree:
        _, place, mask = self.assumptions[seed.name]
        known = self.helper.values_at(place)
        if not known & mask or not known & ~mask:
            seed.ending = Ending.PROVED if known & mask else Ending.DENIED
            return {seed.name: seed}
        with self.helper.supposing():
            attempt = self._attempt(seed, horizon)
        if attempt.is_broken and attempt.node.own:
            with self.helper.supposing():
                attempt = self._attempt(seed, horizon, is_strict=True)
            if not attempt.is_broken:
                attempt = self._last_sound(seed, horizon)
        if attempt.is_broken:
            attempt.node.ending = Ending.CONTRADICTED
        elif attempt.node.judgement.is_won and not attempt.node.is_red:
            attempt.node.ending = Ending.SOLVED
        return {seed.name: attempt.node} | attempt.below

    def _last_sound(self, seed: Node, horizon: float) -> Attempt:
        """A red node: all that held before the move that broke it, and then that move."""
        family = family_of(seed.name, self.assumptions)
        times = {time for name in family for time, _ in self.marks[name]}
        times = {
            time for time in times | {self.opened[name] for name in family[1:]} if time <= horizon
        }
        moments = [-1, *sorted(times)]

        def attempt_at(moment: float) -> Attempt:
            with self.helper.supposing():
                return self._attempt(seed, moment)

        # It is nearly always the latest move, so look there before halving.
        breaking = len(moments) - 1
        if breaking and attempt_at(moments[breaking - 1]).is_broken:
            breaking = bisect_left(
                moments, True, hi=breaking, key=lambda at: attempt_at(at).is_broken
            )
        broken = attempt_at(moments[breaking])
        with self.helper.supposing():
            sound = self._attempt(seed, moments[max(0, breaking - 1)])
            self._redden(sound, broken)
        return sound

    def _redden(self, sound: Attempt, broken: Attempt) -> None:
        node = sound.node
        known = {fact for batch in node.batches for fact in batch}
        node.culprits = tuple(
            fact for batch in broken.node.batches for fact in batch if fact not in known
        )
        node.is_red, node.inherited = True, len(self.helper.batches)
        if node.culprits and not self.helper.tell(node.culprits):
            self.helper.network.forgive()
        node.batches, node.position = tuple(self.helper.batches), self.helper.position()
        sound.below |= {name: below for name, below in broken.below.items() if below.ending}
        merged = [
            name
            for name, below in sound.below.items()
            if below.status is Status.CONFIRMED and below.parent == node.name
        ]
        node.own = [fact for name in (node.name, *merged) for _, fact in self.marks[name]]
        self._overlay(node, node.own)
        sound.is_broken = False

    def _must_wait(self, tree: Tree, name: str) -> bool:
        parent = tree[tree[name].parent]
        return parent.is_red or parent.is_waiting or parent.status is Status.REJECTED

    def _left_out(self, name: str, parent: Node, tree: Tree) -> Node:
        """A node under a rejected or a red one."""
        if parent.status is Status.CONFIRMED:
            parent = tree[parent.parent]
        if parent.status is Status.REJECTED:
            return Node(name, parent.name, Ending.ORPHANED)
        node = Node(
            name,
            parent.name,
            batches=parent.batches,
            position=list(parent.position),
            is_waiting=True,
        )
        node.own = [fact for _, fact in self.marks[name]]
        node.notes = parent.notes | self.notes[name]
        self._overlay(node, [self._assumed(name, Basis.ASSUMED), *node.own])
        return node

    def _overlay(self, node: Node, facts: list[Fact]) -> None:
        """Show marks that the helper does not reason from. They win where it disagrees."""
        position: Position = node.position
        for place, mask, _, _ in facts:
            agreed = position[place] & mask
            position[place] = agreed if agreed & self.board.legal(place) else mask
        node.judgement = self._judged(node)

    def _assumed(self, name: str, basis: Basis) -> Fact:
        _, place, mask = self.assumptions[name]
        return Fact(place, mask, basis, name)

    def _judged(self, node: Node) -> Judgement:
        return self.helper.ladder.genre.judge(self.board, node.position, node.notes)
