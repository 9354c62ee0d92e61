"""Has a worker print puzzles, and offers the file."""

import json
from functools import partial

from fastapi import Response
from pydantic import BaseModel, Field

from gridwit.drawing.order import MOST_PER_PAGE, FileFormat, Paper, PrintedFile, PrintOrder
from gridwit.server.http.downloads import attachment, stem_for
from gridwit.server.printing import jobs
from gridwit.server.services import Services

PRINT_LIMIT_S = 60
MEDIA_TYPES = {
    FileFormat.PDF: "application/pdf",
    FileFormat.SVG: "image/svg+xml",
    FileFormat.PNG: "image/png",
}


class PrintChoices(BaseModel):
    format: FileFormat = FileFormat.PDF
    title: str = ""
    paper: Paper = Paper.A4
    per_page: int | None = Field(None, ge=1, le=MOST_PER_PAGE)
    solutions: bool | None = None
    codes: bool = True

    def order_for(self, count: int, services: Services) -> PrintOrder:
        names = services.settings.hostnames
        choices = {name: getattr(self, name) for name in PrintChoices.model_fields}
        order = PrintOrder(**choices, site=f"https://{names[0]}/" if names else "")
        order.require_count(count)
        return order


async def printed(
    services: Services, puzzles: list[tuple[str, str, str]], choices: PrintChoices
) -> Response:
    """Each puzzle is its genre, its spelling and its title."""
    order = choices.order_for(len(puzzles), services)
    job = partial(jobs.given, puzzles, order)
    return download(await services.workers.run(job, PRINT_LIMIT_S), order)


def download(result: PrintedFile, order: PrintOrder) -> Response:
    headers = attachment(f"{stem_for(order.title)}.{order.format}")
    headers["Gridwit-Warnings"] = json.dumps(result.warnings)
    return Response(result.data, headers=headers, media_type=MEDIA_TYPES[order.format])
