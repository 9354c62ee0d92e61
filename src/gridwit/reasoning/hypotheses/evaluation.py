"""Works out the whole tree from the player's entries, so that nothing outlives its reasons.

The tree is walked depth first on one trail: a node starts from all that its parent knows, and
every verdict on a child is told to the parent, until none is left to give. A broken node is walked
again, but always with a later `Purpose`, so the walks do not multiply with depth.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf
from time import thread_time

from gridwit.reasoning.hypotheses.entries import EntriesByNode
from gridwit.reasoning.hypotheses.nodes import Basis, Ending, Fact, Node, Status, Tree
from gridwit.reasoning.hypotheses.walk_state import Subtree, WalkState
from gridwit.reasoning.hypotheses.work import REALITY, Work

LONGEST_S = 5
"""Of processor time. Hypotheses that have not been reached by then wait."""


class Purpose(Enum):
    SHOW = auto()
    """Work out all that is shown, and find the move that made a node red."""
    DECIDE = auto()
    """Under a red node, where only verdicts are shown."""
    PROVE = auto()
    """Leave out the player's marks that the techniques cannot derive."""


@dataclass
class Attempt:
    """One node, worked out from the entries up to some time."""

    node: Node
    horizon: float
    purpose: Purpose
    below: Tree = field(default_factory=dict)
    is_broken: bool = False


