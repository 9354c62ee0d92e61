"""Sentences for the Bridges techniques."""

from collections.abc import Sequence

from gridwit.engine.deduction import Deduction
from gridwit.genres.bridges.board import NONE, SINGLE, BridgesBoard
from gridwit.model import telling_groups
from gridwit.model.marks import Place, values_in
from gridwit.model.steps import Reason
from gridwit.model.telling import reason_with_clash, table_reason
from gridwit.model.wording import cell_name, counted, listed

AMOUNTS = {
    0b001: "no bridge",
    0b010: "a single bridge",
    0b100: "a double bridge",
    0b110: "at least one bridge",
    0b011: "at most one bridge",
    0b101: "a double bridge or none",
}
MOST_NAMED = 8


def spot(board: BridgesBoard, island: int) -> str:
    return cell_name(*board.islands[island])


def places(board: BridgesBoard, islands: Sequence[int]) -> list[Place]:
    return [board.islands[island] for island in islands]


def pair_name(board: BridgesBoard, pair: int) -> str:
    return " and ".join(spot(board, island) for island in board.ends[pair])


def group_name(board: BridgesBoard, islands: Sequence[int]) -> str:
    if len(islands) == 1:
        return board.island_name(islands[0])
    if len(islands) <= MOST_NAMED:
        return f"the islands at {listed(spot(board, island) for island in islands)}"
    return f"a set of {len(islands)} islands, with {spot(board, islands[0])} among them,"


def gets(board: BridgesBoard, deduction: Deduction) -> str:
    """What an island's pairs have become, such as `a double bridge to r1c3 and r5c1`."""
    targets: dict[int, list[str]] = {}
    for pair, _, after in deduction.changes:
        targets.setdefault(after, []).append(spot(board, board.across(pair, deduction.site)))
    return listed(
        f"{AMOUNTS[mask]} to {listed(spots, 'or') if mask == NONE else each_of(spots)}"
        for mask, spots in targets.items()
    )


def each_of(spots: Sequence[str]) -> str:
    return f"each of {listed(spots)}" if spots[1:] else spots[0]


def share(board: BridgesBoard, deduction: Deduction, pair: int, most: int) -> str:
    """One pair's room, and why it is less than two where no step has said so."""
    far = board.across(pair, deduction.site)
    words = f"{most} to {spot(board, far)}"
    elsewhere = sum(values_in(deduction.network.at(p))[0] for p in board.pairs_at(far) if p != pair)
    is_settled = deduction.network.at(pair) == SINGLE
    if most == 1 and not is_settled and board.clues[far] - elsewhere == 1:
        return f"{words}, which {'has no room for a second' if elsewhere else 'is a 1'}"
    return words


def room_at(board: BridgesBoard, deduction: Deduction) -> tuple[int, str]:
    """The most bridges that an island can have, and how they add up."""
    rooms = [
        (most, share(board, deduction, pair, most))
        for pair in board.pairs_at(deduction.site)
        if (most := values_in(deduction.network.at(pair))[-1])
    ]
    shares = f" ({'; '.join(words for _, words in rooms)})" if rooms else ""
    return sum(most for most, _ in rooms), shares


def built_at(board: BridgesBoard, deduction: Deduction) -> int:
    return sum(values_in(deduction.network.at(pair))[0] for pair in board.pairs_at(deduction.site))


def island_reason(board: BridgesBoard, deduction: Deduction, text: str) -> Reason:
    name = board.island_name(deduction.site)
    return table_reason(deduction, f"{name} {text}.", places(board, [deduction.site]))


def tell_impossible_island(board: BridgesBoard, deduction: Deduction) -> Reason:
    built, (room, shares) = built_at(board, deduction), room_at(board, deduction)
    if built > board.clues[deduction.site]:
        return island_reason(
            board, deduction, f"now has {counted(built, 'bridge')}, which is too many"
        )
    if room < board.clues[deduction.site]:
        return island_reason(
            board,
            deduction,
            f"now has room for {'only ' * bool(room)}{counted(room, 'bridge')}{shares}",
        )
    return island_reason(board, deduction, "now has no way to make its bridges add up")


def tell_one_more(board: BridgesBoard, deduction: Deduction) -> Reason:
    return island_reason(
        board, deduction, f"lacks only one bridge, so it has {gets(board, deduction)}"
    )


def tell_full(board: BridgesBoard, deduction: Deduction) -> Reason:
    if not deduction.changes:
        return tell_impossible_island(board, deduction)
    bridges = counted(board.clues[deduction.site], "bridge")
    singles, empties = (
        [
            spot(board, board.across(pair, deduction.site))
            for pair, _, after in deduction.changes
            if after == mask
        ]
        for mask in (SINGLE, NONE)
    )
    results = [f"it has none to {listed(empties, 'or')}"] if empties else []
    if singles:
        many = len(singles) > 1
        results.append(f"its bridge{'s' * many} to {listed(singles)} stay{'s' * (not many)} single")
    return island_reason(
        board, deduction, f"already has its {bridges}, so {', and '.join(results)}"
    )


