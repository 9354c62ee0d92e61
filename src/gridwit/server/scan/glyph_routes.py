"""The page of a player's glyph dictionary, and the ways to teach, correct and forget entries."""

from base64 import b64encode
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import Base64Bytes, BaseModel, Field

from gridwit.model.errors import RequestError
from gridwit.scan.results import SIDE, Lesson
from gridwit.server.clock import now_ms
from gridwit.server.http.identity import player_of
from gridwit.server.play.pages import templates
from gridwit.store.glyphs import MOST_GLYPHS, Glyphs

SIGNS = "0123456789."

router = APIRouter(include_in_schema=False)


class Meaning(BaseModel):
    sign: str = Field(pattern=f"^[{SIGNS}]$")


class Answer(Meaning):
    shape: Base64Bytes


def own_glyphs(request: Request) -> Glyphs:
    if not (player_id := player_of(request)):
        raise HTTPException(404)
    return Glyphs(request.app.state.database, player_id)


Own = Annotated[Glyphs, Depends(own_glyphs)]


@router.get("/glyphs")
def page(request: Request) -> Response:
    entries = own_glyphs(request).entries() if player_of(request) else []
    entries.sort(key=lambda glyph: SIGNS.index(glyph.sign))
    glyphs = [(glyph.id, b64encode(glyph.shape).decode(), glyph.sign) for glyph in entries]
    context = {"glyphs": glyphs, "signs": SIGNS, "side": SIDE, "most": MOST_GLYPHS}
    return templates.TemplateResponse(request, "scan/glyphs.html", context)


@router.post("/page/glyphs")
def teach(glyphs: Own, answer: Answer) -> dict[str, str]:
    if len(answer.shape) != SIDE * SIDE:
        raise RequestError(f"A glyph's shape is {SIDE * SIDE:,} bytes.")
    return {"id": glyphs.teach(Lesson(answer.shape, answer.sign), now_ms())}


@router.put("/page/glyphs/{glyph_id}", status_code=204)
def correct(glyphs: Own, glyph_id: str, meaning: Meaning) -> None:
    if not glyphs.correct(glyph_id, meaning.sign):
        raise HTTPException(404)


@router.delete("/page/glyphs/{glyph_id}", status_code=204)
def forget(glyphs: Own, glyph_id: str) -> None:
    glyphs.forget(glyph_id)


@router.delete("/page/glyphs", status_code=204)
def forget_all(glyphs: Own) -> None:
    glyphs.forget_all()
