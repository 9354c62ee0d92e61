"""Packs style sheets and ES modules into a page that loads nothing."""

import posixpath
import re
from base64 import b64encode

from gridwit.web import STATIC

MEDIA_TYPES = {".woff2": "font/woff2", ".svg": "image/svg+xml", ".js": "text/javascript"}
LINKED_FILE = re.compile(r'url\("(?!data:)([^"]+)"\)')
IMPORTED_FILE = re.compile(r'^(import [^;]*?from )"(\.[^"]+)"', re.MULTILINE)


def data_url(name: str, content: bytes | None = None) -> str:
    """`name` is a path under `static/`."""
    data = (STATIC / name).read_bytes() if content is None else content
    return f"data:{MEDIA_TYPES[posixpath.splitext(name)[1]]};base64,{b64encode(data).decode()}"


def style_sheet(name: str) -> str:
    text = (STATIC / name).read_text(encoding="utf-8")
    return LINKED_FILE.sub(lambda link: f'url("{data_url(beside(name, link[1]))}")', text)


def modules_from(entry: str) -> dict[str, str]:
    """An import map of a module and all that it imports.

    A relative import means nothing inside a data URL, so each becomes a name in the map.
    """
    urls, pending = dict[str, str](), [entry]
    while pending:
        name = pending.pop()
        if name not in urls:
            source, imports = with_named_imports(name)
            urls[name] = data_url(name, source.encode())
            pending += imports
    return urls


def with_named_imports(name: str) -> tuple[str, list[str]]:
    source = (STATIC / name).read_text(encoding="utf-8")
    imports = [beside(name, path) for _, path in IMPORTED_FILE.findall(source)]
    return IMPORTED_FILE.sub(lambda found: f'{found[1]}"{beside(name, found[2])}"', source), imports


def beside(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
