"""Opening the port."""

import pytest

from gridwit.model.errors import RequestError
from gridwit.server.listening import address_of, listen


def test_a_busy_port_is_one_sentence():
    with listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        assert address_of(listener) == f"http://127.0.0.1:{port}/"
        with pytest.raises(RequestError, match=f"Port {port} is in use"):
            listen("127.0.0.1", port)
