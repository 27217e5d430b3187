"""Which card a TTS nickname means, in any of the bridge's languages and however a mod's maker wrote it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from engine.cards import Card, rank
from engine.spec import GameSpec
from tts_bridge.text import LANGUAGES, tr

_LONGEST = 2000
_MARKUP = re.compile(
    r"\[(?:-|[0-9a-f]{6}|[0-9a-f]{8}|/?(?:[bciust]|su[bp]|url)|url=[^\]]*)\]"
    r"|</?(?:[bius]|color|size|textcolor|textsize)\b[^<>]*>"
)
"""TTS's BBCode, and the rich text that people write in the hope that it works."""
_LANGUAGE_TAG = re.compile(r"\{[a-z]{2}(?:-[a-z]+)?\}")
_FILLER = re.compile(r"(?<![a-z])(?:of|the)(?![a-z])|(?:card|카드)\W*$")


@lru_cache(maxsize=8192)
def card_of(game: GameSpec, nickname: str) -> Card | None:
    """`Stars 5`, `5 of stars` and `[b]STARS_05[/b]` are all `stars-5`. A further word makes it no card."""
    return next(filter(None, map(_spellings(game).card, _versions(nickname))), None)


def is_extra(game: GameSpec, nickname: str) -> bool:
    """Whether it names a card that comes with the game but is never played."""
    return any(_squeezed(word) in text for text in _versions(nickname) for word in game.cards.extras)


def _versions(nickname: str) -> list[str]:
    """A nickname may come in several languages, each after a tag such as `{en}`."""
    text = unicodedata.normalize("NFKC", nickname[:_LONGEST]).casefold()
    return [_squeezed(version) for version in _LANGUAGE_TAG.split(_MARKUP.sub("", text))]


def _squeezed(text: str) -> str:
    """Without separators and fillers. Signs such as ♠ stay."""
    kept = (char for char in _FILLER.sub("", text.casefold()) if unicodedata.category(char)[0] in "LNS")
    return "".join(kept)


class _Spellings:
    """A suit or a rank goes by its id, its name in each language, and the spellings that the game lists."""

    def __init__(self, game: GameSpec) -> None:
        design = game.cards
        self._cards = frozenset(game.rules.cards)
        self._suits = {
            name: _any_of([*_names(game, "suit", name), *suit.spellings])
            for name, suit in design.suits.items()
        }
        self._ranks: dict[str, str] = {}
        for name in dict.fromkeys(map(rank, game.rules.cards)):
            spellings = _names(game, "rank", name)
            if declared := design.ranks.get(name):
                spellings += [
                    *declared.spellings,
                    *([declared.mark] if isinstance(declared.mark, str) else []),
                ]
            self._ranks |= {_bare(_squeezed(spelling)): name for spelling in spellings} | {name: name}
        self._ranks.pop("", None)
        self._whole = {
            _squeezed(tr("word-card", lang, card=card, game=game.id)): card
            for lang in LANGUAGES
            for card in game.rules.cards
        }

    def card(self, text: str) -> Card | None:
        if text in self._whole:
            return self._whole[text]
        for suit, pattern in self._suits.items():
            rest, found = pattern.subn("", text)
            if found and (card := f"{suit}-{self._ranks.get(_bare(rest))}") in self._cards:
                return card
        return None


_spellings = cache(_Spellings)


def _names(game: GameSpec, what: str, name: str) -> list[str]:
    key = f"{game.id}-{what}-{name}"
    return [name, *(text for lang in LANGUAGES if (text := tr(key, lang)) != key)]


def _any_of(spellings: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(filter(None, map(_squeezed, spellings)), key=len, reverse=True)
    return re.compile("|".join(map(re.escape, longest_first)))


def _bare(text: str) -> str:
    """Without ornaments and a leading zero."""
    return re.sub(r"\W+", "", text).removeprefix("0") or "0" * ("0" in text)