class TreeEvaluation:
    def __init__(self, context: WalkState, work: Work) -> None:
        self.context, self.helper, self.board = context, context.helper, context.helper.board
        self.entries = EntriesByNode(work)
        self.subtrees: dict[Hashable, Subtree] = {}
        self.turns: dict[str, int] = {}
        """The order in which hypotheses first got a verdict."""
        self.deadline = thread_time() + LONGEST_S
        self.is_late = False

    def tree(self) -> Tree:
        reality, assumptions = Node(REALITY, REALITY), self.entries.assumptions
        attempt = self._attempt(reality, inf, Purpose.SHOW)
        if attempt.is_broken:
            attempt = self._last_sound(reality)
        self.context.subtrees = self.subtrees
        tree = {REALITY: attempt.node} | attempt.below
        for name, assumption in assumptions.items():
            if name not in tree or (tree[name].status is Status.OPEN and must_wait(tree, name)):
                tree[name] = self._left_out(name, tree[assumption.parent], tree)
        return {name: tree[name] for name in (REALITY, *assumptions)}

    def _attempt(self, seed: Node, horizon: float, purpose: Purpose) -> Attempt:
        with self.context.supposing():
            return self._entered(seed, horizon, purpose)

    def _entered(self, seed: Node, horizon: float, purpose: Purpose) -> Attempt:
        """Work a node out on top of what is known now, and stay there."""
        node = Node(seed.name, seed.parent, notes=seed.notes, inherited=len(self.helper.batches))
        attempt, network = Attempt(node, horizon, purpose), self.helper.network
        start = network.top
        if node.name != REALITY:
            self.context.tell([self.entries.assumed(node.name, Basis.ASSUMED)])
        children = self._adopt(attempt, node.name)
        attempt.is_broken, top = self._is_broken(node), network.top
        if children and not attempt.is_broken:
            self._settle_children(attempt, children)
            attempt.is_broken = network.top != top and self._is_broken(node)
        node.batches, node.position = tuple(self.helper.batches), self.helper.position()
        node.narrowed = network.goals_narrowed_since(start)
        return attempt

    def _is_broken(self, node: Node) -> bool:
        """The helper may be off, but a rule that is plainly broken is a contradiction too."""
        return self.helper.network.failed or (
            self.context.checks.may_break_a_rule
            and bool(self.helper.judge(self.helper.position(), node.notes).faults)
            and self.helper.is_refutable()
        )

    def _settle_children(self, attempt: Attempt, children: list[str]) -> None:
        """A verdict makes the open children stale, so those with subtrees wait until the last."""
        node, network = attempt.node, self.helper.network
        quick, slow, fresh = deque[str](), deque[str](), list[str]()

        def enqueue(names: list[str]) -> None:
            for name in sorted(names, key=lambda name: self.turns.get(name, inf)):
                is_slow = self.entries.children[name] and name not in self.turns
                (slow if is_slow else quick).append(name)

        enqueue(children)
        while (quick or slow) and not network.failed:
            name = (quick or slow).popleft()
            if thread_time() > self.deadline:
                self.is_late = True
                return
            attempt.below |= self._child(Node(name, node.name, notes=node.notes), attempt)
            if attempt.below[name].status is Status.OPEN:
                fresh.append(name)
                continue
            top = network.top
            enqueue(self._learn(attempt, attempt.below[name]))
            if network.top != top or attempt.below[name].status is Status.CONFIRMED:
                enqueue(fresh)
                fresh.clear()

    def _adopt(self, attempt: Attempt, name: str) -> list[str]:
        """Take a node's marks and notes into this attempt, and return its children."""
        entries, node = self.entries, attempt.node
        own = [fact for time, fact in entries.marks[name] if time <= attempt.horizon]
        node.own += own
        if notes := entries.notes[name]:
            node.notes = node.notes | notes
            self.context.note(notes)
        self.context.tell(
            self.context.derivable(own) if own and attempt.purpose is Purpose.PROVE else own
        )
        return [each for each in entries.children[name] if entries.opened[each] <= attempt.horizon]

    def _learn(self, attempt: Attempt, child: Node) -> list[str]:
        """Tell the parent a child's verdict, and return the grandchildren that it takes over."""
        fact = self.entries.assumed(child.name, Basis.VERDICT)
        self.turns.setdefault(child.name, len(self.turns))
        for name in self.entries.family_of(child.name)[1:]:
            attempt.below.pop(name, None)
        if child.status is Status.CONFIRMED:
            self.context.tell([fact])
            return self._adopt(attempt, child.name)
        if child.ending is Ending.CONTRADICTED:
            self.context.tell([fact._replace(mask=self.board.mask_of(fact.place, ~fact.mask))])
        return []

    def _child(self, seed: Node, above: Attempt) -> Tree:
        _, place, mask = self.entries.assumptions[seed.name]
        known = self.helper.values_at(place)
        if not known & mask or not known & ~mask:
            seed.ending = Ending.PROVED if known & mask else Ending.DENIED
            return {seed.name: seed}
        horizon = min(above.horizon, self.entries.latest[seed.name])
        turns = self._turns_below(seed.name)
        key = (self.context.digest, self.entries.digests[seed.name], horizon, above.purpose, turns)
        subtree = self.subtrees.get(key) or self.context.subtrees.get(key)
        subtree = subtree or Subtree(
            self._worked_out(seed, horizon, above.purpose), self._turns_below(seed.name)
        )
        for name in subtree.turns:  # A kept result must leave what working it out would.
            self.turns.setdefault(name, len(self.turns))
        if not self.is_late:
            self.subtrees[key] = subtree
        return subtree.nodes

    def _turns_below(self, name: str) -> tuple[str, ...]:
        below = self.turns.keys() & self.entries.family_of(name)[1:] if self.turns else ()
        return tuple(sorted(below, key=self.turns.__getitem__))

    def _worked_out(self, seed: Node, horizon: float, purpose: Purpose) -> Tree:
        attempt = self._attempt(seed, horizon, purpose)
        node = attempt.node
        if attempt.is_broken and node.own and purpose is not Purpose.PROVE:
            attempt = self._attempt(seed, horizon, Purpose.PROVE)
            if not attempt.is_broken and purpose is Purpose.SHOW:
                attempt = self._last_sound(seed)
            attempt.node.is_red = not attempt.is_broken
        elif not attempt.is_broken and self._is_won(node):
            node.ending = Ending.SOLVED
        if attempt.is_broken:
            attempt.node.ending = Ending.CONTRADICTED
        return {seed.name: attempt.node} | attempt.below

    def _is_won(self, node: Node) -> bool:
        may_be = self.context.checks.may_be_won(node.position, node.notes)
        return may_be and self.helper.judge(node.position, node.notes).is_won

    def _last_sound(self, seed: Node) -> Attempt:
        """A red node: all that held before the move that broke it, and then that move."""
        moments = [-1, *sorted(self.entries.times_in(seed.name))]

        def is_broken_at(moment: int) -> bool:
            return self._attempt(seed, moment, Purpose.DECIDE).is_broken

        # It is nearly always the latest move, so look there before halving.
        breaking = len(moments) - 1
        if breaking and is_broken_at(moments[breaking - 1]):
            breaking = bisect_left(moments, True, hi=breaking, key=is_broken_at)
        broken = self._attempt(seed, moments[breaking], Purpose.DECIDE)
        with self.context.supposing():
            sound = self._entered(seed, moments[max(0, breaking - 1)], Purpose.DECIDE)
            self._mark_red(sound, broken)
        return sound

    def _mark_red(self, sound: Attempt, broken: Attempt) -> None:
        node = sound.node
        known = {fact for batch in node.batches for fact in batch}
        node.culprits = tuple(
            fact for batch in broken.node.batches for fact in batch if fact not in known
        )
        node.is_red, node.inherited = True, len(self.helper.batches)
        if node.culprits and not self.context.tell(node.culprits):
            self.helper.network.clear_failure()
        node.batches, node.position = tuple(self.helper.batches), self.helper.position()
        sound.below |= {name: below for name, below in broken.below.items() if below.ending}
        merged = [
            name
            for name, below in sound.below.items()
            if below.status is Status.CONFIRMED and below.parent == node.name
        ]
        node.own = [fact for name in (node.name, *merged) for _, fact in self.entries.marks[name]]
        self._overlay(node, node.own)
        sound.is_broken = False

    def _left_out(self, name: str, parent: Node, tree: Tree) -> Node:
        """A node under a rejected or a red one."""
        if parent.status is Status.CONFIRMED:
            parent = tree[parent.parent]
        if parent.status is Status.REJECTED:
            return Node(name, parent.name, Ending.ORPHANED)
        node = Node(name, parent.name, batches=parent.batches, is_waiting=True)
        node.position = list(parent.position)
        node.own = [fact for _, fact in self.entries.marks[name]]
        node.notes = parent.notes | self.entries.notes[name]
        self._overlay(node, [self.entries.assumed(name, Basis.ASSUMED), *node.own])
        return node

    def _overlay(self, node: Node, facts: list[Fact]) -> None:
        """Show marks that the helper does not reason from. They win where it disagrees."""
        for place, mask, _, _ in facts:
            if place < len(node.position):
                agreed = node.position[place] & mask
                node.position[place] = agreed if agreed & self.board.legal(place) else mask


def must_wait(tree: Tree, name: str) -> bool:
    parent = tree[tree[name].parent]
    return parent.is_red or parent.is_waiting or parent.status is not Status.OPEN
