# cython: infer_types=True
"""The heart of the engine: domains, the trail that undoes them, and the queue of rules."""

from array import array
from collections.abc import Container, Sequence
from typing import Final, final

from gridwit.engine.formula import Formula
from gridwit.engine.memory import Memory, block_of
from gridwit.engine.native import ALL_64, Ints, Word, highest_bit, items_of, lowest_bit, word_bit

# The trail is a list of pairs. A pair is (slot, the value that it held), or one of two markers:
# (CAUSE - rank, site) opens a deduction, and (NOTE, number) adds a detail to it.
NOTE: Final = -1
CAUSE: Final = -2
ASSUMED: Final = 63  # The rank of a narrowing that no rule made. Rules have lower ranks.

NOBODY: Final = -1
NOT_QUEUED: Final = -2
UNLIMITED: Final = 0x7FFFFFFF
FIRST_TRAIL_PER_SLOT: Final = 6


class Rule(Memory):
    """One kind of constraint, at many sites. A site wakes when a variable in its scope narrows.

    `scopes` holds `arity` variables for each site, padded with `NOBODY`. One call of `revise` is
    one deduction. A rule with no name is bookkeeping for the rules that list it in `needs`.
    """

    name: str
    arity: int
    site_count: int
    scopes: Ints
    needs: list["Rule"]
    first_memo: Sequence[int]  # The starting values of the slots that `remember` may write.
    wakes_itself: bool  # Whether a site's own narrowing can give it more to do.
    watched: tuple[int, int]  # The part of each scope whose narrowing wakes the site.
    is_led: bool  # Whether it watches nothing, and is woken only by the last rule that it needs.
    network: "Network"
    domain: Ints
    rank: int
    first_task: int
    memo: int  # Where this rule's slots start in `domain`.

    def __init__(self, name: str, arity: int, scopes: Sequence[int]) -> None:
        super().__init__()
        self.name = name
        self.arity = arity
        self.site_count = len(scopes) // arity if arity else 0
        self.scopes = self.ints(scopes)
        self.needs = []
        self.first_memo, self.watched = (), (0, arity)
        self.wakes_itself, self.is_led, self.rank = False, False, ASSUMED

    def revise(self, site: int) -> None:
        raise NotImplementedError

    def scope(self, site: int) -> list[int]:
        return [self.scopes[site * self.arity + index] for index in range(self.arity)]

    def clauses(self, formula: Formula) -> None:
        """State this rule as clauses. Rules that only shorten reasoning add nothing."""

    def cuts(self, formula: Formula, values: list[int]) -> None:
        """If these values break this rule, add clauses that rule out that kind of breach."""


