"""Rules that add up what a set of islands still needs."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from gridwit.engine.cuts import cycles_through, smaller_side
from gridwit.engine.network import Network, Rule
from gridwit.genres.bridges.board import FEWEST, MOST, BridgesBoard

MOST_COUNTED = 14
"""More islands than this are not added up at a look."""


class Shortfall:
    """What is left to build: each island's need, and each pair's room."""

    def __init__(self, board: BridgesBoard, network: Network) -> None:
        self.board, self.masks = board, network.masks(board.no_pair)
        self.room = [MOST[mask] - FEWEST[mask] for mask in self.masks]
        self.need = list(board.clues)
        self.ways: dict[int, list[tuple[int, int]]] = defaultdict(list)
        """For each island, the pairs that have room, each with the island at its far end."""
        for pair, (one, other) in enumerate(board.ends):
            self.need[one] -= FEWEST[self.masks[pair]]
            self.need[other] -= FEWEST[self.masks[pair]]
            if self.room[pair]:
                self.ways[one].append((pair, other))
                self.ways[other].append((pair, one))

    def total(self, islands: Collection[int]) -> int:
        return sum(self.need[island] for island in islands)

    def leaving(self, islands: Collection[int], but: Collection[int]) -> list[int]:
        """The pairs with room from these islands, except to those. An inner one comes twice."""
        return [pair for island in islands for pair, far in self.ways[island] if far not in but]


class BoardRule(Rule):
    """Has one site, which watches every pair."""

    def __init__(self, name: str, board: BridgesBoard) -> None:
        super().__init__(name, board.no_pair, range(board.no_pair))
        self.board, self.wakes_itself = board, True


class Parity(BoardRule):
    """A bridge within a set of islands uses two ends, so the one way out takes any odd one.

    Notes the pair, and the islands.
    """

    def revise(self, site: int) -> int:  # type: ignore[override]
        left, graph, found = Shortfall(self.board, self.network), self.board.layout.graph, []
        for pair, cycles in cycles_through(graph, left.room).items():
            if (
                not cycles
                and len(islands := smaller_side(graph, left.room, [pair])) <= MOST_COUNTED
            ):
                is_odd = (left.total(islands) + FEWEST[left.masks[pair]]) % 2
                if left.masks[pair] & ~(keep := 0b010 if is_odd else 0b101):
                    found.append((len(islands), pair, keep, sorted(islands)))
        if found:
            _, pair, keep, members = min(found)
            for number in (pair, *members):
                self.network.note(number)
            self.network.narrow(pair, keep)
        return 0


class Counting(BoardRule):
    """Some islands need all that their neighbours can take, and all the room on their other ways.

    Such sets are found from a flow, in which each island sends its need and receives its need.
    Notes the number of senders, the senders, and the neighbours that receive.
    """

    def revise(self, site: int) -> int:  # type: ignore[override]
        left = Shortfall(self.board, self.network)
        for senders, takers in sorted(
            Flow(left).closed_sets(), key=lambda sets: sum(map(len, sets))
        ):
            full, idle = left.leaving(senders, takers), left.leaving(takers, senders)
            room = left.total(takers) + sum(left.room[pair] for pair in full)
            if senders and takers and left.total(senders) == room and (full or idle):
                for number in (len(senders), *senders, *takers):
                    self.network.note(number)
                for pair in full:
                    self.network.narrow(pair, 1 << MOST[left.masks[pair]])
                for pair in idle:
                    self.network.narrow(pair, 1 << FEWEST[left.masks[pair]])
                break
        return 0


class Flow:
    """A node is an island as a sender, `2 * island`, or as a receiver, `2 * island + 1`."""

    def __init__(self, left: Shortfall) -> None:
        self.left, self.sent = left, defaultdict[tuple[int, int], int](int)
        self.wanted = list(left.need)
        for island in list(left.ways):
            for _ in range(left.need[island]):
                self._send_one(2 * island)

    def _onward(self, node: int) -> Iterator[int]:
        """A sender can send more where there is room, and a receiver can turn a bridge away."""
        island, is_receiver = divmod(node, 2)
        for pair, far in self.left.ways[island]:
            if is_receiver and self.sent[far, island]:
                yield 2 * far
            elif not is_receiver and self.sent[island, far] < self.left.room[pair]:
                yield 2 * far + 1

    def _send_one(self, start: int) -> None:
        came_from, frontier = {start: start}, [start]
        for node in frontier:
            if node % 2 and self.wanted[node // 2] > 0:
                self.wanted[node // 2] -= 1
                return self._push_along(node, came_from)
            fresh = [onward for onward in self._onward(node) if onward not in came_from]
            came_from |= dict.fromkeys(fresh, node)
            frontier += fresh
        return None

    def _push_along(self, node: int, came_from: dict[int, int]) -> None:
        while (before := came_from[node]) != node:
            if node % 2:
                self.sent[before // 2, node // 2] += 1
            else:
                self.sent[node // 2, before // 2] -= 1
            node = before

    def closed_sets(self) -> Iterator[tuple[list[int], list[int]]]:
        """The senders and receivers of each small set that no change of the flow can leave."""
        onward = {
            node: list(self._onward(node))
            for n in list(self.left.ways)
            for node in (2 * n, 2 * n + 1)
        }
        for start in onward:
            nodes = [start]
            for node in nodes:
                nodes += [far for far in onward[node] if far not in nodes]
                if len(nodes) > MOST_COUNTED:
                    break
            else:
                alone = sorted(node for node in nodes if node ^ 1 not in nodes)
                yield [n // 2 for n in alone if not n % 2], [n // 2 for n in alone if n % 2]
