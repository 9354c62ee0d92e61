"""The techniques that keep the islands in one group."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.bridges.board import FEWEST, NONE, BridgesBoard
from gridwit.genres.bridges.telling import shapes
from gridwit.genres.bridges.telling.names import AMOUNTS, gets, group_name, pair_name, places, spot
from gridwit.model import telling_groups
from gridwit.model.overlay import Part, Tone
from gridwit.model.steps import Frame, Reason
from gridwit.model.telling import first_short, reason_with_clash, staged
from gridwit.model.wording import capitalised, listed


def exit_reason(board: BridgesBoard, deduction: Deduction, group: telling_groups.Group) -> Reason:
    name, tone = group_name(board, group.nodes), Tone.FIRST
    if deduction.changes:
        pair = pair_name(board, deduction.changes[0][0])
        text = (
            f"the only way left from {name} to the others is between {pair}, "
            "so at least one bridge goes there."
        )
    else:
        text, tone = f"there is now no way from {name} to the other islands.", Tone.REFUTED
    focus, overlay = places(board, group.nodes), shapes.group(board, deduction, group.nodes, tone)
    return reason_with_clash(board, deduction, text, focus, group.premises, overlay)


def tell_way_out(board: BridgesBoard, deduction: Deduction) -> Reason:
    return exit_reason(board, deduction, telling_groups.group_with_one_exit(deduction))


def tell_bottleneck(board: BridgesBoard, deduction: Deduction) -> Reason:
    return exit_reason(board, deduction, telling_groups.behind_bottleneck(deduction))


def tell_sealing_link(board: BridgesBoard, deduction: Deduction) -> Reason:
    group, (pair, before, after) = telling_groups.sealed_by_link(deduction), deduction.changes[0]
    lead_up, text = staged(
        [
            f"{AMOUNTS[before ^ after]} between {pair_name(board, pair)} would fill "
            f"{group_name(board, group.nodes)}, and cut them off.",
            f"So that pair has {AMOUNTS[after]}.",
        ]
    )
    overlay = [
        *shapes.group(board, deduction, group.nodes, Tone.SUPPOSED),
        *shapes.bridges(board, pair, FEWEST[before ^ after], Tone.SUPPOSED, Part.DASHED),
    ]
    focus, frames = places(board, group.nodes), [Frame(each, overlay) for each in lead_up]
    return reason_with_clash(board, deduction, text, focus, group.premises, overlay, frames)


def tell_sealing_island(board: BridgesBoard, deduction: Deduction) -> Reason:
    island, group, frames = deduction.site, telling_groups.sealed_by_node(deduction), []
    for row in telling_groups.sealing_rows(deduction):
        built = {
            pair: count
            for pair, count in zip(board.round_island[island], row, strict=True)
            if count
        }
        beyond = [board.across(pair, island) for pair in built]
        way = listed(
            f"{count} to {spot(board, far)}"
            for far, count in zip(beyond, built.values(), strict=True)
        )
        sealed = telling_groups.sealed(deduction, [island, *beyond]).nodes
        overlay = [*shapes.group(board, deduction, sealed, Tone.SUPPOSED)]
        for pair, count in built.items():
            overlay += shapes.bridges(board, pair, count, Tone.SUPPOSED, Part.DASHED)
        text = f"If {board.island_name(island)} sent {way}, all these would be full, and cut off."
        frames.append(Frame(text, overlay))
    text = "It has no other way left."
    if deduction.changes:
        text = f"Every other way gives {board.island_name(island)} {gets(board, deduction)}."
    overlay = [
        *shapes.group(board, deduction, group.nodes, Tone.SUPPOSED),
        *shapes.ringed(board, [island]),
    ]
    return Reason(text, places(board, group.nodes), group.premises, overlay, frames)


def tell_blocking(board: BridgesBoard, deduction: Deduction) -> Reason:
    pair, count, *islands = deduction.notes
    network, graph = deduction.network, deduction.rule.graph
    group = telling_groups.shut_in(deduction, graph, set(islands))
    crossed = {sum(crossing) - pair for crossing in board.crossings if pair in crossing}
    exits = [way for way in graph.exits(set(islands)) if network.at(way) != NONE]
    filled = [
        end
        for end in board.ends[pair]
        if any(end in board.ends[way] for way in set(exits) - crossed)
    ]
    effects = [f"block the way between {pair_name(board, way)}" for way in exits if way in crossed]
    effects += [f"fill {board.island_name(island)}" for island in filled]
    built = [(way, ~network.at(way)) for island in filled for way in board.pairs_at(island)]
    bridge = f"{AMOUNTS[1 << count]} between {pair_name(board, pair)} would"
    opening = first_short(f"{bridge} {listed(effects)}.", f"{bridge} close these ways.")
    text = (
        f"Then {group_name(board, group.nodes)} could never reach the others, "
        f"so that pair has {AMOUNTS[deduction.changes[0][2]]}."
    )
    closed = [shape for way in exits for shape in shapes.draw_fact(board, way, NONE, Tone.SUPPOSED)]
    drawn = [*shapes.bridges(board, pair, count, Tone.SUPPOSED, Part.DASHED), *closed]
    overlay = [*shapes.group(board, deduction, islands), *drawn]
    focus, premises = [board.places[pair], *places(board, group.nodes)], [*group.premises, *built]
    frames = [Frame(capitalised(opening), drawn)]
    return reason_with_clash(board, deduction, text, focus, premises, overlay, frames)
