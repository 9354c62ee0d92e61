"""One self-contained page that steps through an explanation on a drawn board."""

from jinja2 import Environment, FileSystemLoader

from gridwit.genres import genre_named
from gridwit.model.board import Board
from gridwit.model.wording import counted
from gridwit.reasoning.explaining import Explanation
from gridwit.web import TEMPLATES
from gridwit.web.inlining import data_url, modules_from, style_sheet
from gridwit.web.storyboard import Storyboard

SHEETS = ("app/theme.css", "app/base.css", "board/board.css", "explain/explain.css")
SCRIPT = "explain/page.js"


def explanation_page(board: Board, explanation: Explanation, name: str = "") -> str:
    """`name` is what the input called the puzzle, if anything."""
    templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    width, height = board.puzzle.size
    return templates.get_template("explain/explanation.html").render(
        title=f"{genre_named(board.puzzle.genre).title} {width}\u00d7{height}",
        name=name,
        length=counted(len(explanation.steps), "step"),
        favicon=data_url("icon.svg"),
        styles="\n".join(map(style_sheet, SHEETS)),
        imports=modules_from(SCRIPT),
        script=SCRIPT,
        story=Storyboard(board, explanation).to_json(),
    )
