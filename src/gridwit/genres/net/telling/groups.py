"""The techniques that keep the tiles in one network with no loop."""

from collections.abc import Collection

from gridwit.engine.deduction import Deduction
from gridwit.engine.either_or import Bound, Cause, Inference
from gridwit.genres.net.board import APART, JOINED, NetBoard, pointing
from gridwit.genres.net.telling import shapes
from gridwit.genres.net.telling.names import group_name, places, side_name, sides_found, turns_left
from gridwit.model import telling_groups
from gridwit.model.marks import Mark, values_in
from gridwit.model.overlay import Overlay, Part, Point, Tone
from gridwit.model.steps import Frame, Reason
from gridwit.model.telling import reason_with_clash
from gridwit.model.telling_either_or import ChainTeller
from gridwit.model.wording import capitalised, counted


def dead(board: NetBoard, tiles: Collection[int], side: int) -> Overlay:
    """Tiles that joining a side would cut off."""
    return *shapes.tiles(board, tiles, Tone.SUPPOSED), *shapes.joined(
        board, side, Tone.SUPPOSED, Part.DASHED
    )


def tell_two_ends(board: NetBoard, deduction: Deduction) -> Reason:
    side, ends = board.grid.tile_count + deduction.site, board.grid.ends[deduction.site]
    text = (
        f"if the ends at {side_name(board, side)} joined each other, they could join nothing "
        "else, so they do not."
    )
    return reason_with_clash(
        board, deduction, text, places(board, ends), [], dead(board, ends, side)
    )


def tell_no_loop(board: NetBoard, deduction: Deduction) -> Reason:
    groups, link, count = deduction.rule.partition, deduction.site, board.grid.tile_count
    path = groups.path(*board.grid.ends[link], link)
    side, loop = count + link, f"a loop of {counted(len(path) + 1, 'tile')}"
    text = f"the tiles at {side_name(board, side)} are already joined the long way round"
    tiles = [tile for step in (link, *path) for tile in board.grid.ends[step]]
    focus = places(board, list(dict.fromkeys(tiles)))
    premises = [groups.premise(step) for step in path]
    overlay = [
        shape for step in path for shape in shapes.joined(board, count + step, Tone.SUPPOSED)
    ]
    if deduction.network.at(side) == JOINED:
        text += f", and now they also join directly, which closes {loop}."
        return Reason(capitalised(text), focus, [*premises, (side, APART)], overlay)
    text += f". Joining them directly would close {loop}, so they do not."
    overlay += shapes.joined(board, side, Tone.SUPPOSED, Part.DASHED)
    return reason_with_clash(board, deduction, text, focus, premises, overlay)


def exit_reason(board: NetBoard, deduction: Deduction, group: telling_groups.Group) -> Reason:
    name, tone = group_name(board, group.nodes), Tone.FIRST
    if deduction.changes:
        side = side_name(board, deduction.changes[0][0])
        text = f"the only way left from {name} to the rest is between {side}, so those two join."
    else:
        text, tone = f"there is now no way from {name} to the rest of the network.", Tone.REFUTED
    focus, overlay = places(board, group.nodes), shapes.tiles(board, group.nodes, tone)
    return reason_with_clash(board, deduction, text, focus, group.premises, overlay)


def tell_way_out(board: NetBoard, deduction: Deduction) -> Reason:
    return exit_reason(board, deduction, telling_groups.group_with_one_exit(deduction))


def tell_bottleneck(board: NetBoard, deduction: Deduction) -> Reason:
    return exit_reason(board, deduction, telling_groups.behind_bottleneck(deduction))


def tell_dead_end(board: NetBoard, deduction: Deduction) -> Reason:
    group, side = telling_groups.sealed_by_link(deduction), deduction.changes[0][0]
    text = (
        f"joining {side_name(board, side)} would use the last free arms of "
        f"{group_name(board, group.nodes)} and cut them off, so those two do not join."
    )
    focus, overlay = places(board, group.nodes), dead(board, group.nodes, side)
    return reason_with_clash(board, deduction, text, focus, group.premises, overlay)


def tell_dead_turn(board: NetBoard, deduction: Deduction) -> Reason:
    tile, group, frames = deduction.site, telling_groups.sealed_by_node(deduction), []
    rows, name = telling_groups.sealing_rows(deduction), board.tile_name(tile)
    for turn, *joins in rows:
        sides = [
            side
            for side, is_joined in zip(board.grid.round_tile[tile], joins, strict=True)
            if is_joined
        ]
        beyond = [board.grid.across(side, tile) for side in sides if side != board.grid.border]
        overlay = [
            *shapes.tiles(
                board, telling_groups.sealed(deduction, [tile, *beyond]).nodes, Tone.SUPPOSED
            )
        ]
        for side in (side for side in sides if side != board.grid.border):
            overlay += shapes.joined(board, side, Tone.SUPPOSED, Part.DASHED)
        text = (
            f"If {name} pointed {pointing(turn)}, these tiles would have no arm left free, "
            "and would be cut off."
        )
        frames.append(Frame(text, [*overlay, *shapes.ghost(board, tile, turn, Tone.SUPPOSED)]))
    left = set(values_in(deduction.network.at(tile))).difference(row[0] for row in rows)
    if narrowed := [after for variable, _, after in deduction.changes if variable == tile]:
        text = f"Of the turns of {name}, that leaves this: {turns_left(narrowed[0])}."
    elif deduction.changes:
        text = f"In every other turn, {name} {sides_found(board, deduction)}."
    else:
        text = f"No other turn is left for {name}."
    overlay = [*shapes.tiles(board, group.nodes, Tone.SUPPOSED), *shapes.turns(board, tile, left)]
    return Reason(text, places(board, group.nodes), group.premises, overlay, frames)


class NetChain(ChainTeller[NetBoard]):
    def say(self, bound: Bound) -> str:
        return self.board.say(Mark(self.board.places[self._side(bound.link)], int(bound.is_met)))

    def because(self, inference: Inference) -> str:
        if inference.cause is Cause.NODE:
            return f"by the turns of {self.board.tile_name(inference.node)}"
        if inference.cause is Cause.CYCLE:
            return "as these tiles must not close a loop"
        return "as these tiles have just two ways out"

    def spot(self, link: int) -> Point:
        return shapes.spot_on(self.board, self._side(link))

    def draw(self, bound: Bound) -> Overlay:
        tone = Tone.FIRST if bound.is_met else Tone.SECOND
        return shapes.draw_fact(self.board, self._side(bound.link), bound.mask, tone)

    def draw_nodes(self, nodes: Collection[int]) -> Overlay:
        return shapes.tiles(self.board, nodes, Tone.THIRD)

    def _side(self, link: int) -> int:
        return self.board.grid.tile_count + link


def tell_chain(board: NetBoard, deduction: Deduction) -> Reason:
    return NetChain(board, deduction).reason()
