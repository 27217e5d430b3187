"""Simulated players, who move cards as sloppily as people do.

The `planner` decides what happens by the rules, and which mistakes are made. The `placer` says where on the
table each card goes. `behaviour` turns both into `actions`, with the players' habits. Nothing here asks the
referee, so a plan is an independent answer to hold it to.
"""
