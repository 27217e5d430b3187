"""What a simulated table looks like: who sits at it, and what is printed on its cards."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from engine.cards import Card, Seat, colour, rank
from engine.game import Game
from tts_bridge.text import tr
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import CardFace, Sheet

_NAMES = ("Alice", "토끼", "Dodo", "모자 장수", "Cheshire", "Humpty")
_AWKWARD_NAMES = ("<b>x</b>", "Zoë ]]", "홍길동", 'a"b\\c', "😀 cat", "[ff0000]red[-]", "=1+1", "O'Neil")
_FOREIGN = (
    ("First player",),
    ("Red Team",),
    ("빨강 참조",),
    ("Rules summary",),
    tuple(f"{number} of {suit}" for number in range(2, 10) for suit in ("Spades", "Hearts")),
)
_PICTURE, _OLD_HOST, _NEW_HOST = "/ugc/1000/{}/", "http://old.example", "https://new.example"


class Props(NamedTuple):
    names: dict[Seat, str]
    """Of the players, the host first, and of anybody who watches."""
    foreign: Collection[Sequence[str]]
    """Stacks of cards that are not of the game."""
    faces: dict[Card, CardFace]
    sheets: dict[str, Sheet]
    maps: list[CardMap]
    """What the host would teach about nameless cards."""


def props(game: Game, seats: Sequence[Seat], habits: Collection[str], rng: Random) -> Props:
    names = dict(zip(seats, rng.sample(_AWKWARD_NAMES, 6) if "names" in habits else _NAMES, strict=False))
    foreign = _FOREIGN if "foreign" in habits else ()
    names |= {"Black": "Watcher"} if foreign else {}
    cards, others = list(dict.fromkeys(game.cards)), [name for stack in foreign for name in stack]
    sheet, maps = 1, []
    nicknames = _nicknames(cards, rng if "names" in habits else None) + others
    if "nameless" in habits:
        sheet, nicknames = rng.randint(1, 7), [""] * len(nicknames)
        Random(game.id).shuffle(cards)
        taught = {_OLD_HOST + _PICTURE.format(game.id): list[str | None](cards)}
        maps.append(CardMap(format="tts-card-map", version=1, game=game.id, sheets=taught))
    numbers = [*range(100 * sheet, 100 * sheet + len(cards)), *range(800, 800 + len(others))]
    faces = {
        card: CardFace(id=n, name=name)
        for card, n, name in zip(cards + others, numbers, nicknames, strict=True)
    }
    pictures = {str(sheet): game.id, "8": "other"}
    sheets = {
        key: Sheet(url=_NEW_HOST + _PICTURE.format(name), columns=10, rows=7)
        for key, name in pictures.items()
    }
    return Props(names, foreign, faces, sheets, maps)


def _nicknames(cards: list[Card], rng: Random | None) -> list[str]:
    """`Red 5`, or one of the other ways in which the makers of mods write it."""
    styles = (
        lambda card: tr("word-card", "en", card=card).title(),
        lambda card: tr("word-card", "ko", card=card),
        lambda card: f"{rank(card)} {colour(card)}",
        lambda card: card.replace("-", "_").upper(),
        str,
    )
    return list(map(rng.choice(styles) if rng else styles[0], cards))
