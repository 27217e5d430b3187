"""Which card a TTS card is: by a card map, or else by its nickname."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from engine.cards import Card, colour
from engine.default_layout import SEATS
from engine.game import Game
from engine.games import spec_of, specs
from engine.message import Message, say
from tts_bridge.text.escape import one_line
from tts_bridge.tts.card_maps import needed_cards
from tts_bridge.tts.nicknames import card_of, is_extra
from tts_bridge.tts.wire.cardmap import CardMap, picture, taught_pictures
from tts_bridge.tts.wire.snapshot import CardFace, Sheet

_FEWEST = 4
"""A sheet with fewer cards holds a rule card or a marker, and no part of a deck."""


def card_named(nickname: str, game: Game | None = None) -> Card | None:
    """The card of this game, or else of any installed game, that the nickname means."""
    games = [spec_of(game.id)] if game else specs().values()
    return next(filter(None, (card_of(each, nickname) for each in games)), None)


class CardNamer:
    """Names the cards of one game, on a table with these sheets."""

    def __init__(self, game: Game, maps: Sequence[CardMap], sheets: Mapping[str, Sheet]) -> None:
        self._spec, self._box, self._sheets = spec_of(game.id), frozenset(game.cards), sheets
        taught = taught_pictures(maps, game.id)
        self._slots = {
            number: taught[url]
            for number, sheet in sheets.items()
            if (url := picture(sheet["url"])) in taught
        }

    def card(self, face: CardFace) -> Card | None:
        """None for a card of another game, and for one that has yet to be taught."""
        if self._slots and (slots := self._slots.get(_sheet(face))) is not None:
            slot = (face.get("id") or 0) % 100
            return slots[slot] if slot < len(slots) and slots[slot] in self._box else None
        return card_of(self._spec, face.get("name") or "")

    def untaught(self, faces: Iterable[CardFace]) -> tuple[Sheet, ...]:
        """The sheets of those cards that neither a nickname nor a map accounts for."""
        numbers = set(map(_sheet, filter(self._is_strange, faces)))
        return tuple(sheet for number, sheet in self._sheets.items() if number in numbers)

    def partly_understood(self, faces: Sequence[CardFace]) -> Message | None:
        """Says so if some of the game's cards seem to be on the table under names that we cannot read.

        Any score would then be wrong. A table may lack cards and hold other games', so it takes both:
        cards that are missing, and strange ones that could be them.
        """
        known = [(card, _sheet(face)) for face in faces if (card := self.card(face))]
        found = {card for card, _ in known}
        missing = needed_cards(self._spec.rules) - found
        if not (found and missing):
            return None
        strange = self._could_be(missing, found, faces, {sheet for _, sheet in known})
        if not strange:
            return None
        example = min((face.get("name") or "" for face in strange), key=lambda name: (not name, name))
        return say(
            "cards-partly-named" if example else "cards-partly-nameless",
            game=self._spec.id,
            count=len(missing),
            card=min(missing),
            name=one_line(example),
        )

    def _is_strange(self, face: CardFace) -> bool:
        name = face.get("name") or ""
        return _sheet(face) not in self._slots and not card_named(name) and not is_extra(self._spec, name)

    def _could_be(
        self, missing: frozenset[Card], found: set[Card], faces: Sequence[CardFace], own_sheets: set[str]
    ) -> list[CardFace]:
        """The strange cards on the game's own sheets, and other sheets that hold about the missing suits."""
        by_sheet: defaultdict[str, dict[object, CardFace]] = defaultdict(dict)
        for face in filter(self._is_strange, faces):
            by_sheet[_sheet(face)][face.get("id"), face.get("name")] = face
        gaps = Counter(map(colour, missing))
        smallest = min(gaps.values())
        most = sum(card in missing for card in self._spec.rules.cards)
        # A whole suit may have been put away, like the team that nobody plays.
        has_gap_in_suit = not gaps.keys().isdisjoint(map(colour, found))
        if not has_gap_in_suit and self._spec.rules.teams(SEATS[:1]) and len(set(map(colour, found))) > 1:
            most = 0  # Two teams make a game, so another deck that lies about is not taken for a third.
        strange = [
            face
            for sheet, its in by_sheet.items()
            if sheet in own_sheets or max(smallest, _FEWEST) <= len(its) <= most
            for face in its.values()
        ]
        return strange if has_gap_in_suit or len(strange) >= smallest else []


def _sheet(face: CardFace) -> str:
    return str((face.get("id") or 0) // 100)
