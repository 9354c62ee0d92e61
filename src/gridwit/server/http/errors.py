"""Every error as one sentence: `{"error": …}` for programs, and a page for a person's browser."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from gridwit.model.errors import GridwitError, OverloadError, quoted
from gridwit.server.http.templates import templates
from gridwit.store.database import StoreError

PLAIN_WORDS = {
    "There was an error parsing the body": "The request's body is not JSON text.",
    "Not Found": "There is nothing at this address.",
    "Method Not Allowed": "This address does not take that method.",
}
"""In place of the framework's own."""
KINDS = (GridwitError, HTTPException, RequestValidationError, Exception)


class ErrorBody(BaseModel):
    error: str


async def error_response(request: Request, error: Exception) -> Response:
    status, sentence = explained(error)
    headers = error.headers if isinstance(error, HTTPException) else None
    is_api = request.url.path.startswith("/api/")
    if "text/html" in request.headers.get("accept", "") and not is_api:
        context = {"sentence": sentence}
        return templates.TemplateResponse(request, "error.html", context, status, headers)
    return JSONResponse({"error": sentence}, status, headers)


def explained(error: Exception) -> tuple[int, str]:
    if isinstance(error, GridwitError):
        return 503 if isinstance(error, OverloadError | StoreError) else 400, str(error)
    if isinstance(error, HTTPException):
        return error.status_code, PLAIN_WORDS.get(error.detail, error.detail)
    if isinstance(error, RequestValidationError):
        return 400, invalid_field(error.errors()[0])
    return 500, "Something went wrong on the server."


def invalid_field(problem: Mapping[str, Any]) -> str:
    _, *path = problem["loc"]
    if problem["type"] == "json_invalid" or not path:
        return "The request's body must be a JSON object, sent as application/json."
    field = quoted(".".join(map(str, path)))
    if problem["type"] == "missing":
        return f"The request has no {field}."
    return f"The request's {field} is wrong: {str(problem['msg']).lower()}."
