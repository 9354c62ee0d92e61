"""The names under which files are downloaded."""

import unicodedata
from email.message import Message

LONGEST_STEM = 60


def attachment(name: str) -> dict[str, str]:
    """The header that offers a file. A name beyond ASCII is encoded as RFC 8187 asks."""
    headers = Message()
    headers.add_header("Content-Disposition", "attachment", filename=name)
    return dict(headers.items())


def stem_for(title: str) -> str:
    """Its words in any script. Marks count, as they are the vowels of Thai or Hindi."""
    signs = unicodedata.normalize("NFC", title[:LONGEST_STEM].lower())
    words = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in signs)
    return "-".join(words.split()) or "gridwit"
