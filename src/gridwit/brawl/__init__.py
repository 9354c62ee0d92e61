"""Races on one puzzle: rules, rooms, bots and scripts. Nothing here reads a clock or a socket."""
