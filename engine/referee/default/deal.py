"""Finds the deal in a timeline, and the places in which cards lie."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from engine.cards import Place, Seat, kind
from engine.referee.default.events import CardEvent, CardEvents
from engine.referee.default.samples import repertoire, usual_deal
from engine.timeline import AWAY, CardId, Frame, Stack, faces
from engine.timeline.seats import Hands

if TYPE_CHECKING:
    from engine.spec import GameSpec

_AT_A_ZONE = 1.0
"""A card this near a zone lies in it, unless another is nearer."""
_MOST_OF_A_HAND = 2 / 3
_UNDER_WAY = 8
"""Once more cards than this have been shown, the timeline itself tells a new deal."""


class FoundDeal(NamedTuple):
    frame: int
    """The last frame before the first move."""
    seats: tuple[Seat, ...]
    """Clockwise."""
    places: dict[Place, list[CardId]]
    events: list[CardEvent]
    """All that happened to cards since."""
    hands: Hands
    late: bool
    """The recording began in mid-game."""


class DealFinder:
    def __init__(self, spec: GameSpec, frames: Sequence[Frame], options: frozenset[str]) -> None:
        self._spec, self._game, self._frames, self._options = spec, spec.rules, frames, options

    def opening(self) -> FoundDeal | None:
        """None until a whole deal lies on the table."""
        if (start := self._start()) is None:
            return None
        hands = Hands(self._frames, start)
        followed = CardEvents(self._frames, hands, start, repertoire(self._game, self._options).takes)
        held, events = dict(followed.dealt), followed.events
        first = next((event.at for event in events if event.kind == "laid" and event.seat), len(self._frames))
        early = [event for event in events if event.at < first and event.kind == "drawn"]
        seats = self._seats([*held.values(), *(event.seat for event in early)], events)
        if len(seats) not in self._game.players:
            return None
        usual = usual_deal(self._game, len(seats), self._options)
        sizes = {seat: len(usual.hand(sample)) for seat, sample in zip(seats, usual.seats, strict=True)}
        missing = Counter(sizes) - Counter(held.values())
        missing[""] = self._usual_open(len(seats)) - len(self._open(self._frames[start]))
        frame = start
        for event in early:
            if missing[event.seat] > 0 or (event.seat and event.seat not in seats):
                missing[event.seat] -= 1
                events = [each for each in events if (each.card, each.at) != (event.card, event.at)]
                frame, held[event.card] = event.at, event.seat
        if missing.total() > 0 and first == len(self._frames):
            return None
        frame = max(frame, (events[0].at if events else len(self._frames)) - 1)
        drawn = {event.card for event in events if event.kind == "drawn" and event.at <= frame}
        places = self.places(self._frames[frame], seats, in_deck=drawn, held=held)
        late = (start == 1 or self._frames[start].table.gap) and self._is_under_way(places, seats)
        return FoundDeal(frame, seats, places, events, hands, late)

    def places(
        self, frame: Frame, seats: Sequence[Seat], in_deck: Collection[CardId], held: dict[CardId, Seat]
    ) -> dict[Place, list[CardId]]:
        """Every card of one set by its place. Piles list their top card first."""
        places: dict[Place, list[CardId]] = {}
        box = Counter(self._game.cards)
        stacks = sorted(
            set(frame.rest.values()),
            key=lambda stack: (not stack.hand, stack.height, stack.point.real, stack.cards),
        )
        for stack in stacks:
            for card in stack.cards:
                if frame.rest[card] != stack or box[faces([card])[0]] <= 0:
                    continue
                box[faces([card])[0]] -= 1
                if held.get(card) in seats:
                    place = f"hand:{held[card]}"
                elif card in in_deck or held.get(card):
                    place = self._game.deck(seats[0])
                else:
                    place = self._place_of(stack, frame, seats)
                places.setdefault(place, []).append(card)
        for place, cards in places.items():
            declared = self._spec.kinds.get(kind(place))
            if declared and declared.shape == "line":
                cards.sort(key=lambda card: frame.point(card).real)
            elif kind(place) != "hand":
                cards.reverse()
        return places

    def _start(self) -> int | None:
        """The first frame that looks dealt. A deal that is made again at once does not count."""
        start = None
        for before, frame in pairwise(self._frames):
            if start is not None and len(frame.shown) > _UNDER_WAY:
                break
            if start is not None and frame.moved and _is_dealt_again(before, frame):
                start = None
            if start is None and frame.moved and self._looks_dealt(frame):
                start = frame.number
        return start

    def _looks_dealt(self, frame: Frame) -> bool:
        counts = Counter(stack.hand for stack in frame.stacks.values() if stack.hand for _ in stack.cards)
        if len(counts) < self._game.players[0]:
            return False
        usual = usual_deal(self._game, min(len(counts), self._game.players[-1]), self._options)
        enough = _MOST_OF_A_HAND * min(len(usual.hand(seat)) for seat in usual.seats)
        return frame.number == 1 or sum(count >= enough for count in counts.values()) >= self._game.players[0]

    def _seats(self, holders: Collection[Seat], events: Sequence[CardEvent]) -> tuple[Seat, ...]:
        """Those who were dealt in, less any who let the others play twice round and never joined."""
        dealt = [seat for seat in self._frames[-1].table.chairs if seat in holders]
        laid = [event.seat for event in events if event.kind == "laid" and event.is_open]
        players = [
            seat
            for seat in dealt
            if seat in laid or any(event.seat == seat for event in events[-len(laid) :])
        ]
        is_plain = len(laid) > 2 * len(dealt) or len(dealt) not in self._game.players
        return tuple(players if is_plain and len(players) in self._game.players else dealt)

    def _open(self, frame: Frame) -> list[CardId]:
        return [card for card, stack in frame.rest.items() if stack.is_open]

    def _usual_open(self, players: int) -> int:
        deal = usual_deal(self._game, players, self._options)
        return sum(len(cards) for place, cards in deal.places.items() if self._spec.may_see(None, place))

    def _is_under_way(self, places: dict[Place, list[CardId]], seats: Sequence[Seat]) -> bool:
        """Whether more cards are outside the hands and decks than a deal puts there."""
        usual = usual_deal(self._game, len(seats), self._options).places

        def laid_out(cards: dict[Place, int]) -> int:
            return sum(
                count
                for place, count in cards.items()
                if kind(place) not in ("hand", kind(self._game.deck("")))
            )

        found, dealt = ({place: len(cards) for place, cards in each.items()} for each in (places, usual))
        return laid_out(found) > laid_out(dealt)

    def _place_of(self, stack: Stack, frame: Frame, seats: Sequence[Seat]) -> Place:
        """By the zone that it lies in. Elsewhere a face-down card is of a deck, and an open one is shared."""
        zones = {place: zone.distance(stack.point) for place, zone in frame.table.zones.items()}
        names = {name for place in self._spec.places for name in place.names(seats)}
        zone = min(names & zones.keys(), key=lambda place: (zones[place], place), default=None)
        if zone and zones[zone] <= _AT_A_ZONE:
            return zone
        chairs = frame.table.chairs
        nearest = min(seats, key=lambda seat: chairs[seat].distance(stack.point) if seat in chairs else 1e9)
        shared = [name for name in self._shared(len(seats)) if stack.is_open]
        return shared[0] if shared else self._game.deck(nearest)

    def _shared(self, players: int) -> list[Place]:
        """The open places in the middle, those that a deal fills first."""
        deal = usual_deal(self._game, players, self._options)
        names = [name for place in self._spec.places if place.visible_to == "all" for name in place.names(())]
        return sorted(names, key=lambda name: not deal.at(name))


def _is_dealt_again(before: Frame, now: Frame) -> bool:
    """Whether the hands have gone into the deck or been mixed. Passing whole hands on is neither."""
    sources: dict[Seat, list[Seat]] = {}
    for stack in now.stacks.values():
        for card in stack.cards if stack.hand else ():
            sources.setdefault(stack.hand, []).append(before.rest.get(card, AWAY).hand)
    if not sources:
        return any(2 * len(stack.cards) > len(now.rest) for stack in now.stacks.values())
    is_mixed = all(len(set(seats)) > 1 or not seats[0] for seats in sources.values())
    new = sum(source != seat for seat, seats in sources.items() for source in seats)
    return is_mixed and len(sources) > 1 and 2 * new > sum(map(len, sources.values())) and not now.table.gap
