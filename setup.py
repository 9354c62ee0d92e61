"""Builds the kernels where there is a C compiler; without one the same files run as Python."""

import os
import sys
import tempfile
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

sys.path.insert(0, str(Path(__file__).parent / "tools"))
import kernels

PREPARED = Path("build", "kernels")
MOST_TRANSLATORS = 8
DIRECTIVES = {"language_level": 3, "cdivision": True, "binding": False, "auto_pickle": False}


class BuildKernels(build_ext):
    """Kernels call each other in C, so either all of them are compiled or none is."""

    def run(self) -> None:
        self.parallel = os.cpu_count()
        if self.inplace:  # An editable install would compile everything again, in a new folder.
            self.build_lib = self.build_temp = str(Path("build", "inplace"))
        try:
            super().run()
        except PlatformError:
            self.go_without()

    def build_extensions(self) -> None:
        if not self.compiler_works():
            self.go_without()
            return
        self.translate_to_c()
        if self.compiler.compiler_type != "msvc":
            level = [] if "-O" in os.environ.get("CFLAGS", "") else ["-O3"]
            for extension in self.extensions:
                extension.extra_compile_args = [*level, "-g0", "-fwrapv"]
        super().build_extensions()

    def translate_to_c(self) -> None:
        """It is slow, so it waits until there is a compiler to use the result."""
        translated = cythonize(
            self.extensions,
            include_path=[str(PREPARED)],
            compiler_directives=DIRECTIVES,
            quiet=True,
            nthreads=min(os.cpu_count() or 1, MOST_TRANSLATORS),
        )
        sources = {extension.name: extension.sources for extension in translated}
        for extension in self.extensions:
            extension.sources = sources[extension.name]

    def compiler_works(self) -> bool:
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n", encoding="ascii")
            try:
                self.compiler.compile([str(probe)], output_dir=folder)
            except (CCompilerError, ExecError, OSError):
                return False
        return True

    def go_without(self) -> None:
        self.warn("no working C compiler: Gridwit will run interpreted, which is much slower")
        self.extensions.clear()


if __name__ == "__main__":
    copies = kernels.prepare(Path("src"), PREPARED)
    setup(
        cmdclass={"build_ext": BuildKernels},
        ext_modules=[Extension(name, [str(path)]) for name, path in copies.items()],
    )
