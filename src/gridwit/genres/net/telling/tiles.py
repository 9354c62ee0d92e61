"""The techniques that look at one tile."""

from collections.abc import Container
from functools import partial

from gridwit.engine.deduction import Deduction
from gridwit.genres.net.board import NetBoard
from gridwit.genres.net.telling import shapes
from gridwit.genres.net.telling.facts import TileFacts
from gridwit.genres.net.telling.names import places, sides_found, turns_left, ways
from gridwit.model.deferred import DeferredOverlay
from gridwit.model.marks import values_in
from gridwit.model.overlay import Overlay, Tone
from gridwit.model.steps import Frame, Reason
from gridwit.model.telling import first_short, reason_with_clash, staged, table_reason
from gridwit.model.wording import listed


def turns_overlay(board: NetBoard, tile: int, left: Container[int], tone: Tone) -> Overlay:
    return DeferredOverlay(partial(tile_with_turns, board, tile, left, tone))


def tile_with_turns(board: NetBoard, tile: int, left: Container[int], tone: Tone) -> Overlay:
    return [*shapes.tiles(board, [tile], tone), *shapes.turns(board, tile, left)]


def tell_walls(board: NetBoard, deduction: Deduction) -> Reason:
    tile, after = deduction.site, deduction.changes[0][2]
    sides = board.grid.round_tile[tile]
    obstacles = ["the border"] * (board.grid.border in sides)
    obstacles += ["a wall"] * (not board.walls.isdisjoint(sides))
    text = (
        f"{listed(obstacles)} stop{'' if obstacles[1:] else 's'} {board.tile_name(tile)} "
        f"from pointing {ways(board.blocked_arms(tile), 'or')}"
    )
    text += f", so {turns_left(after)}." if after else "."
    overlay = turns_overlay(board, tile, values_in(after), Tone.FIRST)
    return reason_with_clash(board, deduction, text, places(board, [tile]), [], overlay)


def tile_reason(board: NetBoard, deduction: Deduction, ending: str) -> Reason:
    facts, tile = TileFacts(board, deduction), deduction.site
    tone = Tone.FIRST if deduction.changes else Tone.REFUTED
    overlay = turns_overlay(board, tile, facts.fitting, tone)
    opening = first_short(f"{facts.text}.", f"Look at the turns left for {board.tile_name(tile)}.")
    lead_up, text = staged([opening, ending if deduction.changes else "No turn of it fits."])
    frames = [Frame(each, overlay) for each in lead_up]
    return Reason(text, places(board, [tile]), facts.premises, overlay, frames)


def tell_known_sides(board: NetBoard, deduction: Deduction) -> Reason:
    after = deduction.changes[0][2] if deduction.changes else 0
    return tile_reason(board, deduction, f"So {turns_left(after)}.")


def tell_agreeing_turns(board: NetBoard, deduction: Deduction) -> Reason:
    ending = f"In every turn that fits, it {sides_found(board, deduction)}."
    return tile_reason(board, deduction, ending)


def tell_set_tile(board: NetBoard, deduction: Deduction) -> Reason:
    tile, mask = deduction.site, deduction.network.at(deduction.site)
    text = f"{board.tile_name(tile)} is set: {turns_left(mask)}"
    text += ", and no other way." if deduction.changes else ". That does not fit its neighbours."
    tone = Tone.FIRST if deduction.changes else Tone.REFUTED
    overlay = DeferredOverlay(partial(shapes.ghost, board, tile, mask.bit_length() - 1, tone))
    return table_reason(deduction, text, places(board, [tile]), overlay)
