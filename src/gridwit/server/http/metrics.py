"""What a node tells Prometheus, on a port of its own that the public never reaches."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client import start_http_server as start_exporter

from gridwit.model.errors import RequestError

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Histogram(
            "gridwit_request_seconds",
            "HTTP requests",
            ["route", "status"],
            buckets=BUCKETS,
            registry=registry,
        )
        self.commits = Histogram(
            "gridwit_commit_seconds", "Commits of match events", buckets=BUCKETS, registry=registry
        )
        self.events = Counter("gridwit_match_events", "Stored match events", registry=registry)
        self.failures = Counter("gridwit_failed_commits", "Refused commits", registry=registry)
        self.connections = Gauge("gridwit_connections", "Requests and sockets", registry=registry)
        self.lag = Gauge("gridwit_lag_seconds", "How late the last timer was", registry=registry)
        self.rooms = Gauge("gridwit_rooms", "Rooms that this node runs", registry=registry)
        self.nodes = Gauge("gridwit_nodes", "Nodes that it hears, and itself", registry=registry)
        self.people = Gauge("gridwit_people", "On the whole site", ["doing"], registry=registry)

    def serve(self, port: int) -> None:
        """For as long as the process lives."""
        try:
            start_exporter(port, "127.0.0.1", self.registry)
        except OSError as error:
            raise RequestError(f"Cannot serve metrics on port {port}: {error.strerror}.") from None
