"""What one network address may use. The limits suit a crowd, as a school has only one."""

import ipaddress
from contextvars import ContextVar

from fastapi import HTTPException

from gridwit.server.http.token_bucket import TokenBucket

FEWEST_TO_SWEEP = 1000


class ClientLimits:
    def __init__(self, crowd: int) -> None:
        self.requests = TokenBucket(2 * crowd, 30 * crowd)
        self.rooms = TokenBucket(crowd / 60, 2 * crowd)
        self.wrong_codes = TokenBucket(crowd / 1000, crowd)
        self.work_s = TokenBucket(crowd / 200, crowd)
        self.session_s = TokenBucket(crowd / 1000, crowd / 4)
        self.upload_bytes = TokenBucket(crowd * 10_000, crowd * 10_000_000)
        self.most_connections, self.connection_count = 5 * crowd, 0

    @property
    def is_idle(self) -> bool:
        work = (self.work_s, self.session_s)
        buckets = (self.requests, self.rooms, self.wrong_codes, self.upload_bytes, *work)
        return not self.connection_count and all(bucket.is_full for bucket in buckets)


CLIENT_LIMITS: ContextVar[ClientLimits | None] = ContextVar("caller", default=None)
"""Whose request is being answered."""


def too_many(what: str) -> HTTPException:
    sentence = f"Too many {what} have come from your network; try again in a minute."
    return HTTPException(429, sentence, {"Retry-After": "60"})


class RateLimits:
    def __init__(self, crowd: int) -> None:
        self._crowd, self._known = crowd, dict[str, ClientLimits]()
        self._sweep_at = FEWEST_TO_SWEEP

    def at(self, address: str) -> ClientLimits:
        key = network_of(address)
        if key not in self._known:
            if len(self._known) >= self._sweep_at:
                self._known = {k: caller for k, caller in self._known.items() if not caller.is_idle}
                self._sweep_at = max(FEWEST_TO_SWEEP, 2 * len(self._known))
            self._known[key] = ClientLimits(self._crowd)
        return self._known[key]


def network_of(address: str) -> str:
    """Any one household can pick among all the addresses of an IPv6 /64."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
