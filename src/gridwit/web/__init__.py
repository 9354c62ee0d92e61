"""The pages' templates, style sheets and ES modules. Nothing here is built or bundled."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

STATIC = Path(__file__).with_name("static")
TEMPLATES = Path(__file__).with_name("templates")

IMPORT_MAP = (TEMPLATES / "import-map.json").read_text("utf-8").strip()
IMPORT_MAP_SOURCE = f"'sha256-{b64encode(sha256(IMPORT_MAP.encode()).digest()).decode()}'"
"""An import map must be inline, so the content security policy allows this one by its hash."""
