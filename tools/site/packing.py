"""Packs files as the site loads them. It runs on the toolchain's Python, for Pyodide's bytecode.

    python packing.py FILES TARGET

FILES is a pickle of contents by their paths, and of the paths to compile: bytecode loads faster,
but packs to twice the size. A TARGET that ends in .zip is for Pyodide's own start. Any other is one
solid block, which is smaller, for `web/static/standalone/python.js`.
"""

import ast
import marshal
import pickle
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path


def without_docs(source: bytes) -> bytes:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str()) as text) | ast.Call(
                ast.Name("Doc"), [ast.Constant() as text]
            ):
                text.value = ""
    return ast.unparse(tree).encode()


def as_loaded(name: str, content: bytes, is_compiled: bool) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    if not is_compiled:
        return name, without_docs(content)
    code = compile(without_docs(content), name, "exec", dont_inherit=True)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def main(source: Path, target: Path) -> None:
    contents, compiled = pickle.loads(source.read_bytes())
    loaded = (as_loaded(name, content, name in compiled) for name, content in contents.items())
    files = dict(sorted(loaded, key=lambda each: (Path(each[0]).suffix, each[0])))
    if target.suffix != ".zip":
        target.write_bytes(import_module("compression.zstd").compress(marshal.dumps(files), 21))
        return
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
