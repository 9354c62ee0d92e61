"""Renders the pages."""

from fastapi import Request, Response
from fastapi.templating import Jinja2Templates

from gridwit.web import TEMPLATES

templates = Jinja2Templates(TEMPLATES)


def render(request: Request, template: str, /, **context: object) -> Response:
    return templates.TemplateResponse(request, template, context)
