"""Makes a move in the rules, with the cards that really came from the deck."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.cards import Card, Cards, Place, Seat, kind, owner, without
from engine.drawn_by_move import dealt_by, with_top_cards
from engine.log import LoggedMove
from engine.message import say
from engine.referee.default.events import CardEvent
from engine.referee.default.steps import TAKEN_BACK, MadeMove, SearchStep
from engine.referee.judge import Finding, Play
from engine.replay import advance
from engine.state import Move, State
from engine.timeline import AWAY, Frame, faces

if TYPE_CHECKING:
    from engine.spec import GameSpec


class MoveMaker:
    """Makes one move. `state` is the step's, but for the cards that the table shows to be elsewhere."""

    def __init__(
        self,
        spec: GameSpec,
        frames: Sequence[Frame],
        events: Sequence[CardEvent],
        step: SearchStep,
        state: State,
    ) -> None:
        self._spec, self._game, self._frames, self._events = spec, spec.rules, frames, events
        self._step, self._state = step, state
        self._explained = set(step.explained)
        self._at = 0
        self._hand_findings: list[tuple[Finding, bool]] = []
        self._is_restocked = self.is_secret = self.is_spoken = False

    def make(
        self, play: Play, explained: Sequence[int], findings: Sequence[Finding], refills: bool
    ) -> SearchStep:
        game, seat, move = self._game, play.seat, play.move
        self._explained.update(explained)
        self._at = play.at
        dealt, undrawn = self._dealt(seat, move)
        top = tuple(card for _, card in dealt)
        lying = game.act(with_top_cards(self._state, game.deck(seat), top), seat, move)
        lying = self._without_undrawn(lying, seat, undrawn)
        lying, drew = self._refilled(lying, seat) if refills else (lying, ())
        ruled = game.act(with_top_cards(self._step.state, game.deck(seat), top), seat, move)
        table = _difference(game.draw(ruled, seat, drew), lying)
        if self._state.hand(seat) != self._step.state.hand(seat):  # Who cannot see the hand needs its size.
            table[f"hand:{seat}"] = lying.hand(seat)
        logged = LoggedMove(
            seat=seat,
            move=str(move),
            turn=1 if game.is_play(self._step.state, seat, move) else None,
            drew=drew,
            dealt=dealt,
            face_down=play.face_down,
            uncertain=play.uncertain or self._is_restocked or self.is_spoken,
            spoken=self.is_spoken and not play.uncertain,
            table=table,
        )
        made = MadeMove(play, logged, findings, self._hand_findings, self.is_secret)
        cost = self._step.cost + TAKEN_BACK * (
            self._is_restocked + sum(late for _, late in self._hand_findings)
        )
        after = advance(game, self._step.state, logged).after
        return SearchStep(after, frozenset(self._explained), cost, self._step, made)

    def _dealt(
        self, seat: Seat, move: Move
    ) -> tuple[tuple[tuple[Place, Card], ...], list[tuple[Place, Card]]]:
        """The cards that the move takes from the deck, and those of them that nobody has taken yet.

        They are found one by one, as each may decide whether there is another.
        """
        game, deck = self._game, self._game.deck(seat)
        dealt: list[tuple[Place, Card]] = []
        undrawn = []
        while self._state.at(deck):
            stacked = with_top_cards(self._state, deck, tuple(card for _, card in dealt))
            acted = game.act(stacked, seat, move)
            wanted = dealt_by(stacked, acted, deck) + dealt_by(acted, game.end_turn(acted, seat), deck)
            if len(wanted) <= len(dealt):
                break
            place, left = wanted[len(dealt)][0], without(self._state.at(deck), (card for _, card in dealt))
            drawer = owner(place) if kind(place) == "hand" else ""
            is_seen = drawer or self._spec.may_see(None, place)
            if not (card := self._next_drawn(drawer, deck, left) if is_seen else None):
                card = self._least_missed(left)
                undrawn += [(place, card)] if is_seen else []
            dealt.append((place, card))
        return tuple(dealt), undrawn

    def _draws(self, seat: Seat) -> list[tuple[int, CardEvent]]:
        """What the seat has drawn and no move accounts for, up to its next play."""
        end = self._next_laid(seat)
        return [
            (index, event)
            for index, event in enumerate(self._events)
            if event.kind == "drawn" and event.seat == seat and index not in self._explained
            if end is None or event.at <= end.at
        ]

    def _next_laid(self, seat: Seat) -> CardEvent | None:
        laid = (event for index, event in enumerate(self._events) if index not in self._explained)
        return next((event for event in laid if event.kind == "laid" and event.seat == seat), None)

    def _next_drawn(self, seat: Seat, deck: Place, left: Cards) -> Card | None:
        for index, event in self._draws(seat):
            if event.face in left or self._restock(event, deck):
                self._explained.add(index)
                return event.face
        return None

    def _restock(self, event: CardEvent, deck: Place) -> bool:
        """People make a new deck of the used cards when they need one, maybe later than the rules do."""
        pile = faces(self._frames[event.at - 1].rest.get(event.card, AWAY).cards) or (event.face,)
        state = self._state
        for card in without(pile, state.at(deck)):
            shared = (place for place, cards in state.places.items() if card in cards and not owner(place))
            if source := next((place for place in shared if place != deck), None):
                state = state.transfer([card], source, deck)
        if event.face not in state.at(deck) or event.face in self._state.at(deck):
            return False
        self._state, self._is_restocked = state, True
        return True

    def _least_missed(self, deck: Cards) -> Card:
        """The topmost card that nobody draws later."""
        later = [e.face for i, e in enumerate(self._events) if e.kind == "drawn" and i not in self._explained]
        return (without(deck, later) or deck)[0]

    def _without_undrawn(self, state: State, seat: Seat, undrawn: Sequence[tuple[Place, Card]]) -> State:
        """A card that is owed counts as drawn until its player plays on without it."""
        for place in dict.fromkeys(place for place, _ in undrawn):
            cards = [card for each, card in undrawn if each == place]
            if kind(place) != "hand":
                self.is_secret = True
                continue
            if is_late := self._next_laid(owner(place)) is not None:
                state = state.transfer(
                    [card for card in cards if card in state.at(place)], place, self._game.deck(seat)
                )
            self._report_hand(owner(place), len(state.at(place)), -len(cards), is_late)
        return state

    def _refilled(self, state: State, seat: Seat) -> tuple[State, Cards]:
        """A card that the seat draws on its next turn, before it plays, is that turn's draw."""
        game, deck, drew = self._game, self._game.deck(seat), []
        following = self._next_laid(seat)
        others = [e.at for e in self._events if e.kind == "laid" and e.seat != seat]
        next_turn = max((at for at in others if not following or at <= following.at), default=0)
        for index, event in self._draws(seat):
            is_early = event.at >= next_turn and not (following and following.card == event.card)
            if event.face in state.at(deck) and (game.surplus(state, seat) < 0 or not is_early):
                state = game.draw(state, seat, (event.face,))
                self._explained.add(index)
                drew.append(event.face)
        known, surplus = game.surplus(self._state, seat), game.surplus(state, seat)
        if not min(known, 0) <= surplus <= max(known, 0) and (
            surplus > 0 or self._is_any_left(state.at(deck), following)
        ):
            self._report_hand(seat, len(state.hand(seat)), surplus, following is not None)
        return state, tuple(drew)

    def _is_any_left(self, deck: Cards, following: CardEvent | None) -> bool:
        """Whoever draws late may find that others have emptied the deck."""
        drawn = (e for i, e in enumerate(self._events) if e.kind == "drawn" and i not in self._explained)
        return bool(without(deck, (e.face for e in drawn if not following or e.at <= following.at)))

    def _report_hand(self, seat: Seat, count: int, surplus: int, is_late: bool) -> None:
        following = self._next_laid(seat)
        if following and any(frame.table.gap for frame in self._frames[self._at : following.at + 1]):
            return  # It may have drawn and played a card unseen.
        rule = "missed-draw" if surplus < 0 else "extra-draw"
        message = say(f"referee-{rule}{'' if is_late else '-hint'}", seat=seat, count=count, off=abs(surplus))
        self._hand_findings.append((Finding(seat, rule, message), is_late))


def _difference(ruled: State, lying: State) -> dict[Place, Cards]:
    places = {**ruled.places, **lying.places}
    return {place: lying.at(place) for place in places if lying.at(place) != ruled.at(place)}
