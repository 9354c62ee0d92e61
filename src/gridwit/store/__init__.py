"""What outlives the server: players, and their games as logs of events."""
