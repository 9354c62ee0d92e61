"""Names for the arrays that scanning passes round."""

from typing import Any, TypeAlias

import numpy as np

Image: TypeAlias = np.ndarray[Any, np.dtype[Any]]
"""Rows of pixels, or a stack of such pictures."""
Points: TypeAlias = np.ndarray[Any, np.dtype[Any]]
"""The last axis is x, y."""
Numbers: TypeAlias = np.ndarray[Any, np.dtype[Any]]
