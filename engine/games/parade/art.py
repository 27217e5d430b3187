"""How Parade's cards look, and what mods call them."""

from engine.art import CardDesign, Suit

# Z-Man's edition has orange for yellow and grey for black, and shows a character on each colour.
_DODO = ("Dodo", "Dodo Bird", "도도", "도도새")
_CAT = ("Cheshire Cat", "Cheshire", "Cat", "체셔 고양이", "체셔 캣", "체셔")
_RABBIT = ("White Rabbit", "Rabbit", "흰 토끼", "하얀 토끼", "시계 토끼", "토끼")
_ALICE = ("Alice", "앨리스")
_HATTER = ("Mad Hatter", "Hatter", "미친 모자 장수", "모자 장수")
_HUMPTY = ("Humpty Dumpty", "Humpty", "험프티 덤프티")

DESIGN = CardDesign(
    suits={
        "yellow": Suit("#f2b92b", "star", ("노란색", "노랑색", "orange", "주황", "주황색", "오렌지", *_DODO)),
        "purple": Suit("#7a45a8", "moon", ("보라색", "violet", *_CAT)),
        "black": Suit("#30343d", "diamond", ("검은색", "검정색", "grey", "gray", "회색", *_RABBIT)),
        "blue": Suit("#1f6cbf", "drop", ("파란색", "파랑색", *_ALICE)),
        "red": Suit("#c9362f", "heart", ("빨간색", "빨강색", *_HATTER)),
        "green": Suit("#247c4b", "clover", ("초록색", "녹색", *_HUMPTY)),
    },
    back="#5a2440",
    extras=("reference", "rules", "참조", "규칙"),
)
