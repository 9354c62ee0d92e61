"""`gridwit peer`: one seat of a brawl with no referee, with its sockets, its file and its page."""
