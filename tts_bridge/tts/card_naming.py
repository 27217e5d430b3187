"""Which card a TTS card is: by a card map, or else by its nickname in English or Korean."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.cards import Card
from engine.game import Game
from tts_bridge.tts.wire.cardmap import CardMap, picture, taught_pictures
from tts_bridge.tts.wire.snapshot import CardFace, Sheet

_COLOURS = {
    "yellow": "yellow|노란색|노랑색?",
    "purple": "purple|보라색?",
    "black": "black|검은색|검정색?",
    "blue": "blue|파란색|파랑색?",
    "red": "red|빨간색|빨강색?",
    "green": "green|초록색?",
}
_RANKS = {"super": "(?:super|슈퍼)(?:push|푸시)?|(?:push|푸시)(?:super|슈퍼)", "push": "push|푸시"}


@lru_cache(maxsize=4096)
def card_named(nickname: str) -> Card | None:
    """`Red 5`, `5 red`, `RED_5` and `빨강 5` are all `red-5`. A further word makes it no card of ours."""
    text = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", nickname[:100]).casefold())
    text = text.removesuffix("card").removesuffix("카드")
    for colour, spellings in _COLOURS.items():
        rest, found = re.subn(spellings, "", text)
        if found == 1:
            if re.fullmatch("[0-9]{1,2}", rest):
                return f"{colour}-{int(rest)}"
            return next(
                (f"{colour}-{rank}" for rank, words in _RANKS.items() if re.fullmatch(words, rest)), None
            )
    return None


class Namer:
    """Names the cards of one game, on a table with these sheets."""

    def __init__(self, game: Game, maps: Sequence[CardMap], sheets: Mapping[str, Sheet]) -> None:
        self._box, self._sheets = frozenset(game.cards), sheets
        taught = taught_pictures(maps, game.id)
        self._slots = {
            number: taught[url]
            for number, sheet in sheets.items()
            if (url := picture(sheet["url"])) in taught
        }

    def card(self, face: CardFace) -> Card | None:
        """None for a card of another game, and for one that has yet to be taught."""
        card = card_named(face.get("name") or "")
        if self._slots:
            sheet, slot = divmod(face.get("id") or 0, 100)
            if (slots := self._slots.get(str(sheet))) is not None:
                card = slots[slot] if slot < len(slots) else None
        return card if card in self._box else None

    def untaught(self, faces: Sequence[CardFace]) -> tuple[Sheet, ...]:
        """The sheets of those cards that neither a nickname nor a map accounts for."""
        numbers = {
            str((face.get("id") or 0) // 100) for face in faces if not card_named(face.get("name") or "")
        }
        return tuple(
            sheet for number, sheet in self._sheets.items() if number in numbers - self._slots.keys()
        )
