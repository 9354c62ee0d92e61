"""The core must load where no library is installed, such as in a browser."""

import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "src"
CORE = ("players", "brawl", "play", "formats", "reasoning", "genres", "model", "engine")
LOADED_ON_DEMAND = {
    "gridwit.engine.sat",
    "gridwit.formats.workbooks",
    "gridwit.formats.crosswords.puz_files",
}
"""Each wraps one library, and is imported inside the function that needs it."""


def test_every_core_module_loads_on_the_standard_library_alone():
    paths = (path for package in CORE for path in (SOURCE / "gridwit" / package).rglob("*.py"))
    names = {".".join(path.relative_to(SOURCE).with_suffix("").parts) for path in paths}
    assert len(names) > 200 and names > LOADED_ON_DEMAND
    script = f"import {', '.join(sorted(names - LOADED_ON_DEMAND))}"
    ran = subprocess.run(
        [sys.executable, "-S", "-c", script], cwd=SOURCE, capture_output=True, text=True
    )
    assert ran.stderr == ""
