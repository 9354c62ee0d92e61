"""Chooses the Python that the site carries: Pyodide, Gridwit, and the libraries that they use."""

import json
import pickle
import re
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Collection, Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

from stock import with_relative_links
from toolchain import PYODIDE, ROOT, TOOLS, WHEELS, run

from gridwit.store.database import Database, file_url

LIBRARIES = """alembic annotated-doc annotated-types anyio charset-normalizer fastapi idna jinja2
mako markupsafe openskill opentelemetry-api prometheus-client puremagic puzpy py-lzstring pydantic
python-multipart segno sqlalchemy starlette typing-extensions typing-inspection"""
"""Copied from this environment, so they are the locked versions. Each also runs uncompiled."""
UNUSED = re.compile(
    r"""\.\./|.*(__pycache__|\.(so|pyd|pyi|pxd|pyx|c|dylib)$|\.dist-info/(RECORD|METADATA|WHEEL|sboms))
    | (_pyrepl|unittest|xmlrpc|dbm|pdb|doctest|pydoc|imaplib|smtplib|mailbox|ftplib)\b
    | (pickletools|bdb|optparse|_pyio|_pydatetime|multiprocessing)\b
    | sqlalchemy/(orm|testing|ext/(?!compiler|__init__))
    | (alembic|mako)/(testing|templates)|pydantic/v1/
    | gridwit/(cli|server/peer|web/static|drawing/font|scan/.*npz)""",
    re.VERBOSE,
)
PYODIDE_FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
NEEDS_SOURCE = {"anyio/__init__.py", "anyio/abc/__init__.py"}
ENGINE_PROBE = """
import json, sys
from gridwit.genres import all_genres
from gridwit.server.standalone import gateway, jobs
all_genres(), gateway.create_app()
print(json.dumps(list(sys.modules)))
"""
PYODIDE_PROBE = """
const python = await (await import(process.argv[1])).loadPyodide();
console.log(python.runPython(`import compression.zstd, json, sys; json.dumps(list(sys.modules))`));
"""


def files_under(folder: Path) -> dict[str, bytes]:
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def library_files() -> Iterator[tuple[str, bytes]]:
    for name in LIBRARIES.split():
        for file in distribution(name).files or ():
            if not UNUSED.match(file.as_posix()):
                yield file.as_posix(), file.read_binary()


def own_files() -> Iterator[tuple[str, bytes]]:
    for name, content in files_under(ROOT / "src" / "gridwit").items():
        if not UNUSED.match(path := f"gridwit/{name}"):
            is_page = name.endswith(".html")
            yield path, with_relative_links(content.decode()).encode() if is_page else content
    with tempfile.TemporaryDirectory() as folder:
        Database(file_url(blank := Path(folder, "blank")), has_log=False).close()
        yield "gridwit/server/standalone/blank.sqlite3", blank.read_bytes()


def pack(files: Mapping[str, bytes], compiled: Collection[str], target: Path) -> None:
    with tempfile.NamedTemporaryFile() as source:
        pickle.dump((files, set(compiled)), source)
        source.flush()
        python, script = TOOLS / "bin" / "python", Path(__file__).with_name("packing.py")
        run(python, "-X", "no_debug_ranges", script, source.name, target)


def files_of(modules: str) -> set[str]:
    """The paths at which the modules in a JSON list could be."""
    stems = (module.replace(".", "/") for module in json.loads(modules))
    return {stem + end for stem in stems for end in (".py", "/__init__.py")}


def write_python(folder: Path, kernels: Mapping[str, bytes]) -> None:
    folder.mkdir()
    for name in PYODIDE_FILES:
        shutil.copy(PYODIDE / name, folder)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text()) | {"packages": {}}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        names = [n for n in archive.namelist() if not UNUSED.match(n) and not n.endswith("/")]
        standard = {name: archive.read(name) for name in names}
    started = run(
        "node", "--input-type=module", "-e", PYODIDE_PROBE, (PYODIDE / "pyodide.mjs").as_uri()
    )
    first = {name: standard.pop(name) for name in sorted(files_of(started) & standard.keys())}
    pack(first, first, folder / "python_stdlib.zip")
    own = {n: c for n, c in own_files() if f"{n.removesuffix('.py')}.so" not in kernels}
    wheels = {n: c for n, c in files_under(WHEELS).items() if n.endswith((".py", ".so", "LICENSE"))}
    files = standard | dict(library_files()) | wheels | own | dict(kernels)
    pack(
        files,
        files_of(run(sys.executable, "-c", ENGINE_PROBE)) - NEEDS_SOURCE,
        folder / "packages.zst",
    )
