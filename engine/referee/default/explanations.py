"""The steps that could explain the next event: a legal move if there is one, and otherwise what else fits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import TYPE_CHECKING, NamedTuple

from engine.cards import Cards, Seat, kind, without
from engine.message import IllegalMove, Message, say
from engine.referee.default.events import CardEvent
from engine.referee.default.moves import MoveMaker
from engine.referee.default.samples import repertoire
from engine.referee.default.steps import GUESSED, MISTAKE, SLIGHT, TAKEN_BACK, UNSEEN, Step
from engine.referee.default.whereabouts import Whereabouts
from engine.referee.judge import Finding, Play
from engine.replay import with_top_cards
from engine.state import Move, State
from engine.timeline import Frame

if TYPE_CHECKING:
    from engine.spec import GameSpec

_ORDER_KEYS = ("rules-not-your-turn", "rules-no-more-moves")


class Candidate(NamedTuple):
    seat: Seat
    move: Move
    laid: tuple[int, ...]
    """The events of the cards that it spends."""
    misfit: float
    face_down: bool


class Explanations:
    def __init__(
        self, spec: GameSpec, frames: Sequence[Frame], events: Sequence[CardEvent], options: frozenset[str]
    ) -> None:
        self._spec, self._game, self._frames, self._events = spec, spec.rules, frames, events
        self._forms, self._refills = repertoire(spec.rules, options)
        self._whereabouts = Whereabouts(spec, frames, events)

    def next_event(self, step: Step) -> int | None:
        """Where hands are refilled, a draw is no move, and waits for the move that it belongs to."""
        pending = step.unexplained(self._events)
        return next((i for i, e in pending if not (self._refills and e.kind == "drawn" and e.seat)), None)

    def after(self, step: Step, index: int) -> Iterator[Step]:
        event = self._events[index]
        legal = list(self._legal(step, index))
        yield from legal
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
        elif event.face in step.state.hand(event.seat):
            yield from self._refused(step, index)
        else:
            yield from self._not_held(step, index)

    def unseen_moves(self, step: Step, at: int, forced: bool) -> Iterator[Step]:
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
            play = Play(seat, move, (), at, uncertain=len(unseen) > 1)
            yield self._maker(step, state).make(play, (), (), self._refills).dearer(UNSEEN * (len(moves) > 1))

    def _legal(self, step: Step, index: int, state: State | None = None) -> Iterator[Step]:
        """With a `state`, supposing that the cards lie as that has them."""
        event, lying = self._events[index], state or step.state
        seats = [seat for seat in self._game.movers(lying) if event.seat in (seat, "")]
        found = [
            each
            for seat in seats
            for each in self._candidates(step, lying, index, seat, self._game.choices(lying, seat))
        ]
        for candidate, cost, is_tied in self._ranked(found):
            yield self._step(step, lying, index, candidate, uncertain=is_tied or bool(state)).dearer(cost)

    def _candidates(
        self, step: Step, state: State, index: int, seat: Seat, moves: Iterable[Move]
    ) -> Iterator[Candidate]:
        """Those of the moves that spend the seat's next laid cards, and that the event is a part of."""
        event, run = self._events[index], self._run(step, state, index, seat)
        in_run = {self._events[each].face for each in run}
        if event.kind == "drawn":
            state = with_top_cards(state, self._game.deck(seat), (event.face,))
        for move in moves:
            if not in_run.issuperset(move.cards):
                continue
            try:
                acted = self._game.act(state, seat, move)
            except IllegalMove:
                continue
            laid = self._first_of(run, move.cards or without(state.hand(seat), acted.hand(seat)))
            if laid is not None and (index in laid or _arrives(event, state, acted)):
                events = [self._events[each] for each in laid]
                misfit = self._whereabouts.misfit(seat, events, state, acted) + SLIGHT * (
                    len(run) - len(laid)
                )
                misfit += SLIGHT / 10 * (move.cards != tuple(each.face for each in events))
                yield Candidate(seat, move, laid, misfit, self._whereabouts.is_face_down(move, state, acted))

    def _run(self, step: Step, state: State, index: int, seat: Seat) -> list[int]:
        """The cards that the seat laid next and that could be one move: until somebody else takes a turn."""
        laid = [(i, e) for i, e in step.unexplained(self._events) if e.kind == "laid" and i >= index]
        own = [(i, e) for i, e in laid if e.seat == seat and e.face in state.hand(seat)]
        if not own:
            return []
        first = own[0][1]
        end = self._end_of_run(first, [event for _, event in laid], state)
        return [i for i, e in own if e.at <= first.at or (e.at <= end and e.is_open == first.is_open)]

    def _end_of_run(self, first: CardEvent, laid: Sequence[CardEvent], state: State) -> int:
        """While nobody is due, all may move at once, so only a move of another sort ends it."""
        ends = (e.at for e in laid if e.is_open != first.is_open or (state.due and e.seat != first.seat))
        return next((at for at in ends if at >= first.at), len(self._frames))

    def _first_of(self, run: Sequence[int], cards: Cards) -> tuple[int, ...] | None:
        """The events of these cards, if no other card of the run was laid before them."""
        left, found = list(run), []
        for card in cards:
            if (index := next((each for each in left if self._events[each].face == card), None)) is None:
                return None
            left.remove(index)
            found.append(index)
        is_first = not (left and found) or self._events[max(found)].at <= self._events[left[0]].at
        return tuple(found) if is_first else None

    def _ranked(self, candidates: Sequence[Candidate]) -> Iterator[tuple[Candidate, float, bool]]:
        """Each with its cost, and whether the table cannot tell it from another with the same cards."""
        least = min((each.misfit for each in candidates), default=0)
        for each in candidates:
            alike = sum(other[2:4] == each[2:4] for other in candidates)
            yield each, each.misfit - (least if least < MISTAKE else 0), alike > 1

    def _step(
        self,
        step: Step,
        state: State,
        index: int,
        candidate: Candidate,
        uncertain: bool,
        findings: Sequence[Finding] = (),
    ) -> Step:
        seat, move, laid, _, face_down = candidate
        event, cards = self._events[index], tuple(self._events[each].card for each in laid)
        play = Play(
            seat, move, cards, event.at, uncertain or self._is_one_of_many(event), face_down=face_down
        )
        state, strayed = self._whereabouts.with_strays(step, state, event.at)
        explained = (*laid, index) if event.kind != "drawn" else laid
        made = self._maker(step, state).make(play, explained, findings or strayed, self._refills)
        if (
            made.made
            and not face_down
            and not all(self._whereabouts.is_seen(self._events[each]) for each in laid)
        ):
            made = made._replace(made=made.made._replace(is_secret=True))
        return made._replace(explained=made.explained | {index})

    def _maker(self, step: Step, state: State) -> MoveMaker:
        return MoveMaker(self._spec, self._frames, self._events, step, state)

    def _is_one_of_many(self, event: CardEvent) -> bool:
        """Whether lost snapshots hide the order of its player's moves."""
        if not self._frames[event.at].table.gap:
            return False
        return (
            sum((e.kind, e.seat, e.at) == ("laid", event.seat, event.at) and e.is_open for e in self._events)
            > 1
        )

    def _overtaking(self, step: Step, index: int) -> Iterator[Step]:
        """Another move may have come first, in the same snapshot or while this card lay by the way."""
        event = self._events[index]
        later = takewhile(lambda each: each[1].at <= event.until, step.unexplained(self._events))
        for other, its in islice(later, 12):
            if other != index and (its.seat != event.seat or its.at == event.at):
                yield from (each.dearer(SLIGHT) for each in self._legal(step, other))

    def _taken_back(self, step: Step, index: int) -> Iterator[Step]:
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

    def _arrival(self, step: Step, index: int) -> Iterator[Step]:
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

    def _refused(self, step: Step, index: int) -> Iterator[Step]:
        """A card of the hand that no legal move spends."""
        event, state = self._events[index], step.state
        run = self._run(step, state, index, event.seat)
        cards = tuple(self._events[each].face for each in run)
        choices = self._game.choices(state, event.seat)
        laid = [e for _, e in step.unexplained(self._events) if e.kind == "laid"]
        is_latest = self._end_of_run(event, laid, state) == len(self._frames)
        if is_latest and any(
            len(without(move.cards, cards)) == len(move.cards) - len(cards) > 0 for move in choices
        ):
            yield step.skipping(run, 0)  # More cards are to come.
            return
        at_once = [each for each in run if self._events[each].at == event.at]
        if (
            len(at_once) > max(2, *(len(form.cards) for form in self._forms))
            and not self._frames[event.at].table.gap
        ):
            yield step.skipping(at_once, SLIGHT)  # The hand was thrown in.
            return
        forms = {
            form._replace(cards=each): None
            for form in self._forms
            if form.cards
            for each in (cards, cards[:1])
        }
        yield from self._illegal(step, index, dict.fromkeys([*choices, *forms]))
        yield step.skipping([index], MISTAKE + (TAKEN_BACK if event.is_open else SLIGHT))

    def _not_held(self, step: Step, index: int) -> Iterator[Step]:
        """The card was only passing through the hand, or else the rules had it in the wrong place."""
        event, state = self._events[index], step.state
        holding = [place for place, cards in state.places.items() if event.face in cards]
        hidden = [place for place in holding if not self._spec.may_see(None, place)]
        yield step.skipping([index], MISTAKE if hidden and event.is_open else SLIGHT)
        for source in (hidden or holding)[:1] if event.seat in state.seats else ():
            found = state.transfer([event.face], source, f"hand:{event.seat}")
            yield from (each.dearer(GUESSED) for each in self._legal(step, index, found))

    def _illegal(self, step: Step, index: int, moves: Iterable[Move]) -> Iterator[Step]:
        event, state = self._events[index], step.state
        if event.seat not in state.seats:
            return
        found = [
            each
            for each in self._candidates(step, state, index, event.seat, moves)
            if self._refusal(state, each)
        ]
        for candidate, cost, _ in self._ranked(found):
            refusal = self._refusal(state, candidate)
            assert refusal
            if self._is_skipped_seat(step, event.seat) and refusal.key in _ORDER_KEYS:
                yield self._step(step, state, index, candidate, uncertain=True).dearer(cost + TAKEN_BACK)
            elif self._frames[event.at].table.gap or not self._whereabouts.is_hand_known(state, event):
                yield self._step(step, state, index, candidate, uncertain=True).dearer(cost + MISTAKE)
            else:
                finding = self._finding(candidate, refusal, event.at)
                yield self._step(step, state, index, candidate, False, [finding]).dearer(cost + MISTAKE)

    def _refusal(self, state: State, candidate: Candidate) -> Message | None:
        try:
            self._game.check(state, candidate.seat, candidate.move)
        except IllegalMove as refusal:
            return refusal.message
        return None

    def _is_skipped_seat(self, step: Step, seat: Seat) -> bool:
        """Whether it was due when the last player jumped in. That is one mistake, and not two."""
        last = step.last_made()
        if not (last and last.made and last.previous):
            return False
        return last.previous.state.due == seat != last.made.play.seat

    def _finding(self, candidate: Candidate, refusal: Message, at: int) -> Finding:
        """A sentence that names a hidden card is for its player alone."""
        seat, public = candidate.seat, () if candidate.face_down else candidate.move.cards
        rule = "out-of-turn" if refusal.key in _ORDER_KEYS else refusal.key.partition("-")[2]
        if set(_words(refusal)).intersection(self._game.cards) <= {
            *public,
            *self._whereabouts.open_faces(at),
        }:
            return Finding(seat, rule, refusal, public)
        return Finding(seat, rule, say("referee-illegal-move", seat=seat), public, refusal)


def _arrives(event: CardEvent, before: State, after: State) -> bool:
    """Whether the move brings the event's card where it came."""
    if event.kind == "laid":
        return False
    places = (
        [f"hand:{event.seat}"] if event.seat else [place for place in after.places if kind(place) != "hand"]
    )
    return any(after.at(place).count(event.face) > before.at(place).count(event.face) for place in places)


def _words(message: Message) -> Iterator[str]:
    for value in message.values.values():
        if isinstance(value, Message):
            yield from _words(value)
        else:
            yield from " ".join(value if isinstance(value, tuple) else [str(value)]).split()
