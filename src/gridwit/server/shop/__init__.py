"""The one purchase that a host may offer."""
