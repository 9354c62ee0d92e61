"""What is still open in a network, as clauses for a SAT solver."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

Rows = tuple[Sequence[int], ...]


class Formula:
    """Each value that a goal can still take is a literal; decided goals need none."""

    def __init__(self, domains: Sequence[int], goal_count: int) -> None:
        self.domains = domains
        self.clauses: list[list[int]] = []
        self.flag_count = 0
        self.literals: dict[int, dict[int, int]] = {}
        for variable in range(goal_count):
            values = values_of(domains[variable])
            if len(values) == 2:
                flag = self.new_flag()
                self.literals[variable] = {values[0]: -flag, values[1]: flag}
            elif len(values) > 2:
                flags = [self.new_flag() for _ in values]
                self.literals[variable] = dict(zip(values, flags, strict=True))
                self.clauses += [flags, *([-one, -other] for one, other in combinations(flags, 2))]

    def new_flag(self) -> int:
        self.flag_count += 1
        return self.flag_count

    def add(self, options: Iterable[tuple[int, int]], flags: Sequence[int] = ()) -> None:
        """One of these flags is true, or one (variable, mask) has its value within the mask."""
        clause = list(flags)
        for variable, mask in options:
            domain = self.domains[variable]
            inside, outside = values_of(domain & mask), values_of(domain & ~mask)
            if not outside:
                return
            if len(inside) > len(outside) == 1:
                clause.append(-self.literals[variable][outside[0]])
            else:
                clause += [self.literals[variable][value] for value in inside]
        self.clauses.append(clause)

    def add_table(self, scope: Sequence[int], rows: Rows) -> None:
        domains = tuple(self.domains[variable] for variable in scope)
        for box in empty_boxes(domains, rows):
            self.add((scope[column], ~mask) for column, mask in box)

    def take_clauses(self) -> list[list[int]]:
        clauses, self.clauses = self.clauses, []
        return clauses

    def values_in(self, model: Sequence[int], goal_count: int) -> list[int]:
        """Each goal's value in a SAT model. A flag that no clause mentions may be missing."""
        values = [domain.bit_length() - 1 for domain in self.domains[:goal_count]]
        true = {literal for literal in model if literal > 0}
        for variable, literals in self.literals.items():
            for value, literal in literals.items():
                if (abs(literal) in true) == (literal > 0):
                    values[variable] = value
        return values


@lru_cache(maxsize=4096)
def values_of(mask: int) -> tuple[int, ...]:
    return tuple(value for value in range(mask.bit_length()) if mask >> value & 1)


@lru_cache(maxsize=4096)
def empty_boxes(domains: tuple[int, ...], rows: Rows) -> list[list[tuple[int, int]]]:
    """The largest boxes of values that hold no row, each as the (column, mask) that bound it.

    Forbidding them all gives a table's prime implicates, with which unit propagation deduces
    everything that the table itself would.
    """
    boxes = {domains}
    for row in rows:
        kept = {box for box in boxes if not all(m >> v & 1 for m, v in zip(box, row, strict=True))}
        split = {
            (*box[:column], box[column] ^ 1 << value, *box[column + 1 :])
            for box in boxes - kept
            for column, value in enumerate(row)
            if box[column] != 1 << value
        }
        rivals = kept | split
        boxes = kept | {box for box in split if not any(lies_in(box, rival) for rival in rivals)}
    return [
        [(column, mask) for column, mask in enumerate(box) if mask != domains[column]]
        for box in sorted(boxes)
    ]


def lies_in(box: tuple[int, ...], other: tuple[int, ...]) -> bool:
    return box != other and not any(one & ~two for one, two in zip(box, other, strict=True))
