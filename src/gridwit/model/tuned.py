"""Fills an order by tuning a connected solution, as Bridges and Net both do."""

from gridwit.engine.network import Network
from gridwit.engine.spanning import SpanningSolution
from gridwit.engine.trials import Trials
from gridwit.engine.tuning import Tuning
from gridwit.model.logic import GenerationRequest
from gridwit.model.steps import Level
from gridwit.model.variations import SpanVariations

SHARE_BEHIND_THE_LEVEL = 4
"""The aim is that a quarter of the board stays shut until the level's own techniques are used."""
MOST_NODES_TO_PERFECT = 400
"""On a larger board any share will do: a try is slow, and seldom helps the whole."""
HARDENING_BUDGET = 20_000
"""Tries, times nodes."""


def tune(span: SpanningSolution, network: Network, order: GenerationRequest) -> bool:
    """Change the span until its puzzle has the order's level. False if that did not happen."""
    allowed = network.ranks_of(order.techniques)
    easier = network.ranks_of(order.easier_techniques)
    trial_length = SpanVariations.trial_length if order.level is Level.EVIL else 0
    tuning = Tuning(
        span,
        Trials(network, network.ranks_of(order.trial_techniques)),
        easier,
        allowed,
        trial_length,
    )
    tries = min(400, max(20, HARDENING_BUDGET // span.graph.node_count))
    share = network.goal_count // SHARE_BEHIND_THE_LEVEL
    wanted = max(1, share if span.graph.node_count <= MOST_NODES_TO_PERFECT else 0)
    is_tuned = tuning.repair() and tuning.harden(wanted, tries)
    network.release()
    return is_tuned
