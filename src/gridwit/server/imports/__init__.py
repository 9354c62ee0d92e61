"""Puzzles that a player pastes or uploads."""
