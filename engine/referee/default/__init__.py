"""The referee of a game that has no judge of its own. It knows the game's rules and places, and no more.

`events` lists the cards that left or entered a hand, and `deal` finds the position before the first of them.
`steps` offers the moves that could explain the next event, `search` picks the chain with the fewest
oddities, and `judge` writes it down.
"""
