"""Solve, generate, explain and play Sudoku, Slitherlink, Bridges, Net, Nonograms and crosswords.

The names in `__all__` are the whole public API. Every other module is private.

They load on first use. So a command loads only what it needs, and can answer Ctrl-C meanwhile.
"""

from gridwit.version import VERSION

__version__ = VERSION

TYPE_CHECKING = False  # Type checkers know the name, and `typing` is slow to load.
if TYPE_CHECKING:
    from gridwit.public import *  # noqa: F403
    from gridwit.public import __all__ as __all__
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        public = import_module("gridwit.public")
        if name not in ("__all__", *public.__all__):
            raise AttributeError(f"module 'gridwit' has no attribute {name!r}")
        return globals().setdefault(name, getattr(public, name))

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
