"""Installs what the site is built with, under `build/`."""

import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOOLS, NODE, WHEELS = (ROOT / "build" / name for name in ("toolchain", "pyodide", "wheels"))
PYODIDE = NODE / "node_modules" / "pyodide"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
"""Those of `PYODIDE_VERSION`."""
PYODIDE_VERSION, EMSCRIPTEN_VERSION = "314.0.8", "4.0.9"
SOURCES = {"npm": "Node.js", "micromamba": "conda-forge, or mamba.readthedocs.io"}


def run(*command: object) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{Path(str(command[0])).name} failed:\n{done.stderr[-3000:]}")
    return done.stdout


def install_once(folder: Path, *command: object) -> None:
    """Again only when the command changes."""
    note, words = folder / "installed", " ".join(map(str, command))
    if note.exists() and note.read_text() == words:
        return
    if not shutil.which(tool := str(command[0])):
        sys.exit(f"Building the site needs {tool} on the path. Get it from {SOURCES[tool]}.")
    print(f"Installing {folder.relative_to(ROOT)}…")
    shutil.rmtree(folder, ignore_errors=True)
    run(*command)
    note.write_text(words)


def install() -> None:
    install_once(NODE, "npm", "install", "--prefix", NODE, f"pyodide@{PYODIDE_VERSION}")
    install_once(
        TOOLS,
        *("micromamba", "create", "--yes", "--prefix", TOOLS, "--channel", "conda-forge"),
        *(f"emscripten={EMSCRIPTEN_VERSION}", f"python={PYTHON}"),
    )
    install_once(
        WHEELS,
        *(sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--target", WHEELS),
        *("--only-binary=:all:", "--platform", PLATFORM, "--python-version", PYTHON),
        f"pydantic-core=={version('pydantic-core')}",
    )
