"""One self-contained page that steps through an explanation on a drawn board."""

import re
from base64 import b64encode
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.wording import counted
from gridwit.reasoning.explaining import Explanation
from gridwit.reasoning.storyboard import Storyboard
from gridwit.web import STATIC, TEMPLATES
from gridwit.web.comments import as_sent

SHEETS = (
    "app/theme.css",
    "app/base.css",
    "board/board.css",
    "board/overlay.css",
    "explain/explain.css",
)
FONT = "font/outfit.woff2"
IMPORT = re.compile(r'(?<= from ")\.[^"]+')
MEDIA_TYPES = {".woff2": "font/woff2", ".svg": "image/svg+xml", ".js": "text/javascript"}


def data_url(path: Path) -> str:
    """A relative address means nothing in a data URL, so a module's imports are packed into it."""
    content = as_sent(path)
    if path.suffix == ".js":
        content = IMPORT.sub(
            lambda found: data_url(path.parent / found[0]), content.decode()
        ).encode()
    return f"data:{MEDIA_TYPES[path.suffix]};base64,{b64encode(content).decode()}"


def explanation_page(board: Board, explanation: Explanation, name: str = "") -> str:
    """`name` is what the input called the puzzle, if anything."""
    templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    styles = "\n".join((STATIC / sheet).read_text("utf-8") for sheet in SHEETS)
    width, height = board.puzzle.size
    return templates.get_template("explain/explanation.html").render(
        title=f"{genre_named(board.puzzle.genre).title} {width}\u00d7{height}",
        name=name,
        length=counted(len(explanation.steps), "step"),
        favicon=data_url(STATIC / "icon.svg"),
        styles=styles.replace(f"../{FONT}", data_url(STATIC / FONT)),
        theme=data_url(STATIC / "app/theme.js"),
        script=data_url(STATIC / "explain/page.js"),
        story=Storyboard(board, explanation).to_json(),
    )
