"""The pages' templates, style sheets and ES modules. Nothing here is built or bundled."""

from pathlib import Path

STATIC = Path(__file__).with_name("static")
TEMPLATES = Path(__file__).with_name("templates")
