"""One server for a module's tests, and a visitor who is new to it in each."""

import pytest
from fastapi.testclient import TestClient

from gridwit.server.app import create_app
from gridwit.store.database import Database, database_url


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with TestClient(create_app(Database(database_url(tmp_path_factory.mktemp("data"))))) as server:
        yield server


@pytest.fixture
def client(server):
    server.cookies.clear()
    return server
