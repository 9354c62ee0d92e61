"""Puzzles that a player pastes or drops."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
