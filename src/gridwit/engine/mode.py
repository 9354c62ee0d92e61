"""Whether the kernels are running compiled. Either all are or none is."""

from gridwit.engine import network

IS_COMPILED = not network.__file__.endswith(".py")
