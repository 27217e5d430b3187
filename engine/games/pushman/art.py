"""How Push Man's cards look, and what mods call them."""

from engine.art import CardDesign, Rank, Suit, Symbol, polygon

_CHEVRON = ((-0.4, -0.7), (-0.04, -0.7), (0.4, 0), (-0.04, 0.7), (-0.4, 0.7), (0.04, 0))


def _chevrons(*shifts: float) -> Symbol:
    return tuple(polygon((x + shift, y) for x, y in _CHEVRON) for shift in shifts)


DESIGN = CardDesign(
    suits={
        "red": Suit("#c9362f", "heart", ("빨간색", "빨강색")),
        "purple": Suit("#7a45a8", "moon", ("보라색", "violet")),
        "green": Suit("#247c4b", "clover", ("초록색", "녹색")),
        "blue": Suit("#1f6cbf", "drop", ("파란색", "파랑색")),
    },
    ranks={
        "push": Rank(_chevrons(0.05)),
        "super": Rank(
            _chevrons(-0.58, 0, 0.58), ("push super", "슈퍼", "푸시 슈퍼", "super 푸시", "슈퍼 push")
        ),
    },
    back="#1c2f52",
    extras=("team", "reference", "팀", "참조"),
)
