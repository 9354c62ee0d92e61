"""The bus between nodes: one thread sends news in batches, and another listens."""

import json
import logging
import threading
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue

from gridwit.server.bus.local import Bus, News
from gridwit.store.database import Database, StoreError
from gridwit.store.notifying import NotifyChannel, open_channel

EVERYONE = "gridwit"
RETRY_S, POLL_S, START_S = 0.5, 0.2, 3
log = logging.getLogger(__name__)


class PostgresBus(Bus):
    is_shared = True

    def __init__(self, database: Database) -> None:
        """It blocks until it hears, so that a node's first visitors miss nothing."""
        super().__init__()
        self.is_hearing, self._has_heard = False, threading.Event()
        self._database, self._closing = database, threading.Event()
        self._outbox: SimpleQueue[tuple[str, str]] = SimpleQueue()
        self._threads = [
            threading.Thread(target=self._keep_running, args=(work,), daemon=True)
            for work in (self._send, self._listen)
        ]
        for thread in self._threads:
            thread.start()
        self._has_heard.wait(START_S)

    def publish(self, topic: str, news: Mapping[str, object]) -> None:
        super().publish(topic, news)
        self._post(EVERYONE, topic, news)

    def tell(self, node: str, topic: str, news: Mapping[str, object]) -> None:
        self._post(f"{EVERYONE} {node}", topic, news)

    def close(self) -> None:
        """It blocks, and sends what is waiting first."""
        self._closing.set()
        for thread in self._threads:
            thread.join(2)

    def _post(self, channel: str, topic: str, news: Mapping[str, object]) -> None:
        self._outbox.put((channel, json.dumps([topic, news], separators=(",", ":"))))

    def _keep_running(self, work: Callable[[NotifyChannel], None]) -> None:
        was_up = True
        while not self._closing.is_set():
            try:
                with open_channel(self._database) as wire:
                    was_up = True
                    work(wire)
            except StoreError as error:
                if was_up:
                    log.warning("The line to other nodes is down.", extra={"cause": str(error)})
                was_up = False
                self._batch()
                self.gap_count += 1
                self._closing.wait(RETRY_S)

    def _batch(self) -> dict[str, list[str]]:
        """All that waits, by channel."""
        batch = defaultdict[str, list[str]](list)
        with suppress(Empty):
            while True:
                channel, text = self._outbox.get(block=not batch, timeout=POLL_S)
                batch[channel].append(text)
        return batch

    def _send(self, wire: NotifyChannel) -> None:
        while (batch := self._batch()) or not self._closing.is_set():
            if batch:
                wire.send({to: f'["{self.node}",{",".join(texts)}]' for to, texts in batch.items()})

    def _listen(self, wire: NotifyChannel) -> None:
        wire.listen([EVERYONE, f"{EVERYONE} {self.node}"])
        self.gap_count += 1  # The database may have been back, and in use, for a while.
        self.is_hearing = True
        self._has_heard.set()
        try:
            while not self._closing.is_set():
                for text in wire.texts(POLL_S):
                    sender, *batch = json.loads(text)
                    if sender != self.node:
                        self._loop.call_soon_threadsafe(self._deliver_all, batch)
        finally:
            self.is_hearing = False

    def _deliver_all(self, batch: list[tuple[str, News]]) -> None:
        for topic, news in batch:
            self._deliver(topic, news)
