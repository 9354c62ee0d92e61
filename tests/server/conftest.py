"""One server for a module's tests, and a visitor who is new to it in each."""

from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from brawling import BRISK, Site
from gridwit.server.app import create_app
from gridwit.server.services import Services
from gridwit.store.database import Database, database_url


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with TestClient(
        create_app(Services(Database(database_url(tmp_path_factory.mktemp("data")))))
    ) as server:
        yield server


@pytest.fixture
def client(server):
    server.cookies.clear()
    return server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A server with real sockets."""
    site = Site(tmp_path_factory.mktemp("site"))
    yield site
    site.stop()


@pytest.fixture
def own_site(tmp_path):
    """Starts a server for one test, with changes to its timing."""
    with ExitStack() as stack:

        def start(lan_address=None, url=None, settings=None, **changes):
            site = Site(tmp_path, BRISK._replace(**changes), lan_address, url, settings)
            stack.callback(site.stop)
            return site

        yield start
