"""What a club makes of its games: people, ratings, seasons and statistics."""
