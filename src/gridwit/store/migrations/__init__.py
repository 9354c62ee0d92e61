"""Alembic's scripts. `Database` runs them when it opens."""
