import os
from multiprocessing import active_children

import pytest

from gridwit import RequestError
from gridwit.cli import batch


def test_a_long_batch_moves_to_workers_and_keeps_its_order(monkeypatch):
    monkeypatch.setattr(batch, "SECONDS_ALONE", 0)
    monkeypatch.setattr(batch, "LARGEST_CHUNK", 7)
    before, results = set(active_children()), batch.in_order(str, range(200), jobs=2)
    first = [next(results) for _ in range(3)]
    assert set(active_children()) > before
    assert [*first, *results] == list(map(str, range(200)))
    assert set(active_children()) == before


def test_a_worker_that_dies_ends_the_batch_with_an_error():
    with pytest.raises(RequestError, match="worker"):
        list(batch.in_workers(os._exit, iter([1, 1, 1]), jobs=2, size=1))
