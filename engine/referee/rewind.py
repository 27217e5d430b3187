"""Find the moment of a game that a reloaded table goes on from."""

from collections import Counter
from collections.abc import Sequence

from engine.cards import Card, Place, kind
from engine.position import Position
from engine.referee.frame import Frame, at_deal


def rewound_to(frames: Sequence[Frame], position: Position) -> int | None:
    """The latest frame that the position could follow, or None if it shows another game."""
    deal, now = at_deal(frames).number, _unplayed(position)
    for frame in reversed(frames[2:]):
        then = _unplayed(frame.position)
        if frame.number >= deal:
            decks = sum((cards for place, cards in then.items() if kind(place) == "deck"), Counter())
            if all(cards <= then.get(place, Counter()) + decks for place, cards in now.items()):
                return frame.number
        elif then == now and any(kind(place) == "hand" for place in now):
            return frame.number
    return None


def _unplayed(position: Position) -> dict[Place, Counter[Card]]:
    return {
        place: Counter(lying.card for lying in cards)
        for place, cards in position.places.items()
        if cards and kind(place) in ("hand", "deck")
    }
