"""The library of a player's collections."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
