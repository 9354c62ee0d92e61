"""Brings files as the page does, and reads what a page embeds."""

import json
import re


def bring(client, *files, genre=None):
    """A file is a name with its content, or pasted text."""
    named = [("", file) if isinstance(file, str) else file for file in files]
    raw = [(name, data.encode() if isinstance(data, str) else data) for name, data in named]
    manifest = json.dumps([[name, len(data)] for name, data in raw]).encode()
    body = b"".join([manifest, b"\n", *(data for _, data in raw)])
    return client.post("/page/bring", content=body, params=genre and {"genre": genre})


def embedded(page, name="deal"):
    return json.loads(re.search(rf'id="{name}">(.*?)</script>', page.text)[1])
