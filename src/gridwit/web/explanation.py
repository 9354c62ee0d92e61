"""One self-contained page that steps through an explanation on a drawn board."""

from base64 import b64encode
from pathlib import PurePosixPath

from jinja2 import Environment, FileSystemLoader

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.wording import counted
from gridwit.reasoning.explaining import Explanation
from gridwit.reasoning.storyboard import Storyboard
from gridwit.web import STATIC, TEMPLATES

SHEETS = (
    "app/theme.css",
    "app/base.css",
    "board/board.css",
    "board/overlay.css",
    "explain/explain.css",
)
FONT = "font/outfit.woff2"
MODULES = (
    *(
        "board/overlay.js",
        "board/scene.js",
        "board/slides.js",
        "board/svg.js",
        "board/view.js",
        "util/dom.js",
    ),
    *("explain/board.js", "explain/list.js", "explain/page.js"),
)
"""These import each other as `#static/NAME`, since a relative path means nothing in a data URL."""
MEDIA_TYPES = {".woff2": "font/woff2", ".svg": "image/svg+xml", ".js": "text/javascript"}


def data_url(name: str) -> str:
    """`name` is a path under `static/`."""
    media_type = MEDIA_TYPES[PurePosixPath(name).suffix]
    return f"data:{media_type};base64,{b64encode((STATIC / name).read_bytes()).decode()}"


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
        favicon=data_url("icon.svg"),
        styles=styles.replace(f"../{FONT}", data_url(FONT)),
        imports={f"#static/{module}": data_url(module) for module in MODULES},
        story=Storyboard(board, explanation).to_json(),
    )
