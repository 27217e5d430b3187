"""What the page that teaches cards starts from: the sheets, their pictures, and what is known already."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from urllib.parse import urlencode

from engine.cards import Card
from engine.game import Game
from engine.games import spec_of
from engine.message import say
from tts_bridge.setup.decks import NamelessDeck
from tts_bridge.setup.sheet_order import box_cards
from tts_bridge.text.page_texts import worded
from tts_bridge.tts.card_maps import needed_cards
from tts_bridge.tts.objects import Data
from tts_bridge.tts.wire.cardmap import picture

_MOST_COLUMNS, _MOST_ROWS = 10, 7
"""Of a sheet, as TTS's deck editor makes them."""


def teaching_data(deck: NamelessDeck, has_picture: Callable[[str], object]) -> Data:
    """The `Teaching` of `teach.js`."""
    spec = spec_of(deck.game)
    needed = needed_cards(spec.rules)
    taught = deck.card_map.sheets if deck.card_map else {}
    sheets = _sheets(deck, taught, len(needed))
    for sheet in sheets:
        address = "/api/teach/picture?" + urlencode({"url": sheet["url"]})
        sheet["picture"] = address if has_picture(sheet["url"]) else None
    return {
        "id": deck.id,
        "game": deck.game,
        "name": worded(say("word-game", game=deck.game)),
        "mod": deck.mod,
        "sheets": sheets,
        "box": [
            each._asdict()
            | {"card": each.card, "name": worded(say("word-card", card=each.card, game=deck.game))}
            | {"optional": each.copy > 0 or each.card not in needed}
            for each in box_cards(spec.rules)
        ],
        "answers": _answers(spec.rules, sheets, {picture(url): slots for url, slots in taught.items()}),
        **spec.cards.as_svg(),
    }


def _sheets(deck: NamelessDeck, taught: Mapping[str, Sequence[Card | None]], needed: int) -> list[Data]:
    """A mod may have dozens. If one has just about the game's cards, it alone is `likely`."""
    seen, blank = deck.seen_sheets(), deck.blank_slots()
    sheets = {
        picture(url): {"url": url, "size": len(slots), "columns": _likely_columns(len(slots)), "seen": False}
        for url, slots in taught.items()
        if any(slots)
    }
    for name, sheet in seen.items():
        size = sheet.columns * sheet.rows
        sheets[name] = {"url": sheet.url, "size": size, "columns": sheet.columns, "seen": True}
    whole = [name for name, sheet in seen.items() if len(sheet.used) >= needed and not taught]
    likeliest = min(whole, key=lambda name: len(seen[name].used), default=None)
    return [
        sheet | {"blank": sorted(blank.get(name, ())), "likely": likeliest in (None, name)}
        for name, sheet in sheets.items()
    ]


def _likely_columns(size: int) -> int:
    fitting = (columns for columns in range(_MOST_COLUMNS, 0, -1) if size % columns == 0)
    return next((columns for columns in fitting if size // columns <= _MOST_ROWS), _MOST_COLUMNS)


def _answers(game: Game, sheets: list[Data], known: dict[str, list[Card | None]]) -> list[tuple[int, int]]:
    """An earlier map as the answers that would give it: each card's number in the box, with its cell."""
    numbers = {(each.card, each.copy): number for number, each in enumerate(box_cards(game))}
    answers, start = [], 0
    copies: Counter[Card] = Counter()
    for sheet in sheets:
        for cell, card in enumerate(known.get(picture(sheet["url"]), [])[: sheet["size"]], start):
            if card and (card, copies[card]) in numbers:
                answers.append((numbers[card, copies[card]], cell))
                copies[card] += 1
        start += sheet["size"]
    return answers
