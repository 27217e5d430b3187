"""What the table says about a move: where its cards lie, and who has seen them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.cards import Card, Cards, Place, Seat, kind, owner, without
from engine.message import say
from engine.referee.default.events import CardEvent
from engine.referee.default.steps import MISPLACED, SLIGHT, TAKEN_BACK, UNSEEN, SearchStep
from engine.referee.judge import Finding
from engine.state import Move, State
from engine.timeline import AWAY, CardId, Frame, face, faces
from engine.timeline.nearness import NEARBY, distance

if TYPE_CHECKING:
    from engine.spec import GameSpec


class Whereabouts:
    def __init__(self, spec: GameSpec, frames: Sequence[Frame], events: Sequence[CardEvent]) -> None:
        self._spec, self._frames, self._events = spec, frames, events

    def misfit(self, seat: Seat, laid: Sequence[CardEvent], before: State, after: State) -> float:
        """How badly the table fits a move that leads from `before` to `after`."""
        taken = {event.face for event in self._events if event.kind != "laid" and event.seat == seat}
        gained = without(after.hand(seat), before.hand(seat))
        untaken = [
            card
            for card in gained
            if card not in taken and card not in before.at(self._spec.rules.deck(seat))
        ]
        return UNSEEN * len(untaken) + sum(self._misfit(event, before, after) for event in laid[:1])

    def is_face_down(self, move: Move, before: State, after: State) -> bool:
        """Whether the move puts a card where not everybody may see it."""
        places = (_target(card, before, after) for card in move.cards)
        return any(place and not self._spec.may_see(None, place) for place in places)

    def is_seen(self, event: CardEvent) -> bool:
        """A card can be seen between two snapshots, and then be gathered with others that were."""
        last = self._frames[-1]
        if event.is_open or self._frames[event.at].table.gap:
            return True
        pile = self._frames[min(event.until, last.number)].rest[event.card].cards
        was_open = self._frames[event.at - 1].rest
        return any(was_open.get(other, AWAY).is_open for other in pile if other != event.card)

    def is_hand_known(self, state: State, event: CardEvent) -> bool:
        """Whether no card that the rules have in the player's hand is really in another."""
        frame = self._frames[event.at]
        own = {each.rest.get(event.card, AWAY).hand for each in (self._frames[event.at - 1], frame)}
        others = [card for card, stack in frame.rest.items() if stack.hand and stack.hand not in own]
        spare = without(self._spec.rules.cards, faces(others))
        return not without(state.hand(event.seat), spare)

    def open_faces(self, at: int) -> set[Card]:
        return {face(card) for card, stack in self._frames[at].rest.items() if stack.is_open}

    def with_strays(self, step: SearchStep, state: State, at: int) -> tuple[State, list[Finding]]:
        """The cards that the last move gave to one seat, but that stay in another's zone, count there."""
        last = step.last_made()
        later = [event.at for event in self._events if event.kind == "laid" and event.at > at]
        if not (last and last.previous and later):
            return state, []
        findings: dict[tuple[Place, Place], Cards] = {}
        for place, cards in last.state.places.items():
            is_own = owner(place) in state.seats and self._spec.may_see(None, place)
            for card in without(cards, last.previous.state.at(place)) if is_own else ():
                zones = {self._zone_of_face(card, self._frames[each]) for each in (later[0], later[-1])}
                found = zones.pop()
                if (
                    not zones
                    and found != place
                    and kind(found) == kind(place)
                    and owner(found) in state.seats
                ):
                    state = state.transfer([card], place, found)
                    findings[place, found] = (*findings.get((place, found), ()), card)
        return state, [
            Finding(
                owner(found),
                "moved-card",
                say("referee-wrong-owner", cards=cards, place=place, game=self._spec.id),
                cards,
            )
            for (place, found), cards in findings.items()
        ]

    def _misfit(self, event: CardEvent, before: State, after: State) -> float:
        if not (place := _target(event.face, before, after)):
            return 0
        frame = self._frames[min(event.until, len(self._frames) - 1)]
        cost = TAKEN_BACK * (event.is_open != self._spec.may_see(None, place))
        if place not in frame.table.zones:
            company = [card for card in frame.rest if face(card) in before.at(place)]
            return cost + SLIGHT * min(distance(frame, event.card, company), NEARBY)
        zone = self._zone_of(event.card, frame)
        if zone == place:
            return cost
        return cost + (MISPLACED if zone and self._is_like(zone, place) else SLIGHT * NEARBY)

    def _is_like(self, place: Place, other: Place) -> bool:
        """Whether a player could choose between the two, as between rows."""
        return kind(place) == kind(other) and owner(place).isdecimal()

    def _zone_of_face(self, card: Card, frame: Frame) -> Place:
        """Nothing if its copies lie in different zones."""
        zones = {self._zone_of(each, frame) for each in frame.rest if face(each) == card}
        return zones.pop() if len(zones) == 1 else ""

    def _zone_of(self, card: CardId, frame: Frame) -> Place:
        zones = frame.table.zones if frame.is_on_table(card) else {}
        return next((place for place, zone in zones.items() if not zone.distance(frame.point(card))), "")


def _target(card: Card, before: State, after: State) -> Place | None:
    return next(
        (place for place, cards in after.places.items() if cards.count(card) > before.at(place).count(card)),
        None,
    )
