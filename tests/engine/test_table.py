from itertools import product
from random import Random

import pytest

from gridwit.engine.history import History
from gridwit.engine.table import Shapes, Table
from helpers.modes import scaled
from helpers.networks import after, started, table

FULL = 0xFFFF


def random_cases():
    """Rows over three columns of up to 16 values, and domains for those columns."""
    random = Random(1)
    for _ in range(scaled(300)):
        rows = [tuple(random.choices(range(16), k=3)) for _ in range(random.randint(1, 31))]
        yield rows, [random.randint(1, FULL) for _ in range(3)]


def supported(rows, masks):
    live = [row for row in rows if all(m >> v & 1 for m, v in zip(masks, row, strict=True))]
    return [sum({1 << row[column] for row in live}) for column in range(3)] if live else None


def test_a_table_keeps_exactly_the_values_of_its_live_rows():
    for rows, masks in random_cases():
        network = started([FULL] * 3, table("t", rows, (0, 1, 2)))
        assert after(network, dict(enumerate(masks))) == supported(rows, masks)


def test_premises_are_known_and_enough_and_none_is_spare():
    for rows, masks in random_cases():
        network = started([FULL] * 3, rule := table("t", rows, (0, 1, 2)))
        network.undo(0)
        outcome = after(network, dict(enumerate(masks)))
        with History(network, 0) as history:
            changes = history.visit(history.count - 1).changes
            premises = dict(rule.premises(0, changes))

        def follows(premises, rows=rows, changes=changes):
            left = supported(rows, [FULL & ~premises.get(column, 0) for column in range(3)])
            return not left or (changes and not any(left[v] & ~now for v, _, now in changes))

        assert bool(changes) == bool(outcome)
        assert not any(masks[variable] & values for variable, values in premises.items())
        assert follows(premises)
        for variable, values in premises.items():
            assert not follows(premises | {variable: values & (values - 1)})


def test_a_site_is_idle_until_its_selector_picks_a_shape():
    shapes = Shapes(2, [[(0, 0)], [(0, 1), (1, 0)], [(1, 1)]])
    network = started([0b11, 0b11, 0b111], Table("sum", shapes, [0, 1, 2], True))
    assert after(network, {0: 0b10, 2: 0b110}) == [0b10, 0b11, 0b110]
    assert after(network, {2: 0b010}) == [0b10, 0b01, 0b010]


def test_a_table_with_more_rows_than_a_mask_holds_is_refused():
    with pytest.raises(ValueError, match="too many rows"):
        Shapes(5, [list(product((0, 1), repeat=5))])
