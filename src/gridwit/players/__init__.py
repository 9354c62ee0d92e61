"""What a player keeps from game to game: a profile, stars, a rating, streaks and a purchase."""
