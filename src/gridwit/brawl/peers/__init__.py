"""Brawls with no referee, with no socket or clock. `docs/reference/peers.md` is the protocol."""
