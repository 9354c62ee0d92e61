import json
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from gridwit.model.differences import Differ
from helpers.differences import with_difference

ITEMS = st.none() | st.integers(0, 2) | st.lists(st.integers(0, 1), max_size=1)
FIELDS = ITEMS | st.lists(ITEMS, min_size=3) | st.dictionaries(st.integers(0, 7), ITEMS, min_size=3)
VIEWS = st.dictionaries(st.sampled_from("ab"), FIELDS)


def sent(value):
    return json.loads(json.dumps(value))


@given(st.lists(VIEWS, min_size=2, max_size=4))
def test_a_difference_turns_one_view_into_the_next(views):
    differ = Differ()
    for before, after in [*pairwise(views)] * 2:
        assert with_difference(sent(before), sent(differ.difference(before, after))) == sent(after)


def test_only_the_items_that_changed_are_sent():
    before = {"position": [1] * 81, "open": dict.fromkeys(range(9), 3), "now": 1, "gone": 0}
    after = {"position": [1] * 80 + [2, 4], "open": dict.fromkeys(range(8), 3) | {0: 2}, "now": 1}
    assert Differ().difference(before, after) == {
        "replaced": {},
        "patched": {"position": {80: 2, 81: 4}, "open": {0: 2, 8: None}},
        "removed": ["gone"],
    }
