"""`gridwit peer`: one seat of a brawl with no referee, with its sockets, its disk and its page."""
