"""How a simulated table looks: its people's names, its cards' faces, and its angle and scale."""

from dataclasses import replace
from random import Random

from engine.cards import colour, rank
from engine.layout import Spot
from tts_bridge.sim.players.actions import Put
from tts_bridge.sim.players.placer import centre
from tts_bridge.text import tr
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import CardFace, Sheet

HABITS = ("rotated", "scaled", "names", "foreign", "nameless", "guids")
FOREIGN = (
    ("First player",),
    ("Red Team",),
    ("빨강 참조",),
    ("Rules summary",),
    tuple(f"{number} of {suit}" for number in range(2, 10) for suit in ("Spades", "Hearts")),
)
"""Stacks of cards that are not of the game."""
_AWKWARD_NAMES = ("<b>x</b>", "Zoë ]]", "홍길동", 'a"b\\c', "😀 cat", "[ff0000]red[-]", "=1+1", "O'Neil")
_PICTURE, _OLD_HOST, _NEW_HOST = "/ugc/1000/{}/", "http://old.example", "https://new.example"


def with_names(evening, rng):
    names = evening.names
    if "names" in evening.habits:
        names = dict(zip(names, rng.sample(_AWKWARD_NAMES, len(names)), strict=True))
    return replace(evening, names=names | {"Black": "Watcher"} if "foreign" in evening.habits else names)


def with_faces(evening, rng):
    game, habits = evening.game, evening.habits
    cards, others = list(dict.fromkeys(game.cards)), [name for stack in FOREIGN for name in stack]
    sheet, maps = 1, []
    nicknames = _nicknames(cards, rng if "names" in habits else None) + others
    if "nameless" in habits:
        sheet, nicknames = rng.randint(1, 7), [""] * len(nicknames)
        Random(game.id).shuffle(cards)
        taught = {_OLD_HOST + _PICTURE.format(game.id): cards}
        maps.append(CardMap(format="tts-card-map", version=1, game=game.id, sheets=taught))
    numbers = [*range(100 * sheet, 100 * sheet + len(cards)), *range(800, 800 + len(others))]
    faces = {
        card: CardFace(id=number, name=name)
        for card, number, name in zip(cards + others, numbers, nicknames, strict=True)
    }
    pictures = {str(sheet): game.id, "8": "other"}
    sheets = {
        key: Sheet(url=_NEW_HOST + _PICTURE.format(name), columns=10, rows=7)
        for key, name in pictures.items()
    }
    return replace(evening, faces=faces, sheets=sheets, maps=maps)


def turned_and_scaled(evening, rng):
    if evening.habits.isdisjoint({"rotated", "scaled"}):
        return evening
    turned = Spot(rng.uniform(-8, 8), rng.uniform(-8, 8), rng.uniform(0, 360))
    origin = turned if "rotated" in evening.habits else Spot(0, 0)
    scale = rng.choice((0.3, 0.6, 1.4, 2.5, 8)) if "scaled" in evening.habits else 1.0

    def spot(old):
        moved = origin.moved(old.x * scale, old.z * scale)
        return moved._replace(angle=round((old.angle + moved.angle) % 360, 2))

    def action(old):
        return old._replace(spot=spot(old.spot)) if isinstance(old, Put) else old

    zones = [
        spot(centre(old)).zone(old["name"], old["width"] * scale, old["depth"] * scale)
        for old in evening.zones
    ]
    groups = [group._replace(actions=tuple(map(action, group.actions))) for group in evening.groups]
    return replace(evening, zones=zones, groups=groups, scale=scale)


def _nicknames(cards, rng):
    """`Red 5`, or one of the other ways in which the makers of mods write it."""
    styles = (
        lambda card: tr("word-card", "en", card=card).title(),
        lambda card: tr("word-card", "ko", card=card),
        lambda card: f"{rank(card)} {colour(card)}",
        lambda card: card.replace("-", "_").upper(),
        str,
    )
    return list(map(rng.choice(styles) if rng else styles[0], cards))
