"""What a file's first bytes say that it is."""

SNIFFED_BYTES = 1024
LARGEST_WORKBOOK = 20_000_000
"""Bytes, both packed and unpacked."""


def media_types_of(start: bytes) -> set[str]:
    """Those of every kind of file that may start so."""
    import puremagic  # Slow to load, and a puzzle given as an argument does not need it.

    try:
        return {match.mime_type for match in puremagic.magic_string(start[:SNIFFED_BYTES])}
    except (puremagic.PureError, ValueError):
        return set()
