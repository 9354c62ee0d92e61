"""Messages between the parts of a server, and between nodes."""
