"""Bots that act a game out with their hands, as sloppily as people do.

A `plot` says what happens by the rules, and which mistakes are made. The `felt` says where each card
goes. The `players` turn both into `gestures`, with their habits. Each game extends these three in its
own `acting` folder. Nothing here asks the referee, so a plot is an independent answer to hold it to.
"""
