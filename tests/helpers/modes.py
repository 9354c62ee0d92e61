"""Which engine is under test."""

from gridwit.engine.mode import IS_COMPILED


def scaled(count):
    """Fewer cases for the interpreted engine, which is dozens of times slower."""
    return count if IS_COMPILED else max(1, count // 10)
