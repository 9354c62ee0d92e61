"""Compiles the kernels' C, which `make build` leaves in `build/kernels`, to WebAssembly."""

import os
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from toolchain import PYTHON, ROOT, TOOLS, run

SOURCES, BUILT = ROOT / "build" / "kernels", ROOT / "build" / "wasm"
HEADERS = BUILT / "include"
NARROWED = ("LONG", "SIZE_T", "VOID_P", "UINTPTR_T", "PTHREAD_T")
NATIVE_ONLY = re.compile(
    r"#define (?:HAVE_GCC_\w+|HAVE_COMPUTED_GOTOS|WITH_MIMALLOC|HAVE___UINT128_T) .*"
)


def copy_headers() -> None:
    """Python's own, with the sizes of a 32-bit machine."""
    shutil.copytree(TOOLS / "include" / f"python{PYTHON}", HEADERS, dirs_exist_ok=True)
    config = HEADERS / "pyconfig.h"
    sizes = rf"(#define (?:SIZEOF|ALIGNOF)_(?:{'|'.join(NARROWED)})) 8"
    config.write_text(NATIVE_ONLY.sub("", re.sub(sizes, r"\1 4", config.read_text())))


def compiled(source: Path) -> Path:
    target = BUILT / source.relative_to(SOURCES).with_suffix(".so")
    if not target.exists() or target.stat().st_mtime < source.stat().st_mtime:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial, tools = target.with_suffix(".o"), TOOLS / "bin"
        options = ("-O2", "-DNDEBUG", "-fPIC", "-fwrapv", "-w", f"-I{HEADERS}")
        run(tools / "emcc", "-c", *options, source, "-o", partial)
        # emcc's own link step needs a newer wasm-opt than comes with it.
        exports = f"PyInit_{source.stem}", "__wasm_call_ctors", "__wasm_apply_data_relocs"
        run(
            *(
                tools / "wasm-ld",
                "--experimental-pic",
                "-shared",
                "--import-memory",
                "--strip-debug",
            ),
            *(
                "--unresolved-symbols=import-dynamic",
                *(f"--export-if-defined={e}" for e in exports),
            ),
            *(partial, "-o", target),
        )
    return target


def kernels() -> dict[str, bytes]:
    """By their paths in the package."""
    sources = [
        c
        for c in SOURCES.rglob("*.c")
        if (ROOT / "src" / c.relative_to(SOURCES)).with_suffix(".py").exists()
    ]
    if not sources:
        sys.exit(
            "Building the site needs a C compiler, with which `make build` prepares the kernels."
        )
    os.environ["PATH"] = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
    copy_headers()
    first = compiled(sources[0])  # Alone, as Emscripten sets itself up on first use.
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        built = [first, *threads.map(compiled, sources[1:])]
    return {path.relative_to(BUILT).as_posix(): path.read_bytes() for path in built}