@final
class Network(Memory):
    """Variables, each a bit mask of its possible values, and rules in order of cost.

    The first `len(choices)` variables are the goals, and `choices` holds the values that may be
    assumed at each. The rest are clues and helper facts.
    """

    rules: list[Rule]
    variable_count: int
    goal_count: int
    choices: Ints
    full: Ints
    domain: Ints  # The variables, then the rules' memos, so that one trail undoes both.
    failed: bool
    work: Word  # Counts revisions. Budgets use it, as a clock would differ between machines.
    progress: int  # Counts narrowings of goals since it was last reset.
    enabled: Word
    fired: Word  # The ranks that have made a deduction since this was last reset.

    trail_block: "array[int]"
    trail: Ints
    capacity: int
    top: int
    cause_rank: int
    cause_site: int
    cause_is_open: bool

    # A task is one site of one rule. Each rank has a queue of tasks, linked through `behind`.
    watch_start: Ints
    watchers: Ints  # task * 64 + rank
    head: Ints
    tail: Ints
    behind: Ints
    waiting: Word

    # As they were before the last revision that `deduce` made.
    earlier_top: int
    earlier_tail: Ints

    def __init__(self, domains: Sequence[int], choices: Sequence[int], rules: list[Rule]) -> None:
        super().__init__()
        if len(rules) >= ASSUMED:
            raise ValueError("a network has too many rules")
        self.rules = rules
        self.variable_count = len(domains)
        self.goal_count = len(choices)
        self.choices = self.ints(choices)
        slots = block_of(domains)
        self.full = self.ints(slots)
        task_count = 0
        rule: Rule
        for rank, rule in enumerate(rules):
            rule.network, rule.rank = self, rank
            rule.first_task, rule.memo = task_count, len(slots)
            task_count += rule.site_count
            slots.extend(rule.first_memo)
        self.domain = self.ints(slots)
        for rule in rules:
            rule.domain = self.domain
        self.head = self.filled(ASSUMED, NOBODY)
        self.tail = self.filled(ASSUMED, NOBODY)
        self.behind = self.filled(task_count, NOT_QUEUED)
        self.earlier_top, self.earlier_tail = 0, self.filled(ASSUMED, NOBODY)
        self._index_watchers()
        self.capacity, self.top = FIRST_TRAIL_PER_SLOT * (len(slots) + 1), 0
        self.trail_block = array("i", (0,)) * self.capacity
        self.trail = items_of(self.trail_block)
        self.failed = self.cause_is_open = False
        self.work = self.enabled = self.fired = self.waiting = 0
        self.progress = self.cause_rank = self.cause_site = 0

    def _index_watchers(self) -> None:
        self.watch_start = self.filled(self.variable_count + 1, 0)
        for rule in self.rules:
            self._go_through_watchers(rule, True)
        for variable in range(self.variable_count):
            self.watch_start[variable + 1] += self.watch_start[variable]
        self.watchers = self.filled(self.watch_start[self.variable_count], 0)
        for rule in self.rules:
            self._go_through_watchers(rule, False)

    def _go_through_watchers(self, rule: Rule, is_counting: bool) -> None:
        """First to count them, and then to list them, each variable's from its end."""
        first: int = rule.watched[0]
        last: int = first if rule.is_led else rule.watched[1]
        ends, scopes, arity = self.watch_start, rule.scopes, rule.arity
        for site in range(rule.site_count - 1, -1, -1):
            for at in range(site * arity + first, site * arity + last):
                if scopes[at] == NOBODY:
                    continue
                ends[scopes[at]] += 1 if is_counting else -1
                if not is_counting:
                    self.watchers[ends[scopes[at]]] = (rule.first_task + site) * 64 + rule.rank

    def release(self) -> None:
        """Its last use. It and its rules hold each other, so otherwise they await a collection."""
        for rule in self.rules:
            delattr(rule, "network")
        self.rules = []

    # Choosing rules

    def ranks_of(self, names: Container[str]) -> Word:
        """The mask of the rules with these names, and of the bookkeeping that they need."""
        ranks: Word = 0
        rule: Rule
        needed: Rule
        for rule in self.rules:
            if rule.name in names:
                ranks |= word_bit(rule.rank)
                for needed in rule.needs:
                    ranks |= word_bit(needed.rank)
        return ranks

    def enable(self, ranks: Word) -> None:
        """Run exactly these rules from now on. Those that were off look at every site."""
        rule: Rule
        fresh = ranks & (ALL_64 ^ self.enabled)
        self.enabled = ranks
        for rule in self.rules:
            if fresh & word_bit(rule.rank):
                self._enqueue_sites(rule.needs[-1] if rule.is_led else rule)

    def switch_to(self, ranks: Word) -> None:
        """As `enable`, but no rule looks at anything again. For switching rules off, and back."""
        self.enabled = ranks

    def _enqueue_sites(self, rule: Rule) -> None:
        for task in range(rule.first_task, rule.first_task + rule.site_count):
            self._enqueue(task, rule.rank)

    def restart(self, ranks: Word) -> None:
        """Forget everything, givens included, and enable these rules."""
        self.undo(0)
        self.enabled = 0
        self.enable(ranks)

    # Narrowing

    def assume(self, variable: int, keep: int, tag: int) -> bool:
        """Narrow a variable on the caller's authority. `tag` tells the caller's reasons apart."""
        self.cause_rank, self.cause_site, self.cause_is_open = ASSUMED, tag, False
        return self.narrow(variable, keep)

    def assume_each(self, first: int, masks: list[int], tag: int) -> None:
        """For the variables from `first` on."""
        for index in range(len(masks)):
            self.assume(first + index, masks[index], tag)

    def narrow(self, variable: int, keep: int) -> bool:
        """Keep only these values, as part of the current deduction. Says if anything changed."""
        before = self.domain[variable]
        after = before & keep
        if after == before or self.failed:
            return False
        self._open_cause()
        self._push(variable, before)
        self.domain[variable] = after
        if after == 0:
            self.failed = True
            return True
        if variable < self.goal_count:
            self.progress += 1
        watchers, enabled = self.watchers, self.enabled
        for index in range(self.watch_start[variable], self.watch_start[variable + 1]):
            watcher = watchers[index]
            if enabled & word_bit(watcher & 63):
                self._enqueue(watcher >> 6, watcher & 63)
        return True

    def fail(self) -> None:
        """The current deduction is that the position is impossible."""
        self._open_cause()
        self.failed = True

    def note(self, number: int) -> None:
        """Add a detail to the current deduction, which must go on to narrow or to fail."""
        self._open_cause()
        self._push(NOTE, number)

    def remember(self, slot: int, value: int) -> None:
        """Write one of a rule's memo slots, so that `undo` restores it."""
        self._push(slot, self.domain[slot])
        self.domain[slot] = value

    def _open_cause(self) -> None:
        if not self.cause_is_open:
            self.cause_is_open = True
            self.fired |= word_bit(self.cause_rank)
            self._push(CAUSE - self.cause_rank, self.cause_site)

    def _push(self, slot: int, value: int) -> None:
        if self.top == self.capacity:
            self.grow_trail()
        self.trail[self.top] = slot
        self.trail[self.top + 1] = value
        self.top += 2

    def grow_trail(self) -> None:
        self.trail_block = self.trail_block * 2
        self.trail = items_of(self.trail_block)
        self.capacity *= 2

    def undo(self, top: int) -> None:
        """Return to an earlier `top`, at which no enabled rule had anything left to do."""
        self._unwind(top)
        while self.waiting:
            self.behind[self._dequeue(lowest_bit(self.waiting))] = NOT_QUEUED

    def _unwind(self, top: int) -> None:
        for index in range(self.top - 2, top - 2, -2):
            if self.trail[index] >= 0:
                self.domain[self.trail[index]] = self.trail[index + 1]
        self.top = top
        self.failed = False

    def clear_failure(self) -> None:
        """Take back only the last deduction, so that the others that wait can be made."""
        slot = NOTE
        while slot > CAUSE:
            self.top -= 2
            slot = self.trail[self.top]
            if slot >= 0:
                self.domain[slot] = self.trail[self.top + 1]
        self.failed = False

    # Propagating

    def runs(self, rule: Rule) -> bool:
        """Not if it is off, or was left out of this network."""
        return self.enabled & word_bit(rule.rank) != 0

    def wake(self, rule: Rule, site: int) -> None:
        if self.runs(rule):
            self._enqueue(rule.first_task + site, rule.rank)

    def _enqueue(self, task: int, rank: int) -> None:
        if self.behind[task] != NOT_QUEUED:
            return
        self.behind[task] = NOBODY
        if self.head[rank] == NOBODY:
            self.head[rank] = task
            self.waiting |= word_bit(rank)
        else:
            self.behind[self.tail[rank]] = task
        self.tail[rank] = task

    def _dequeue(self, rank: int) -> int:
        task = self.head[rank]
        self.head[rank] = self.behind[task]
        if self.head[rank] == NOBODY:
            self.waiting ^= word_bit(rank)
        return task

    def propagate(self) -> bool:
        """Revise, cheapest first, until nothing is left to do. False means a contradiction."""
        return self.propagate_until(UNLIMITED)

    def propagate_until(self, progress: int) -> bool:
        """Like `propagate`, but stop once `self.progress` has reached this count."""
        while self.waiting & self.enabled and not self.failed and self.progress < progress:
            self._revise_while_cheapest(
                self.rules[lowest_bit(self.waiting & self.enabled)], progress
            )
        return not self.failed

    def propagate_until_settled(self) -> None:
        """Like `propagate`, but the dearest rules do not go on to look over a finished board."""
        first_open = 0
        while first_open < self.goal_count and self.waiting & self.enabled and not self.failed:
            if self.is_open(first_open):
                self.progress = 0
                self.propagate_until(1)
            else:
                first_open += 1

    def _revise_while_cheapest(self, rule: Rule, progress: int) -> None:
        rank = self.cause_rank = rule.rank
        up_to_rank = self.enabled & (word_bit(rank + 1) - 1)
        while self.waiting & up_to_rank == word_bit(rank):
            task = self._dequeue(rank)
            self.cause_site, self.cause_is_open = task - rule.first_task, False
            self.work += 1
            if rule.wakes_itself:
                self.behind[task] = NOT_QUEUED
                rule.revise(self.cause_site)
            else:
                rule.revise(self.cause_site)
                self.behind[task] = NOT_QUEUED
            if self.failed or self.progress >= progress:
                return

    # Propagating a deduction at a time

    def deduce(self) -> list[tuple[int, int, int]]:
        """Revise, cheapest first, until goals narrow, and give each as (goal, before, after).

        Gives nothing if no rule has anything left to do, or on a contradiction.
        """
        rule: Rule
        self.progress = 0
        while self.waiting & self.enabled and not self.failed and not self.progress:
            rank = self.cause_rank = lowest_bit(self.waiting & self.enabled)
            rule, task = self.rules[rank], self._dequeue(rank)
            self.earlier_top = self.top
            for other in range(len(self.rules)):
                is_empty = self.head[other] == NOBODY
                self.earlier_tail[other] = NOBODY if is_empty else self.tail[other]
            self.cause_site, self.cause_is_open = task - rule.first_task, False
            self.behind[task] = NOT_QUEUED
            rule.revise(self.cause_site)
        if self.failed or not self.progress:
            return []
        before: dict[int, int] = {}
        for at in range(self.earlier_top, self.top, 2):
            if 0 <= self.trail[at] < self.goal_count:
                before.setdefault(self.trail[at], self.trail[at + 1])
        return [(goal, mask, self.domain[goal]) for goal, mask in before.items()]

    def retract(self) -> None:
        """Take back what `deduce` last gave, and the tasks it woke, which could give it again."""
        self._unwind(self.earlier_top)
        for rank in range(len(self.rules)):
            last = self.earlier_tail[rank]
            if last == NOBODY:
                task, self.head[rank] = self.head[rank], NOBODY
                self.waiting &= ALL_64 ^ word_bit(rank)
            else:
                task, self.behind[last], self.tail[rank] = self.behind[last], NOBODY, last
            while task != NOBODY:
                following = self.behind[task]
                self.behind[task] = NOT_QUEUED
                task = following

    # Looking

    def at(self, variable: int) -> int:
        return self.domain[variable]

    def first_domain(self, variable: int) -> int:
        return self.full[variable]

    def masks(self, count: int) -> list[int]:
        """The domains of the first `count` variables."""
        return [self.domain[variable] for variable in range(count)]

    def solution(self) -> list[int]:
        """Once it is settled, the value of each goal."""
        return [highest_bit(self.domain[goal]) for goal in range(self.goal_count)]

    def goals_narrowed_since(self, top: int) -> list[int]:
        return [
            self.trail[at]
            for at in range(top, self.top, 2)
            if 0 <= self.trail[at] < self.goal_count
        ]

    def deductions_by_rank(self, goal_count: int) -> list[int]:
        """How many each rank made, up to the last that narrowed one of the first variables."""
        end = self.top
        while end and not 0 <= self.trail[end - 2] < goal_count:
            end -= 2
        block = array("i", (0,)) * (ASSUMED + 1)
        counts = items_of(block)
        for at in range(0, end, 2):
            if self.trail[at] <= CAUSE:
                counts[CAUSE - self.trail[at]] += 1
        return list(block[: len(self.rules)])

    def is_open(self, variable: int) -> bool:
        return self.domain[variable] & (self.domain[variable] - 1) != 0

    def open_count(self) -> int:
        count = 0
        for variable in range(self.goal_count):
            count += self.is_open(variable)
        return count

    def is_settled(self) -> bool:
        """Whether every goal has one value left."""
        for variable in range(self.goal_count):
            if self.is_open(variable):
                return False
        return not self.failed
