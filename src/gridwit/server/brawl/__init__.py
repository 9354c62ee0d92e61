"""Live matches: rooms, their referees and bots, and the sockets that reach them."""
