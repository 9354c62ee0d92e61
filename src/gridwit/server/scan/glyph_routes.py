"""The page of a player's glyph dictionary, and the ways to teach, correct and forget entries."""

from base64 import b64encode
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import Base64Bytes, BaseModel, Field

from gridwit.model.errors import RequestError
from gridwit.scan.results import SIDE, TaughtShape
from gridwit.server.clock import now_ms
from gridwit.server.http.identity import PlayerDep
from gridwit.server.http.templates import render
from gridwit.server.services import ServicesDep
from gridwit.store.glyphs import MOST_GLYPHS, Glyphs

SIGNS = "0123456789."

router = APIRouter(include_in_schema=False)


class GlyphSign(BaseModel):
    sign: str = Field(pattern=f"^[{SIGNS}]$")


class TeachRequest(GlyphSign):
    shape: Base64Bytes


def own_glyphs(services: ServicesDep, player_id: PlayerDep) -> Glyphs:
    if not player_id:
        raise HTTPException(404)
    return Glyphs(services.database, player_id)


GlyphsDep = Annotated[Glyphs, Depends(own_glyphs)]


@router.get("/glyphs")
def page(request: Request, services: ServicesDep, player_id: PlayerDep) -> Response:
    entries = own_glyphs(services, player_id).entries() if player_id else []
    entries.sort(key=lambda glyph: SIGNS.index(glyph.sign))
    glyphs = [(glyph.id, b64encode(glyph.shape).decode(), glyph.sign) for glyph in entries]
    context = {"glyphs": glyphs, "signs": SIGNS, "side": SIDE, "most": MOST_GLYPHS}
    return render(request, "scan/glyphs.html", **context)


@router.post("/page/glyphs")
def teach(glyphs: GlyphsDep, answer: TeachRequest) -> dict[str, str]:
    if len(answer.shape) != SIDE * SIDE:
        raise RequestError(f"A glyph's shape is {SIDE * SIDE:,} bytes.")
    return {"id": glyphs.teach(TaughtShape(answer.shape, answer.sign), now_ms())}


@router.put("/page/glyphs/{glyph_id}", status_code=204)
def correct(glyphs: GlyphsDep, glyph_id: str, meaning: GlyphSign) -> None:
    if not glyphs.correct(glyph_id, meaning.sign):
        raise HTTPException(404)


@router.delete("/page/glyphs/{glyph_id}", status_code=204)
def forget(glyphs: GlyphsDep, glyph_id: str) -> None:
    glyphs.forget(glyph_id)


@router.delete("/page/glyphs", status_code=204)
def forget_all(glyphs: GlyphsDep) -> None:
    glyphs.forget_all()
