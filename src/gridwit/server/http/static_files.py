"""The pages' own files: those under `/static`, and the service worker with its offline page."""

import mimetypes
import os
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from fastapi import Response
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.types import Scope

from gridwit.web import STATIC, TEMPLATES
from gridwit.web.comments import as_sent


def digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


@lru_cache(maxsize=1024)
def tagged_content(path: Path, _changed_ns: int) -> tuple[str, bytes]:
    content = as_sent(path)
    return f'"{digest_of(content)}"', content


class HashedStaticFiles(StaticFiles):
    """Tags a file by its content. Its date would differ between nodes, and some installers give
    every version the same one."""

    def __init__(self, directory: Path = STATIC) -> None:
        super().__init__(directory=directory)
        # Windows' registry may call a script plain text, which a browser will not run as a module.
        mimetypes.add_type("text/javascript", ".js")

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        tag, content = tagged_content(Path(full_path), stat_result.st_ctime_ns)
        if tag in Headers(scope=scope).get("if-none-match", ""):
            return Response(status_code=304, headers={"ETag": tag})
        return Response(content, status_code, {"ETag": tag}, mimetypes.guess_type(full_path)[0])


@cache
def service_worker_source() -> str:
    """A browser renews the offline page only when this changes, so every file changes it."""
    files = sorted(path for top in (STATIC, TEMPLATES) for path in top.rglob("*") if path.is_file())
    edition = digest_of(b"".join(map(Path.read_bytes, files)))
    return f"{(STATIC / 'app' / 'worker.js').read_text(encoding='utf-8')}// Edition {edition}.\n"
