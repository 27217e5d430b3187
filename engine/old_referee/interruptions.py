"""What breaks the flow of a game: its cards are swept up, or the table is rewound."""

from collections import Counter
from collections.abc import Sequence

from engine.cards import Card, Place, kind
from engine.old_referee.frame import AWAY, Frame, at_deal
from engine.position import LOOSE, Position


def is_swept(before: Frame, now: Frame) -> bool:
    """Whether the cards have been gathered for a new deal: some are back in a deck, and most have left."""
    for place, tokens in now.places.items():
        is_changed = tokens is not before.places.get(place) and kind(place) in ("deck", AWAY)
        if is_changed and not before.public.keys().isdisjoint(tokens):
            return 2 * _astray(now, before) > len(before.public)
    return False


def before_sweeping(frames: Sequence[Frame]) -> int:
    """The last frame in which the cards of the game lay as they did at its latest play."""
    played = frames[frames[-1].marks[-1].at]
    usual = _astray(played, played)
    return next(frame.number for frame in reversed(frames) if _astray(frame, played) <= usual)


def _astray(frame: Frame, game: Frame) -> int:
    """How many of the game's public cards lie, in `frame`, where play does not take them."""
    return sum(
        (place := frame.place(token)) != origin
        and kind(place) in ("deck", "hand", "discard", LOOSE, AWAY, kind(origin))
        for token, origin in game.public.items()
    )


def rewound_to(frames: Sequence[Frame], position: Position) -> int | None:
    """The frame that a reloaded table shows, or else the latest that it could follow, if any."""
    now = _unplayed(position)
    for frame in reversed(frames) if any(kind(place) == "hand" for place in now) else ():
        if _is_same(frame.position, position):
            return frame.number
    for frame in reversed(frames[at_deal(frames).number :]):
        then = _unplayed(frame.position)
        decks = sum((cards for place, cards in then.items() if kind(place) == "deck"), Counter())
        hands = {place: cards + decks for place, cards in then.items() if kind(place) == "hand"}
        if all(cards <= hands.get(place, decks) for place, cards in now.items()):
            return frame.number
    return None


def _is_same(then: Position, now: Position) -> bool:
    """But for the order of the cards, and for who moved them."""
    if {place: len(cards) for place, cards in then.places.items()} != {
        p: len(c) for p, c in now.places.items()
    }:
        return False
    return all(
        sorted(lying[:3] for lying in cards) == sorted(lying[:3] for lying in now.places[place])
        for place, cards in then.places.items()
    )


def _unplayed(position: Position) -> dict[Place, Counter[Card]]:
    return {
        place: Counter([lying.card for lying in cards])
        for place, cards in position.places.items()
        if cards and kind(place) in ("hand", "deck")
    }
