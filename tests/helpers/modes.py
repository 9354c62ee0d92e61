"""Which engine is under test."""

from gridwit.engine import network

IS_COMPILED = not network.__file__.endswith(".py")


def scaled(count):
    """Fewer cases for the interpreted engine, which is dozens of times slower."""
    return count if IS_COMPILED else max(1, count // 10)
