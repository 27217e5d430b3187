"""How Parade's cards look, and what mods call them."""

from engine.art import CardDesign, Suit

DESIGN = CardDesign(
    suits={
        "yellow": Suit("#f2b92b", "star"),
        "purple": Suit("#7a45a8", "moon"),
        "black": Suit("#30343d", "diamond"),
        "blue": Suit("#1f6cbf", "drop"),
        "red": Suit("#c9362f", "heart"),
        "green": Suit("#247c4b", "clover"),
    },
    back="#5a2440",
)
