"""The steps that could explain the next event: a legal move if there is one, and otherwise what else fits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from math import inf
from typing import TYPE_CHECKING

from engine.cards import Cards, Seat, kind, without
from engine.message import IllegalMove, Message, say
from engine.referee.default.candidates import MatchedMove, Matcher
from engine.referee.default.events import CardEvent
from engine.referee.default.moves import MoveMaker
from engine.referee.default.samples import repertoire
from engine.referee.default.steps import GUESSED, MISTAKE, SLIGHT, TAKEN_BACK, UNSEEN, SearchStep
from engine.referee.default.whereabouts import Whereabouts
from engine.referee.judge import Finding, Play
from engine.state import Move, State
from engine.timeline import Frame

if TYPE_CHECKING:
    from engine.spec import GameSpec

_MOST_OVERTAKING = 12
_ORDER_KEYS = ("rules-not-your-turn", "rules-no-more-moves")


class Explanations:
    def __init__(
        self, spec: GameSpec, frames: Sequence[Frame], events: Sequence[CardEvent], options: frozenset[str]
    ) -> None:
        self._spec, self._game, self._frames, self._events = spec, spec.rules, frames, events
        self._forms, self._refills, _ = repertoire(spec.rules, options)
        self._whereabouts = Whereabouts(spec, frames, events)

    def next_event(self, step: SearchStep) -> int | None:
        """Where hands are refilled, a draw is no move, and waits for the move that it belongs to."""
        pending = step.unexplained(self._events)
        return next((i for i, e in pending if not (self._refills and e.kind == "drawn" and e.seat)), None)

    def after(self, step: SearchStep, index: int) -> Iterator[SearchStep]:
        event = self._events[index]
        if thrown := self._thrown_in(step, index):
            yield step.skipping(thrown, SLIGHT)
            return
        legal = list(self._legal(step, index))
        yield from legal
        if event.returned and event.kind == "taken":
            both = [i for i, e in step.unexplained(self._events) if e.card == event.card][:2]
            yield step.skipping(both, SLIGHT if legal else 0)
            return
        if event.returned:
            yield from self._taken_back(step, index)
        is_plain = any(each.cost == step.cost for each in legal)
        if not is_plain or self._frames[event.at].table.gap:
            yield from self._overtaking(step, index)
        if is_plain:
            return
        yield from self.unseen_moves(step, event.at, forced=False)
        if event.kind != "laid":
            yield from self._arrival(step, index)
        elif not event.seat:
            yield step.skipping([index], GUESSED if self._is_hidden(event, step.state) else 0)
        elif event.face in step.state.hand(event.seat):
            yield from self._refused(step, index)
        else:
            yield from self._not_held(step, index)

    def unseen_moves(self, step: SearchStep, at: int, forced: bool) -> Iterator[SearchStep]:
        """The moves of the seat that is due which move no card of a hand or a deck."""
        state, seat = step.state, step.state.due
        moves = self._game.legal_moves(state, seat) if seat else []
        if not seat or (forced and len(moves) != 1):
            return
        watched = [place for place in state.places if kind(place) == "hand" or place == self._game.deck(seat)]
        acted = ((move, self._game.act(state, seat, move)) for move in moves if not move.cards)
        unseen = [
            move for move, after in acted if all(after.at(place) == state.at(place) for place in watched)
        ]
        for move in unseen:
            play, maker = Play(seat, move, (), at), self._maker(step, state)
            maker.is_spoken = len(unseen) > 1
            yield maker.make(play, (), (), self._refills).dearer(UNSEEN * (len(moves) > 1))

    def _legal(
        self, step: SearchStep, index: int, state: State | None = None, strict: bool = True
    ) -> Iterator[SearchStep]:
        """With a `state`, supposing that the cards lie as that has them."""
        event, game = self._events[index], self._game
        for seat in [seat for seat in game.movers(step.state) if event.seat in (seat, "")]:
            lying = state or step.state
            if event.kind == "laid" and not event.seat and event.face in lying.at(game.deck(seat)):
                lying = lying.transfer([event.face], game.deck(seat), f"hand:{seat}")
            matcher = Matcher(self._events, step, lying, index, seat, strict)
            for candidate in matcher.candidates(game, self._whereabouts, game.choices(lying, seat)):
                yield self._step(step, lying, index, candidate, lying is not step.state)

    def _step(
        self,
        step: SearchStep,
        state: State,
        index: int,
        candidate: MatchedMove,
        uncertain: bool,
        findings: Sequence[Finding] = (),
    ) -> SearchStep:
        event, laid = self._events[index], [self._events[each] for each in candidate.laid]
        cards, face_down = tuple(each.card for each in laid), candidate.face_down
        play = Play(candidate.seat, candidate.move, cards, event.at, uncertain, face_down=face_down)
        state, strayed = self._whereabouts.with_strays(step, state, event.at)
        maker = self._maker(step, state)
        maker.is_spoken = candidate.is_tied
        maker.is_secret = not (face_down or all(map(self._whereabouts.is_seen, laid)))
        made = maker.make(play, candidate.laid, findings or strayed, self._refills)
        return made._replace(explained=made.explained | {index}).dearer(candidate.cost)

    def _maker(self, step: SearchStep, state: State) -> MoveMaker:
        return MoveMaker(self._spec, self._frames, self._events, step, state)

    def _thrown_in(self, step: SearchStep, index: int) -> list[int]:
        """The events of a whole hand that was laid down at once, if no move does that."""
        event, state = self._events[index], step.state
        if (
            event.kind != "laid"
            or self._frames[event.at].table.gap
            or len(hand := state.hand(event.seat)) < 2
        ):
            return []
        at_once = [
            i
            for i, e in step.unexplained(self._events)
            if (e.kind, e.seat, e.at) == ("laid", event.seat, event.at)
        ]
        if len(at_once) < len(hand):
            return []
        acted = (self._game.act(state, event.seat, move) for move in self._game.choices(state, event.seat))
        is_a_move = any(len(without(hand, after.hand(event.seat))) == len(hand) for after in acted)
        return [] if is_a_move else at_once

    def _overtaking(self, step: SearchStep, index: int) -> Iterator[SearchStep]:
        """Another move may have come first, in the same snapshot or while this card lay by the way."""
        event = self._events[index]
        later = takewhile(lambda each: each[1].at <= event.until, step.unexplained(self._events))
        for other, its in islice(later, _MOST_OVERTAKING):
            if other != index and (its.seat != event.seat or its.at == event.at):
                yield from (each.dearer(SLIGHT) for each in self._legal(step, other))

    def _taken_back(self, step: SearchStep, index: int) -> Iterator[SearchStep]:
        """The card came back after the next player had moved. A card laid in its place keeps its turn."""
        event = self._events[index]
        since = [(i, e) for i, e in step.unexplained(self._events) if i > index]
        back = next((i for i, e in since if e.card == event.card), index)
        overtaken = {e.seat for i, e in since if i < back and e.kind == "laid"} - {event.seat}
        cost = TAKEN_BACK if len(overtaken) < 2 else MISTAKE + SLIGHT
        undone = step.skipping((index, back), cost)
        yield undone
        own = (
            i for i, e in since if e.kind == "laid" and e.seat == event.seat and e.at >= (event.returned or 0)
        )
        for instead in islice(own, 1):
            yield from self._legal(undone, instead)

    def _arrival(self, step: SearchStep, index: int) -> Iterator[SearchStep]:
        """A card that no legal move brings into the hand may only be passing through, or have been given."""
        event, state = self._events[index], step.state
        if event.kind == "drawn" and event.face in state.at(self._game.deck(event.seat)) and event.seat:
            yield from self._illegal(step, index, [form for form in self._forms if not form.cards])
            yield step.skipping([index], MISTAKE + SLIGHT)
        elif event.face in state.hand(event.seat):
            yield step.skipping([index], 0)
        else:
            is_back = any(e.returned == event.at and e.card == event.card for e in self._events)
            yield step.skipping([index], GUESSED if is_back else SLIGHT)

    def _refused(self, step: SearchStep, index: int) -> Iterator[SearchStep]:
        """A card of the hand that no legal move spends."""
        event, state = self._events[index], step.state
        matcher = Matcher(self._events, step, state, index, event.seat)
        cards, choices = matcher.cards, self._game.choices(state, event.seat)
        if matcher.end == inf and any(_begins(move, cards) for move in choices):
            yield step.skipping(matcher.run, 0)  # More cards are to come.
            return
        if state.due is None:
            yield from (each.dearer(TAKEN_BACK) for each in self._legal(step, index, strict=False))
        forms = [
            form._replace(cards=each) for form in self._forms if form.cards for each in (cards, cards[:1])
        ]
        yield from self._illegal(step, index, dict.fromkeys([*choices, *forms]))
        yield step.skipping([index], MISTAKE + (TAKEN_BACK if event.is_open else SLIGHT))

    def _is_hidden(self, event: CardEvent, state: State) -> bool:
        return any(
            event.face in cards
            for place, cards in state.places.items()
            if not self._spec.may_see(None, place)
        )

    def _not_held(self, step: SearchStep, index: int) -> Iterator[SearchStep]:
        """The card was only passing through the hand, or else the rules had it in the wrong place."""
        event, state = self._events[index], step.state
        holding = [place for place, cards in state.places.items() if event.face in cards]
        hidden = [place for place in holding if not self._spec.may_see(None, place)]
        yield step.skipping([index], MISTAKE if hidden and event.is_open else SLIGHT)
        for source in (hidden or holding)[:1] if event.seat in state.seats else ():
            found = state.transfer([event.face], source, f"hand:{event.seat}")
            yield from (each.dearer(GUESSED) for each in self._legal(step, index, found))

    def _illegal(self, step: SearchStep, index: int, moves: Iterable[Move]) -> Iterator[SearchStep]:
        event, state = self._events[index], step.state
        if event.seat not in state.seats:
            return
        matcher = Matcher(self._events, step, state, index, event.seat)
        for candidate in matcher.candidates(self._game, self._whereabouts, moves):
            if not (refusal := self._refusal(state, candidate)):
                continue
            if refusal.key in _ORDER_KEYS and self._is_skipped_seat(step, event.seat):
                yield self._step(step, state, index, candidate, uncertain=True).dearer(TAKEN_BACK)
            elif self._is_after_gap(step, event) or not self._whereabouts.is_hand_known(state, event):
                yield self._step(step, state, index, candidate, uncertain=True).dearer(MISTAKE)
            else:
                finding = self._finding(candidate, refusal, event.at)
                yield self._step(step, state, index, candidate, False, [finding]).dearer(MISTAKE)

    def _is_after_gap(self, step: SearchStep, event: CardEvent) -> bool:
        """Whether this move or the last was first seen after lost snapshots."""
        last = step.last_made()
        moments = (event.at, last.made.play.at if last and last.made else event.at)
        return any(self._frames[at].table.gap for at in moments)

    def _refusal(self, state: State, candidate: MatchedMove) -> Message | None:
        try:
            self._game.check(state, candidate.seat, candidate.move)
        except IllegalMove as refusal:
            return refusal.message
        return None

    def _is_skipped_seat(self, step: SearchStep, seat: Seat) -> bool:
        """Whether it was due when the last player jumped in. That is one mistake, and not two."""
        last = step.last_made()
        if not (last and last.made and last.previous):
            return False
        return last.previous.state.due == seat != last.made.play.seat

    def _finding(self, candidate: MatchedMove, refusal: Message, at: int) -> Finding:
        """A sentence that names a hidden card is for its player alone."""
        seat, public = candidate.seat, () if candidate.face_down else candidate.move.cards
        rule = "out-of-turn" if refusal.key in _ORDER_KEYS else refusal.key.partition("-")[2]
        if set(_words(refusal)).intersection(self._game.cards) <= {
            *public,
            *self._whereabouts.open_faces(at),
        }:
            return Finding(seat, rule, refusal, public)
        return Finding(seat, rule, say("referee-illegal-move", seat=seat), public, refusal)


def _begins(move: Move, cards: Cards) -> bool:
    """Whether the cards are some of the move's, but not all."""
    return len(without(move.cards, cards)) == len(move.cards) - len(cards) > 0


def _words(message: Message) -> Iterator[str]:
    for value in message.values.values():
        if isinstance(value, Message):
            yield from _words(value)
        else:
            yield from " ".join(value if isinstance(value, tuple) else [str(value)]).split()
