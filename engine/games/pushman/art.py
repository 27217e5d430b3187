"""How Push Man's cards look, and what mods call them."""

from engine.art import CardDesign, Rank, Suit, Symbol, polygon

_CHEVRON = ((-0.4, -0.7), (-0.04, -0.7), (0.4, 0), (-0.04, 0.7), (-0.4, 0.7), (0.04, 0))


def _chevrons(*shifts: float) -> Symbol:
    return tuple(polygon((x + shift, y) for x, y in _CHEVRON) for shift in shifts)


DESIGN = CardDesign(
    suits={
        "red": Suit("#c9362f", "heart"),
        "purple": Suit("#7a45a8", "moon"),
        "green": Suit("#247c4b", "clover"),
        "blue": Suit("#1f6cbf", "drop"),
    },
    ranks={"push": Rank(_chevrons(0.05)), "super": Rank(_chevrons(-0.58, 0, 0.58))},
    back="#1c2f52",
)
