"""What the site and a peer's own page both need: static files, error pages and guards."""

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from gridwit.server.http import errors
from gridwit.server.http.guards import GuardMiddleware
from gridwit.server.http.static_files import HashedStaticFiles


def with_common_parts(app: FastAPI) -> FastAPI:
    app.mount("/static", HashedStaticFiles())
    for kind in errors.KINDS:
        app.add_exception_handler(kind, errors.error_response)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(GuardMiddleware)
    return app
