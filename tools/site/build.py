"""Builds the standalone site in `build/site`. `make site` runs this."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import toolchain
from python_files import files_under, write_python
from stock import write_stock
from wasm_kernels import kernels

from gridwit.server.http.templates import templates
from gridwit.web import STATIC
from gridwit.web.comments import as_sent

SITE = toolchain.ROOT / "build" / "site"
POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'"
LEFT_OUT = ("app/worker.js", "standalone/service-worker.js")


def write_static(folder: Path) -> None:
    for name in files_under(STATIC):
        if not name.startswith(LEFT_OUT):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(as_sent(STATIC / name))


def write_page(file: Path, name: str, **context: object) -> None:
    page = templates.get_template(f"standalone/{name}").render(policy=POLICY, **context)
    file.write_text(page.lstrip(), "utf-8")


def write_top(folder: str, stock: object) -> None:
    """The three files whose names never change."""
    manifest = json.loads((STATIC / "app" / "manifest.json").read_text("utf-8"))
    del manifest["id"]  # It would be the same for every folder of a host.
    manifest |= {"start_url": "./", "scope": "./"}
    for icon in manifest["icons"]:
        icon["src"] = f"{folder}/static/app/{icon['src']}"
    for shortcut in manifest["shortcuts"]:
        shortcut["url"] = f"./#{shortcut['url']}"
    (SITE / "manifest.json").write_text(json.dumps(manifest), "utf-8")
    edition = json.dumps({"folder": folder, "files": sorted(files_under(SITE))})
    source = as_sent(STATIC / "standalone" / "service-worker.js").decode()
    (SITE / "worker.js").write_text(f"globalThis.EDITION = {edition};{source}", "utf-8")
    about = manifest["description"]
    write_page(SITE / "index.html", "shell.html", folder=folder, stock=stock, description=about)


def main() -> None:
    toolchain.install()
    compiled = kernels()
    shutil.rmtree(SITE, ignore_errors=True)
    (version := SITE / "new").mkdir(parents=True)
    write_static(version / "static")
    write_page(version / "frame.html", "frame.html")
    write_python(version / "python", compiled)
    stock = write_stock(version / "stock")
    shutil.copy(toolchain.ROOT / "LICENSE", version / "LICENSE.txt")
    # A folder for each version, so that no cache on the way can mix two.
    digest = sha256(b"".join(content for _, content in sorted(files_under(version).items())))
    write_top(version.rename(SITE / f"v-{digest.hexdigest()[:10]}").name, stock)
    print(f"Built {SITE.relative_to(toolchain.ROOT)}.")


if __name__ == "__main__":
    main()
