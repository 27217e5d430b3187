"""How bots act out a game of Parade."""
