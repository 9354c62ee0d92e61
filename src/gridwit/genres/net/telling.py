"""Sentences for the Net techniques."""

from collections.abc import Sequence

from gridwit.engine.deduction import Deduction
from gridwit.genres.net.board import APART, ARM_NAMES, ARMS, JOINED, NetBoard, pointing
from gridwit.genres.net.telling_tiles import TileFacts
from gridwit.model import telling_groups
from gridwit.model.marks import Place, is_single, values_in
from gridwit.model.steps import Reason
from gridwit.model.telling import reason_with_clash, table_reason
from gridwit.model.wording import capitalised, cell_name, counted, listed

MOST_NAMED = 8


def places(board: NetBoard, tiles: Sequence[int]) -> list[Place]:
    return [board.places[tile] for tile in tiles]


def side_name(board: NetBoard, side: int) -> str:
    place = board.places[side]
    return f"{cell_name(*place[:2])} and {cell_name(*place[2:])}"


def group_name(board: NetBoard, tiles: Sequence[int]) -> str:
    names = [cell_name(*board.places[tile]) for tile in tiles]
    if len(tiles) == 1:
        return board.tile_name(tiles[0])
    if len(tiles) <= MOST_NAMED:
        return f"the tiles at {listed(names)}"
    return f"a set of {len(tiles)} tiles, with {names[0]} among them,"


def ways(arms: int, joint: str) -> str:
    return listed((name for arm, name in zip(ARMS, ARM_NAMES, strict=True) if arms & arm), joint)


def demands(
    needed: int, barred: int, must: str = "must point", cannot: str = "cannot point"
) -> str:
    parts = [f"{must} {ways(needed, 'and')}"] if needed else []
    parts += [f"{cannot} {ways(barred, 'or')}"] if barred else []
    return ", and ".join(parts)


def turns_left(mask: int) -> str:
    if is_single(mask):
        return f"it points {pointing(mask.bit_length() - 1)}"
    return f"it points either {', or '.join(map(pointing, values_in(mask)))}"


def sides_found(board: NetBoard, deduction: Deduction) -> str:
    after = {variable: mask for variable, _, mask in deduction.changes}
    sides = list(zip(ARMS, board.grid.round_tile[deduction.site], strict=True))
    needed = sum(arm for arm, side in sides if after.get(side) == JOINED)
    barred = sum(arm for arm, side in sides if after.get(side) == APART)
    return demands(needed, barred, "points", "does not point") if needed or barred else ""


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
    return reason_with_clash(board, deduction, text, places(board, [tile]), [])


def tile_reason(board: NetBoard, deduction: Deduction, ending: str) -> Reason:
    facts = TileFacts(board, deduction)
    text = f"{facts.text}{ending if deduction.changes else '. No turn of it fits'}."
    return Reason(capitalised(text), places(board, [deduction.site]), facts.premises)


def tell_known_sides(board: NetBoard, deduction: Deduction) -> Reason:
    after = deduction.changes[0][2] if deduction.changes else 0
    return tile_reason(board, deduction, f". So {turns_left(after)}")


def tell_agreeing_turns(board: NetBoard, deduction: Deduction) -> Reason:
    return tile_reason(
        board, deduction, f". In every turn that fits, it {sides_found(board, deduction)}"
    )


def tell_set_tile(board: NetBoard, deduction: Deduction) -> Reason:
    tile = deduction.site
    text = f"{board.tile_name(tile)} is set: {turns_left(deduction.network.at(tile))}"
    text += ", and no other way." if deduction.changes else ". That does not fit its neighbours."
    return table_reason(deduction, text, places(board, [tile]))


def tell_two_ends(board: NetBoard, deduction: Deduction) -> Reason:
    text = (
        f"if the ends at {side_name(board, board.grid.tile_count + deduction.site)} joined each "
        "other, they could join nothing else, so they do not."
    )
    return reason_with_clash(
        board, deduction, text, places(board, board.grid.ends[deduction.site]), []
    )


def tell_no_loop(board: NetBoard, deduction: Deduction) -> Reason:
    groups, link = deduction.rule.partition, deduction.site
    path = groups.path(*board.grid.ends[link], link)
    side, loop = board.grid.tile_count + link, f"a loop of {counted(len(path) + 1, 'tile')}"
    text = f"the tiles at {side_name(board, side)} are already joined the long way round"
    tiles = [tile for step in (link, *path) for tile in board.grid.ends[step]]
    focus = places(board, list(dict.fromkeys(tiles)))
    premises = [groups.premise(step) for step in path]
    if deduction.network.at(side) == JOINED:
        text += f", and now they also join directly, which closes {loop}."
        return Reason(capitalised(text), focus, [*premises, (side, APART)])
    text += f". Joining them directly would close {loop}, so they do not."
    return reason_with_clash(board, deduction, text, focus, premises)


def exit_reason(board: NetBoard, deduction: Deduction, group: telling_groups.Group) -> Reason:
    name = group_name(board, group.nodes)
    if deduction.changes:
        side = side_name(board, deduction.changes[0][0])
        text = f"the only way left from {name} to the rest is between {side}, so those two join."
    else:
        text = f"there is now no way from {name} to the rest of the network."
    return reason_with_clash(board, deduction, text, places(board, group.nodes), group.premises)


def tell_way_out(board: NetBoard, deduction: Deduction) -> Reason:
    return exit_reason(board, deduction, telling_groups.group_with_one_exit(deduction))


def tell_bottleneck(board: NetBoard, deduction: Deduction) -> Reason:
    return exit_reason(board, deduction, telling_groups.behind_bottleneck(deduction))


def tell_dead_end(board: NetBoard, deduction: Deduction) -> Reason:
    group = telling_groups.sealed_by_link(deduction)
    text = (
        f"joining {side_name(board, deduction.changes[0][0])} would use the last free arms of "
        f"{group_name(board, group.nodes)} and cut them off, so those two do not join."
    )
    return reason_with_clash(board, deduction, text, places(board, group.nodes), group.premises)


def tell_dead_turn(board: NetBoard, deduction: Deduction) -> Reason:
    tile, group = deduction.site, telling_groups.sealed_by_node(deduction)
    turns = ", or ".join(pointing(row[0]) for row in telling_groups.sealing_rows(deduction))
    text = (
        f"If {board.tile_name(tile)} pointed {turns}, each of its arms would meet an end, "
        "or a group with no other free arm, and together they would be cut off from the rest. "
    )
    left = [after for variable, _, after in deduction.changes if variable == tile]
    if left:
        text += f"So {turns_left(left[0])}."
    elif deduction.changes:
        text += f"So it {sides_found(board, deduction)}."
    else:
        text += "It has no other turn left."
    return Reason(text, places(board, group.nodes), group.premises)
