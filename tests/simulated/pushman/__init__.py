"""How bots act out a game of Push Man."""
