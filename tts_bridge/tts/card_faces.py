"""Knows the cards of any mod apart with no teaching: by picture, slot and name."""

from collections.abc import Mapping

from engine.cards import Card
from tts_bridge.tts.wire.cardmap import picture
from tts_bridge.tts.wire.snapshot import CardFace, Sheet


class CardFaces:
    """Numbers the faces as they appear. A face keeps its number though its sheet gets another key."""

    def __init__(self) -> None:
        self.faces: dict[Card, CardFace] = {}
        """Each as it was last seen."""
        self.sheets: dict[Card, Sheet] = {}
        """Of those that have a picture."""
        self._sheets: Mapping[str, Sheet] = {}
        self._by_id: dict[tuple[int | None, str | None], Card] = {}
        self._by_picture: dict[tuple[str, int | None, str], Card] = {}

    def use_sheets(self, sheets: Mapping[str, Sheet] | None) -> bool:
        """Take a snapshot's sheets before its cards are named, and say whether ids may now mean others."""
        if not sheets or sheets == self._sheets:
            return False
        self._sheets, self._by_id = sheets, {}
        return True

    def name(self, face: CardFace) -> Card:
        key = face.get("id"), face.get("name")
        return self._by_id.get(key) or self._by_id.setdefault(key, self._look_up(face))

    def _look_up(self, face: CardFace) -> Card:
        number, name = face.get("id"), face.get("name") or ""
        sheet = None if number is None else self._sheets.get(str(number // 100))
        key = (picture(sheet["url"]), (number or 0) % 100, name) if sheet else ("", number, name)
        card = self._by_picture.setdefault(key, str(len(self._by_picture) + 1))
        self.faces[card] = face
        if sheet:
            self.sheets[card] = sheet
        return card
