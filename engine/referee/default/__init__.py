"""The referee of a game that has no judge of its own. It knows the game's rules and places, and no more.

`events` lists the cards that left or entered a hand, and `deal` finds the position before the first of them.
`explanations` offers the moves that could explain the next event, each as one of the `steps` with a cost.
`search` picks the cheapest chain of them, and `judge` writes it down.
"""
