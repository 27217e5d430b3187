"""The look of Push Man's cards."""

from engine.art import Art, Symbol, polygon

_CHEVRON = ((-0.4, -0.7), (-0.04, -0.7), (0.4, 0), (-0.04, 0.7), (-0.4, 0.7), (0.04, 0))


def _chevrons(*shifts: float) -> Symbol:
    return tuple(polygon((x + shift, y) for x, y in _CHEVRON) for shift in shifts)


ART = Art(back="#1c2f52", emblems={"push": _chevrons(0.05), "super": _chevrons(-0.58, 0, 0.58)})
