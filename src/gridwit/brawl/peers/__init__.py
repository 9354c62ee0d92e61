"""Brawls with no referee. `docs/peers.md` is the protocol; nothing here has a socket or a clock."""
