"""Accepts a page's socket, and closes it with the sentence of whatever refusal is raised."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import HTTPException, WebSocket, WebSocketException

from gridwit.model.errors import GridwitError, RequestError
from gridwit.server.http.client_socket import ClientSocket, CloseCode
from gridwit.server.http.guards import is_from_elsewhere
from gridwit.server.timing import Timing


@asynccontextmanager
async def accepted(connection: WebSocket, timing: Timing) -> AsyncIterator[ClientSocket]:
    if is_from_elsewhere(connection.scope):
        raise WebSocketException(1008)
    await connection.accept()
    socket = ClientSocket(connection, timing)
    try:
        yield socket
    except HTTPException as refusal:
        code = CloseCode.TRY_AGAIN if refusal.status_code == 429 else CloseCode.FOR_GOOD
        await socket.close(code, refusal.detail)
    except RequestError as refusal:
        await socket.close(CloseCode.FOR_GOOD, str(refusal))
    except GridwitError as error:
        await socket.close(CloseCode.TRY_AGAIN, str(error))
    finally:
        await socket.close()
