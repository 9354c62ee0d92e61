"""The techniques that look at one island, or one crossing."""

from gridwit.engine.deduction import Deduction
from gridwit.genres.bridges.board import FEWEST, MOST, NONE, SINGLE, BridgesBoard
from gridwit.genres.bridges.telling import shapes
from gridwit.genres.bridges.telling.names import AMOUNTS, gets, pair_name, places, spot
from gridwit.model.overlay import Part, Tone
from gridwit.model.steps import Frame, Reason
from gridwit.model.telling import is_short, reason_with_clash, staged, table_reason
from gridwit.model.wording import counted, listed


def share(board: BridgesBoard, deduction: Deduction, pair: int) -> str:
    """One pair's room, and why it is less than two where no step has said so."""
    far, at = board.across(pair, deduction.site), deduction.network.at
    words = f"{MOST[at(pair)]} to {spot(board, far)}"
    elsewhere = sum(FEWEST[at(other)] for other in board.pairs_at(far) if other != pair)
    if at(pair) == NONE | SINGLE and board.clues[far] - elsewhere == 1:
        return f"{words}, which {'lacks only one' if elsewhere else 'is a 1'}"
    return words


def room_at(board: BridgesBoard, deduction: Deduction) -> tuple[int, str]:
    """The most bridges that an island can have, and how they add up."""
    at = deduction.network.at
    pairs = [pair for pair in board.pairs_at(deduction.site) if at(pair) != NONE]
    shares = f" ({'; '.join(share(board, deduction, pair) for pair in pairs)})" if pairs else ""
    return sum(MOST[at(pair)] for pair in pairs), shares


def built_at(board: BridgesBoard, deduction: Deduction) -> int:
    return sum(FEWEST[deduction.network.at(pair)] for pair in board.pairs_at(deduction.site))


def island_reason(
    board: BridgesBoard, deduction: Deduction, text: str, shares: str = "", then: str = ""
) -> Reason:
    """With `shares`, it is about the island's room, and that is drawn."""
    island, name = deduction.site, board.island_name(deduction.site)
    overlay = [*shapes.ringed(board, [island], Tone.FIRST if deduction.changes else Tone.REFUTED)]
    overlay += shapes.room_at(board, deduction) if shares else ()
    shares = shares if is_short(f"{name} {text}{shares}. {then}") else ""
    lead_up, last = staged(list(filter(None, [f"{name} {text}{shares}.", then])))
    reason = table_reason(deduction, last, places(board, [island]), overlay)
    return reason._replace(lead_up=[Frame(each, overlay) for each in lead_up])


def tell_impossible_island(board: BridgesBoard, deduction: Deduction) -> Reason:
    built, (room, shares) = built_at(board, deduction), room_at(board, deduction)
    if built > board.clues[deduction.site]:
        text = f"now has {counted(built, 'bridge')}, which is too many"
        return island_reason(board, deduction, text)
    if room < board.clues[deduction.site]:
        text = f"now has room for {'only ' * bool(room)}{counted(room, 'bridge')}"
        return island_reason(board, deduction, text, shares)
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
    (room, shares), outcome = room_at(board, deduction), f"so it has {gets(board, deduction)}"
    if sum(deduction.network.at(pair) != NONE for pair in board.pairs_at(deduction.site)) == 1:
        text = f"has only one neighbour that it can build to, {outcome}"
        return island_reason(board, deduction, text)
    text = f"has room for just {counted(room, 'bridge')}"
    return island_reason(board, deduction, text, shares, f"It needs them all, {outcome}.")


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
    is_tight = room - board.clues[deduction.site] == 1
    why = "That is only one more than it needs, so" if is_tight else "However they add up,"
    then = f"{why} it has {gets(board, deduction)}."
    return island_reason(board, deduction, f"has room for {counted(room, 'bridge')}", shares, then)


def tell_crossing(board: BridgesBoard, deduction: Deduction) -> Reason:
    pairs = board.crossings[deduction.site]
    built, blocked = sorted(pairs, key=lambda pair: deduction.network.at(pair) & NONE)
    text = f"the bridge between {pair_name(board, built)} "
    if deduction.changes:
        text += f"is in the way, so there is none between {pair_name(board, blocked)}."
    else:
        text += f"now crosses the one between {pair_name(board, blocked)}."
    overlay = shapes.bridges(board, built, 1, Tone.FIRST)
    if not deduction.changes:
        overlay = [*overlay, *shapes.bridges(board, blocked, 1, Tone.REFUTED)]
    return table_reason(deduction, text, [board.places[pair] for pair in pairs], overlay)


def tell_twins(board: BridgesBoard, deduction: Deduction) -> Reason:
    islands = board.ends[deduction.site]
    clue = board.clues[islands[0]]
    text = (
        f"{AMOUNTS[1 << clue]} between the {clue}s at {pair_name(board, deduction.site)} would "
        "fill both and cut them off from the other islands, so they cannot have one."
    )
    overlay = [
        *shapes.group(board, deduction, islands, Tone.SUPPOSED),
        *shapes.bridges(board, deduction.site, min(clue, 2), Tone.SUPPOSED, Part.DASHED),
    ]
    return reason_with_clash(board, deduction, text, places(board, islands), [], overlay)
