"""Leaves out of a network the rules that are not wanted, as even one that is off has a cost."""

from collections.abc import Callable, Container
from typing import Concatenate, ParamSpec

from gridwit.engine.network import Rule

P = ParamSpec("P")


def among(rules: list[Rule], names: Container[str] | None) -> list[Rule]:
    """The rules with these names and all that they need. None names them all."""
    named = [rule for rule in rules if names is None or rule.name in names]
    kept = {*named, *[needed for rule in named for needed in rule.needs]}
    return [rule for rule in rules if rule in kept]


def if_named(
    names: Container[str] | None,
    name: str,
    make: Callable[Concatenate[str, P], Rule],
    *args: P.args,
    **kwargs: P.kwargs,
) -> list[Rule]:
    """For a rule that is slow to make, and seldom wanted."""
    return [make(name, *args, **kwargs)] if names is None or name in names else []
