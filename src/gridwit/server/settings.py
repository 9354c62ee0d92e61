"""What a host may choose about their site. docs/reference/hosting.md lists the flags."""

from collections.abc import Sequence
from typing import NamedTuple

from gridwit.players.ladder import USUAL_STARS


class SiteSettings(NamedTuple):
    stars_per_level: int = USUAL_STARS
    hostnames: Sequence[str] = ()
    """Its names on the internet. Addresses and local names always work."""
    proxies: Sequence[str] = ()
    """The addresses and networks whose forwarded headers are believed."""
    crowd: int = 200
    """How many people may share one address."""
    most_connections: int = 12_000
    worker_count: int | None = None
    metrics_port: int | None = None
    storage_mb: int = 1000
    """For everybody's uploads and collections."""
    can_scan: bool = True
