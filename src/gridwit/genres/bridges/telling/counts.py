"""The techniques that add up several islands, or follow a chain through them."""

from collections.abc import Collection

from gridwit.engine.deduction import Deduction
from gridwit.engine.either_or import Bound, Cause, Inference
from gridwit.genres.bridges.board import ANY, FEWEST, BridgesBoard
from gridwit.genres.bridges.counting import Shortfall
from gridwit.genres.bridges.telling import shapes
from gridwit.genres.bridges.telling.names import AMOUNTS, group_name, pair_name, places
from gridwit.model.overlay import Overlay, Part, Point, Tone, tag
from gridwit.model.steps import Frame, Reason
from gridwit.model.telling import first_short, reason_with_clash
from gridwit.model.telling_either_or import ChainTeller
from gridwit.model.wording import capitalised, counted, listed


def needs(left: Shortfall, islands: Collection[int], tone: Tone) -> Overlay:
    labels = (shapes.beside(left.board, n, f"+{left.need[n]}", tone) for n in islands)
    return [
        *shapes.ringed(left.board, islands, tone),
        *(shape for each in labels for shape in each),
    ]


def known_at(left: Shortfall, islands: Collection[int]) -> list[tuple[int, int]]:
    return [(pair, ~left.masks[pair]) for n in islands for pair in left.board.pairs_at(n)]


def outcome(board: BridgesBoard, deduction: Deduction) -> str:
    return listed(
        f"{pair_name(board, pair)} have {AMOUNTS[after or ANY ^ before]}"
        for pair, before, after in deduction.changes
    )


def tell_parity(board: BridgesBoard, deduction: Deduction) -> Reason:
    (_, *islands), left = deduction.notes, Shortfall(board, deduction.network)
    total = left.total(islands)
    overlay = [*shapes.group(board, deduction, islands), *needs(left, islands, Tone.FIRST)]
    opening = f"{group_name(board, islands)} still need{'s' * (len(islands) == 1)} {total} in all."
    frame = Frame(capitalised(f"{opening} A bridge between two of them uses up two."), overlay)
    text = (
        f"their only way out must take an {'odd' if total % 2 else 'even'} number more, "
        f"so {outcome(board, deduction)}."
    )
    focus, premises = places(board, islands), known_at(left, islands)
    return reason_with_clash(board, deduction, text, focus, premises, overlay, [frame])


def tell_counting(board: BridgesBoard, deduction: Deduction) -> Reason:
    (count, *islands), left = deduction.notes, Shortfall(board, deduction.network)
    senders, takers = islands[:count], islands[count:]
    full, overlay = left.leaving(senders, takers), [*needs(left, senders, Tone.FIRST)]
    for pair in sorted(set(left.leaving(senders, ())).difference(full)):
        overlay += shapes.bridges(board, pair, 1, Tone.FIRST, Part.DOTTED)
    wanted = counted(left.total(senders), "more bridge")
    opening = f"{group_name(board, senders)} need{'s' * (count == 1)} {wanted}."
    frames = [Frame(capitalised(opening), list(overlay))]
    overlay += needs(left, takers, Tone.SECOND)
    neighbours = "the squared islands beside them" if takers[2:] else group_name(board, takers)
    room = f"{neighbours} can take just {left.total(takers)}"
    if full:
        room += f", and the other ways have room for {sum(left.room[pair] for pair in full)}"
    rooms = (
        tag(Tone.THIRD, f"+{left.room[pair] * full.count(pair)}", shapes.spot_on(board, pair))
        for pair in set(full)
    )
    frames.append(
        Frame(capitalised(f"{room}."), [*overlay, *(shape for each in rooms for shape in each)])
    )
    text = first_short(
        f"nothing is spare, so {outcome(board, deduction)}.",
        "nothing is spare, so the squared islands build to no others, and any other way is filled.",
    )
    capped = {
        pair for n in senders for pair in board.pairs_at(n) if board.across(pair, n) not in takers
    }
    premises = [
        (
            pair,
            values
            if pair in capped or not left.room[pair]
            else (1 << FEWEST[left.masks[pair]]) - 1,
        )
        for pair, values in known_at(left, islands)
    ]
    return reason_with_clash(
        board, deduction, text, places(board, islands), premises, overlay, frames
    )


class BridgesChain(ChainTeller[BridgesBoard]):
    def say(self, bound: Bound) -> str:
        return f"{pair_name(self.board, bound.link)} have {AMOUNTS[self._left_by(bound)]}"

    def because(self, inference: Inference) -> str:
        if inference.cause is Cause.NODE:
            return f"for {self.board.island_name(inference.node)}"
        if inference.cause is Cause.CROSSING:
            return "as bridges cannot cross"
        return "as these islands have just two ways out"

    def spot(self, link: int) -> Point:
        return shapes.spot_on(self.board, link)

    def draw(self, bound: Bound) -> Overlay:
        tone = Tone.FIRST if bound.is_met else Tone.SECOND
        return shapes.draw_fact(self.board, bound.link, self._left_by(bound), tone)

    def draw_nodes(self, nodes: Collection[int]) -> Overlay:
        return shapes.group(self.board, self.deduction, nodes, Tone.THIRD)

    def _left_by(self, bound: Bound) -> int:
        return self.deduction.network.at(bound.link) & bound.mask


def tell_chain(board: BridgesBoard, deduction: Deduction) -> Reason:
    return BridgesChain(board, deduction).reason()
