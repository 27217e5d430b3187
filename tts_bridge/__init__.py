"""Records, referees, scores and reviews card games played in Tabletop Simulator."""
