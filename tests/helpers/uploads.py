"""Brings files as the page does, and reads what a page embeds."""

import json
import re


def bring(client, *files, genre=None):
    """A file is a name with its content, or pasted text."""
    parts = [
        ("text", ("text", each)) if isinstance(each, str) else ("file", each) for each in files
    ]
    return client.post("/page/bring", files=parts, params=genre and {"genre": genre})


def embedded(page, name="page-data"):
    return json.loads(re.search(rf'id="{name}">(.*?)</script>', page.text)[1])
