"""Live matches: the storage, timers, bots and sockets around `gridwit.brawl`'s rooms."""