def tell_just_enough(board: BridgesBoard, deduction: Deduction) -> Reason:
    if not deduction.changes:
        return tell_impossible_island(board, deduction)
    room, shares = room_at(board, deduction)
    if sum(deduction.network.at(pair) != NONE for pair in board.pairs_at(deduction.site)) == 1:
        text = "has only one neighbour that it can build to"
    else:
        text = f"has room for just {counted(room, 'bridge')}{shares}. It needs them all"
    text += f", so it has {gets(board, deduction)}"
    return island_reason(board, deduction, text)


def tell_last_neighbour(board: BridgesBoard, deduction: Deduction) -> Reason:
    if not deduction.changes:
        return tell_impossible_island(board, deduction)
    lacking = counted(board.clues[deduction.site] - built_at(board, deduction), "bridge")
    text = f"lacks {lacking}, and only one neighbour can take more"
    return island_reason(board, deduction, f"{text}, so it has {gets(board, deduction)}")


def tell_spare_room(board: BridgesBoard, deduction: Deduction) -> Reason:
    if not deduction.changes:
        return tell_impossible_island(board, deduction)
    room, shares = room_at(board, deduction)
    text = f"has room for {counted(room, 'bridge')}{shares}"
    if room - board.clues[deduction.site] == 1:
        text += f". That is only one more than it needs, so it has {gets(board, deduction)}"
    else:
        text += f". However they add up to its number, it has {gets(board, deduction)}"
    return island_reason(board, deduction, text)


def tell_crossing(board: BridgesBoard, deduction: Deduction) -> Reason:
    pairs = board.crossings[deduction.site]
    built, blocked = sorted(pairs, key=lambda pair: deduction.network.at(pair) & NONE)
    text = f"the bridge between {pair_name(board, built)} "
    if deduction.changes:
        text += f"is in the way, so there is none between {pair_name(board, blocked)}."
    else:
        text += f"now crosses the one between {pair_name(board, blocked)}."
    return table_reason(deduction, text, [board.places[pair] for pair in pairs])


def tell_twins(board: BridgesBoard, deduction: Deduction) -> Reason:
    islands = board.ends[deduction.site]
    clue = board.clues[islands[0]]
    text = (
        f"{AMOUNTS[1 << clue]} between the {clue}s at {pair_name(board, deduction.site)} would "
        "fill both and cut them off from the other islands, so they cannot have one."
    )
    return reason_with_clash(board, deduction, text, places(board, islands), [])


def exit_reason(board: BridgesBoard, deduction: Deduction, group: telling_groups.Group) -> Reason:
    name = group_name(board, group.nodes)
    if deduction.changes:
        pair = pair_name(board, deduction.changes[0][0])
        text = (
            f"the only way left from {name} to the other islands is between {pair}, "
            "so at least one bridge goes there."
        )
    else:
        text = f"there is now no way from {name} to the other islands."
    return reason_with_clash(board, deduction, text, places(board, group.nodes), group.premises)


def tell_way_out(board: BridgesBoard, deduction: Deduction) -> Reason:
    return exit_reason(board, deduction, telling_groups.group_with_one_exit(deduction))


def tell_bottleneck(board: BridgesBoard, deduction: Deduction) -> Reason:
    return exit_reason(board, deduction, telling_groups.behind_bottleneck(deduction))


def tell_sealing_link(board: BridgesBoard, deduction: Deduction) -> Reason:
    group, (pair, before, after) = telling_groups.sealed_by_link(deduction), deduction.changes[0]
    text = (
        f"{AMOUNTS[before ^ after]} between {pair_name(board, pair)} would fill "
        f"{group_name(board, group.nodes)} and cut them off from the rest, "
        f"so that pair has {AMOUNTS[after]}."
    )
    return reason_with_clash(board, deduction, text, places(board, group.nodes), group.premises)


def tell_sealing_island(board: BridgesBoard, deduction: Deduction) -> Reason:
    island, group = deduction.site, telling_groups.sealed_by_node(deduction)
    ways = [
        listed(
            f"{count} to {spot(board, board.across(pair, island))}"
            for pair, count in zip(board.round_island[island], row, strict=True)
            if count
        )
        for row in telling_groups.sealing_rows(deduction)
    ]
    text = (
        f"If {board.island_name(island)} sent {', or '.join(ways)}, "
        "that would fill every island joined to it and cut them off from the rest. "
    )
    if deduction.changes:
        text += f"Every other way gives it {gets(board, deduction)}."
    else:
        text += "It has no other way left."
    return Reason(text, places(board, group.nodes), group.premises)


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
    text = (
        f"{AMOUNTS[1 << count]} between {pair_name(board, pair)} would {listed(effects)}. "
        f"Then {group_name(board, group.nodes)} could never reach the other islands, "
        f"so that pair has {AMOUNTS[deduction.changes[0][2]]}."
    )
    focus = [board.places[pair], *places(board, group.nodes)]
    return reason_with_clash(board, deduction, text, focus, [*group.premises, *built])
