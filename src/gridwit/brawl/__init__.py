"""Races on one puzzle: the rules, the bots, and scripts. Nothing here reads a clock or a socket."""
