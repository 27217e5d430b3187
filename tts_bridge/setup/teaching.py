"""What the page that teaches cards starts from: the sheets, their pictures, and what is known already."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from urllib.parse import urlencode

from engine.cards import Card
from engine.game import Game
from engine.games import spec_of
from engine.message import say
from tts_bridge.setup.sheet_order import pieces
from tts_bridge.text.page_texts import worded
from tts_bridge.tts.card_maps import needed_cards
from tts_bridge.tts.card_naming import card_named
from tts_bridge.tts.folders import Folders
from tts_bridge.tts.objects import Data, cards_of, face_of
from tts_bridge.tts.saves import walk
from tts_bridge.tts.wire.cardmap import CardMap, picture, taught_pictures
from tts_bridge.tts.wire.snapshot import Sheet

_MOST_SLOTS = 100
"""A card's id has two digits for its slot."""


def nameless_sheets(save: Data, game: Game) -> list[Sheet]:
    """The pictures of the cards with no name that we know, unless the save names all of the game's."""
    faces = [face_of(card) for thing in walk(save) for card in cards_of(thing)]
    if needed_cards(game) <= {card_named(face.name) for face in faces}:
        return []
    nameless = (face for face in faces if not card_named(face.name))
    return [face.sheet for face in sorted(nameless, key=lambda face: face.id or 0) if face.sheet]


def is_taught(sheets: Iterable[Sheet], game: Game, maps: Sequence[CardMap]) -> bool:
    known = taught_pictures(maps, game.id)
    return any(any(known.get(picture(sheet["url"]), ())) for sheet in sheets)


def cached_picture(folders: Folders | None, url: str) -> Path | None:
    """TTS names a cached picture by its address's letters and digits. Steam's host may have changed since."""
    wanted = re.sub(r"[^A-Za-z0-9]", "", picture(url))
    for path in folders.images.glob("*") if folders and wanted else ():
        matches = path.stem.endswith(wanted) if wanted.startswith("ugc") else path.stem == wanted
        if matches and path.suffix.lower() in (".png", ".jpg", ".jpeg", ".webp"):
            return path
    return None


def lesson(
    game: Game, sheets: Iterable[Sheet], maps: Sequence[CardMap], folders: Folders | None
) -> Data | None:
    """The `Lesson` of `teach.js`, or None if there is no sheet to show."""
    usable = (sheet for sheet in sheets if sheet["columns"] > 0 and 0 < _size(sheet) <= _MOST_SLOTS)
    shown = list({picture(sheet["url"]): sheet for sheet in usable}.values())
    if not shown:
        return None

    def address(url: str) -> str | None:
        return "/api/teach/picture?" + urlencode({"url": url}) if cached_picture(folders, url) else None

    needed = needed_cards(game)
    return {
        "game": game.id,
        "name": worded(say("word-game", game=game.id)),
        "sheets": [{**sheet, "picture": address(sheet["url"])} for sheet in shown],
        "pieces": [
            piece._asdict()
            | {"card": piece.card, "name": worded(say("word-card", card=piece.card))}
            | {"optional": piece.copy > 0 or piece.card not in needed}
            for piece in pieces(game)
        ],
        "answers": _answers(game, shown, taught_pictures(maps, game.id)),
        **spec_of(game.id).cards.as_svg(),
    }


def _size(sheet: Sheet) -> int:
    return sheet["columns"] * sheet["rows"]


def _answers(game: Game, sheets: list[Sheet], known: dict[str, list[Card | None]]) -> list[tuple[int, int]]:
    """An earlier map as the answers that would give it: each piece's number with its cell."""
    numbers = {(piece.card, piece.copy): number for number, piece in enumerate(pieces(game))}
    answers, start = [], 0
    copies: Counter[Card] = Counter()
    for sheet in sheets:
        for cell, card in enumerate(known.get(picture(sheet["url"]), [])[: _size(sheet)], start):
            if card and (card, copies[card]) in numbers:
                answers.append((numbers[card, copies[card]], cell))
                copies[card] += 1
        start += _size(sheet)
    return answers
