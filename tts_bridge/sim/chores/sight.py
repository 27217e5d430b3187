"""What a simulated person sees on the table. It shares no code with the referee or the chores."""

from functools import cache
from math import copysign, dist

from engine.cards import Card, Cards, Place, Seat, colour, kind, owner
from engine.spec import GameSpec
from engine.state import Move, State
from tts_bridge.sim.fake_tts import FakeObject, FakeTTS
from tts_bridge.tts.card_naming import card_named

_NEXT_CARD, _SIDEWAYS = 1.35, 0.55
"""In card widths, how far along a line its next card may lie, and how far to the side. Lines run along x."""
_STEP = 0.85
"""In card widths, how far beyond the end of a line people lay the next card."""


class Sight:
    def __init__(self, spec: GameSpec, tts: FakeTTS) -> None:
        self._spec, self._tts = spec, tts
        self._named = cache(lambda nickname: card_named(nickname, spec.rules) or "")

    def cards_in(self, obj: FakeObject) -> Cards:
        return tuple(map(self._named, obj.names))

    def hand(self, seat: Seat) -> Cards:
        return tuple(self.cards_in(card)[0] for card in self._tts.hand(seat))

    def hand_cards(self, seat: Seat, cards: Cards) -> list[FakeObject]:
        left = self._tts.hand(seat)
        return [left.pop([self.cards_in(each)[0] for each in left].index(card)) for card in cards]

    def is_hand_changing(self, seat: Seat) -> bool:
        zone = self._tts.hand_zone(seat)
        return any(
            each.held_by == seat or (each.flight and zone.covers(each.x, each.z)) for each in self._tts.cards
        )

    def line_places(self, state: State) -> list[Place]:
        shapes = {place.kind: place.shape for place in self._spec.places}
        return [place for place in state.places if shapes.get(kind(place)) == "line"]

    def line(self, state: State, place: Place) -> list[FakeObject] | None:
        """The objects that show this line of the state, from its start. None unless it lies as it should."""
        cards = {card for each in self.line_places(state) for card in state.at(each)}
        lines = self._lines(cards)
        for objects in (*lines, *(line[::-1] for line in lines)):
            if tuple(self.cards_in(each)[0] for each in objects) == state.at(place):
                return objects
        return None

    def stack(self, cards: Cards) -> FakeObject | None:
        """The object on the table that holds just these cards."""
        wanted = sorted(cards)
        lying = (each for each in self._tts.cards if len(each.cards) == len(cards) and not each.hand)
        return next((each for each in lying if sorted(self.cards_in(each)) == wanted), None)

    def where_to_lay(self, state: State, after: State, move: Move) -> list[complex]:
        """At the end of the line that the move changes, or on that end. Nowhere while the line is untidy."""
        lines, changed = (
            self.line_places(after),
            [each for each in after.places if after.at(each) != state.at(each)],
        )
        beneath = [owner(each).partition(":")[0] for each in changed if each.count(":") > 1]
        place = next((each for each in lines if each in changed or owner(each) in beneath), None)
        if place is None or not state.at(place):
            piles = self._spec.table().on_felt(after)
            spot = next(pile.spot for pile in piles if pile.place in changed and move.cards[-1] in pile.cards)
            return [complex(spot.x, spot.z)]
        if not (line := self.line(state, place)):
            return []
        end, step = line[-1], copysign(_STEP * line[-1].width, self._growth(line))
        steps = range(len(move.cards) or 1) if beneath else range(1, len(move.cards) + 1)
        return [complex(end.x + step * number, end.z) for number in steps]

    def deal(self, seats: list[Seat], options: list[str]) -> State | None:
        """The state of a whole deal, if one lies there."""
        rules = self._spec.rules
        sample = rules.deal(seats, options)
        places = {f"hand:{seat}": self.hand(seat) for seat in seats}
        lines = [tuple(self.cards_in(each)[0] for each in line) for line in self._lines(set(rules.cards))]
        places |= zip(self.line_places(sample), lines, strict=False)
        for pile in self._spec.table(seats).on_felt(sample):
            if pile.cards and not pile.face_down and pile.place not in self.line_places(sample):
                there = (
                    each for each in self._lying(face_down=False) if dist((each.x, each.z), pile.spot[:2]) < 1
                )
                places[pile.place] = places.get(pile.place, ()) + sum(map(self.cards_in, there), ())
        stacks = [self.cards_in(each) for each in self._lying(face_down=True)]
        for seat in (seat for seat in seats if rules.deck(seat) in sample.places):
            own = (
                cards
                for cards in stacks
                if {*map(colour, cards)} <= {*map(colour, sample.at(rules.deck(seat)))}
            )
            places[rules.deck(seat)] = max(own, key=len, default=())
        if any(len(places.get(place, ())) != len(cards) for place, cards in sample.places.items()):
            return None
        return rules.start(seats, options, places, sample.teams)

    def _growth(self, line: list[FakeObject]) -> float:
        """Positive if the line grows eastward: by its cards or its zone, or else away from the middle."""
        if line[1:]:
            return line[-1].x - line[0].x
        zones = (each.at for each in self._tts.objects if each.type == "Scripting")
        return next((zone.x - line[0].x for zone in zones if zone.covers(line[0].x, line[0].z)), line[0].x)

    def _lying(self, face_down: bool) -> list[FakeObject]:
        return [
            each
            for each in self._tts.cards
            if each.face_down == face_down and not (each.hand or each.held_by or each.flight)
        ]

    def _lines(self, cards: set[Card]) -> list[list[FakeObject]]:
        """From the middle of the table outward, or from the west. A covered card is left out."""
        lines: list[list[FakeObject]] = []
        shown = [each for each in self._lying(face_down=False) if self.cards_in(each)[0] in cards]
        for obj in sorted(shown, key=lambda each: each.x):
            line = next((line for line in lines if _follows(obj, line[-1])), None)
            if line is None:
                lines.append([obj])
            elif obj.x - line[-1].x > obj.width / 4:
                line.append(obj)
            elif obj.y > line[-1].y:
                line[-1] = obj
        return [line[::-1] if line[-1].x < 0 and len(lines) > 1 else line for line in lines]


def _follows(obj: FakeObject, last: FakeObject) -> bool:
    return obj.x - last.x < _NEXT_CARD * obj.width and abs(obj.z - last.z) < _SIDEWAYS * obj.width
