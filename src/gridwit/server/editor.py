"""The editor's page, and what it asks about a draft."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
