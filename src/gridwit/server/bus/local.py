"""Carries news between the parts of a server, and between nodes."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar

from gridwit.store.database import new_id

News: TypeAlias = dict[str, Any]
T = TypeVar("T", bound=Mapping[str, object])
log = logging.getLogger(__name__)


class Bus:
    """News is JSON, and comes in order. Between nodes it may be lost: the store has the truth."""

    is_shared = False
    is_hearing = True

    def __init__(self) -> None:
        self.node = new_id()
        self.gap_count = 0
        """It rises whenever news may have been lost."""
        self._loop = asyncio.get_running_loop()
        self._listeners: dict[str, list[Callable[[Any], None]]] = {}

    def publish(self, topic: str, news: Mapping[str, object]) -> None:
        """From any thread. It never waits, and this node's own listeners hear it too."""
        self._loop.call_soon_threadsafe(self._deliver, topic, news)

    def tell(self, node: str, topic: str, news: Mapping[str, object]) -> None:
        """For one node alone."""
        if node == self.node:
            self.publish(topic, news)

    @contextmanager
    def listening(self, topic: str, listener: Callable[[T], None]) -> Iterator[None]:
        """On the event loop, where the listener is called too."""
        self._listeners.setdefault(topic, []).append(listener)
        try:
            yield
        finally:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    def _deliver(self, topic: str, news: Mapping[str, object]) -> None:
        for listener in list(self._listeners.get(topic, ())):
            try:
                listener(news)
            except Exception:
                log.exception("A listener failed.")
