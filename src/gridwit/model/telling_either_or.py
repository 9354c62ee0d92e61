"""Tells an either-or chain a link at a time. A genre supplies the words and the shapes."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Generic, TypeVar

from gridwit.engine.connected import OFF
from gridwit.engine.cuts import smaller_side
from gridwit.engine.deduction import Deduction
from gridwit.engine.either_or import Bound, Cause, Inference, chain_in
from gridwit.model.board import Board
from gridwit.model.overlay import Overlay, OverlayShape, Part, Point, Tone, arrow
from gridwit.model.steps import Frame, Reason
from gridwit.model.telling import reason_with_clash
from gridwit.model.telling_groups import shut_in
from gridwit.model.wording import capitalised

B = TypeVar("B", bound=Board)

GAP, BEND = 0.24, 0.18


class ChainTeller(ABC, Generic[B]):
    def __init__(self, board: B, deduction: Deduction) -> None:
        self.board, self.deduction, self.graph = board, deduction, deduction.rule.graph
        self.premises: list[tuple[int, int]] = []

    @abstractmethod
    def say(self, bound: Bound) -> str:
        """As a clause."""

    @abstractmethod
    def because(self, inference: Inference) -> str:
        """Its cause, as a phrase that opens a sentence."""

    @abstractmethod
    def spot(self, link: int) -> Point: ...

    @abstractmethod
    def draw(self, bound: Bound) -> Overlay: ...

    @abstractmethod
    def draw_nodes(self, nodes: Collection[int]) -> Overlay: ...

    def reason(self) -> Reason:
        chain = chain_in(self.deduction.notes)
        outcome, arrows, causes = chain[-1].bound, list[OverlayShape](), list[OverlayShape]()
        before = outcome.opposite()
        drawn = self._supposed(before)
        choice = f"Either {self.say(outcome)}, or, as drawn, {self.say(before)}."
        frames = [Frame(choice, list(drawn))]
        for inference in chain:
            cause = self.draw_nodes(self._nodes_behind(before, inference))
            causes += cause if inference.cause is not Cause.NODE else ()
            ends = self.spot(before.link), self.spot(inference.bound.link)
            part = Part.SOLID if inference.bound.is_met else Part.DASHED
            arrows += arrow(Tone.PLAIN, *ends, part, (GAP, GAP), BEND)
            drawn += self._supposed(before := inference.bound)
            clause = f"{self.because(inference)}, it would follow that {self.say(before)}."
            frames.append(Frame(capitalised(clause), [*cause, *arrows, *drawn]))
        text = f"the second choice leads round to the first, so {self.say(outcome)}."
        focus = [self.board.places[self.graph.variables[step.bound.link]] for step in chain[::-1]]
        overlay = [*causes, *arrows, *drawn]
        return reason_with_clash(
            self.board, self.deduction, text, focus, self.premises, overlay, frames
        )

    def _supposed(self, bound: Bound) -> list[OverlayShape]:
        return [shape._replace(tone=Tone.SUPPOSED) for shape in self.draw(bound)]

    def _nodes_behind(self, before: Bound, inference: Inference) -> Collection[int]:
        """The nodes that make one bound follow from another. Their facts become premises."""
        rule, network, graph = self.deduction.rule, self.deduction.network, self.graph
        links = before.link, inference.bound.link
        if inference.cause is Cause.NODE:
            scope = rule.table.scope(inference.node)[: rule.table.width]
            self.premises += [(variable, ~network.at(variable)) for variable in scope]
            return [inference.node]
        if inference.cause is Cause.WAYS_OUT:
            usable = [network.at(variable) != OFF for variable in graph.variables]
            group = shut_in(self.deduction, graph, smaller_side(graph, usable, links))
            self.premises += group.premises
            return group.nodes
        if inference.cause is Cause.CROSSING:
            return []
        ends = [sorted(graph.ends(link), key=rule.groups.root) for link in links]
        path = [
            link for pair in zip(*ends, strict=True) for link in rule.groups.path(*pair, links[0])
        ]
        self.premises += map(rule.groups.premise, path)
        return {node for link in (*links, *path) for node in graph.ends(link)}
