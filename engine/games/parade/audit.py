"""Hold the table to what a Parade play should have done to it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card, Place, kind, owner
from engine.games.parade.row import is_at_end, oriented, reordered
from engine.message import say
from engine.position import LOOSE
from engine.referee.frame import AWAY, Frame
from engine.referee.judge import Finding, Turn, moved_card
from engine.referee.reading import Play
from engine.state import State

_ON_THE_WAY = ("hand", LOOSE, AWAY)


class _Stray(NamedTuple):
    """A card that lies, at the deadline, other than where the rules put it."""

    card: Card
    rule: str
    ruled: Place
    lies: Place


class Audit:
    def __init__(self, frames: Sequence[Frame], backwards: bool) -> None:
        self._frames, self._backwards = frames, backwards
        self._amiss: set[Card] = set()
        """Cards that have been counted once. Wherever they go next, it is no second mistake."""

    def judge(self, turn: Turn, before: State, ruled: State) -> tuple[list[Finding], State]:
        seat, (played,) = turn.play.seat, turn.play.tokens
        due = ruled.at(f"area:{seat}")[len(before.at(f"area:{seat}")) :]
        strays = [
            stray
            for place in ("parade", LOOSE, *(f"area:{each}" for each in ruled.seats))
            for card in sorted(set(ruled.at(place)).difference(turn.deadline.at(place)))
            if (stray := self._due(card, turn) if card in due else self._not_due(card, place, turn, ruled))
            and stray.lies != place
        ]
        faults = [stray for stray in strays if stray.card not in self._amiss or stray.rule == "missed-card"]
        self._amiss = (self._amiss - set(due)) | {stray.card for stray in faults}
        findings = []
        if is_misplaced := self._is_misplaced(turn, before):
            findings = [
                Finding(seat, "wrong-place", say("parade-wrong-place", seat=seat, card=played), (played,))
            ]
            faults = [stray for stray in faults if stray.rule == "moved-card"]
        return findings + _findings(faults, turn), self._adopt(strays, turn, before, ruled, is_misplaced)

    def _due(self, card: Card, turn: Turn) -> _Stray | None:
        """A card that the play takes, but that is not in the player's collection."""
        rightful, stay, seen = f"area:{turn.play.seat}", turn.deadline.stays[card], turn.seen.place(card)
        if stay.carried or kind(stay.place) in _ON_THE_WAY or (seen == rightful and turn.later):
            return None
        was_taken = self._was_in(rightful, card, turn.play.at, turn.deadline)
        if was_taken and stay.place != "parade" and stay.since > turn.seen.number:
            return None
        is_taken_later = seen == "parade" and any(stay.place == f"area:{play.seat}" for play in turn.later)
        if stay.place == "parade" or (is_taken_later and card not in self._amiss):
            return _Stray(card, "missed-card", rightful, "parade")
        return _Stray(card, "moved-card", rightful, self._kept_as(stay.place))

    def _not_due(self, card: Card, place: Place, turn: Turn, ruled: State) -> _Stray | None:
        """A card that the play should have left alone. What is done to it later is judged later."""
        play, later, seen, deadline = turn
        stay = deadline.stays[card]
        if stay.place == place or (later and later[0].at == play.at):
            return None
        if (
            place == "parade"
            and stay.place == f"area:{play.seat}"
            and deadline.at("parade")
            and card not in self._amiss
        ):
            is_later = any(self._may_have_moved(other, card, turn) for other in later)
            return None if is_later else _Stray(card, "wrong-card", place, stay.place)
        was_in_place = self._was_in(place, card, seen.number, deadline)
        is_on_the_way = stay.carried or (kind(stay.place) in _ON_THE_WAY and (place != "parade" or not later))
        is_arriving = (stay.place == "parade" or place == LOOSE) and seen.place(card) != stay.place
        is_gone = kind(stay.place) != "area" or not deadline.at("parade")
        is_cleared = place == "parade" and is_gone and ruled.last_turns == frozenset()
        if seen.place(card) == place or was_in_place or is_on_the_way or is_arriving or is_cleared:
            return None
        return _Stray(card, "moved-card", place, self._kept_as(stay.place))

    def _may_have_moved(self, later: Play, card: Card, turn: Turn) -> bool:
        """Whether a later play may account for a card in the player's collection."""
        if later.seat == turn.play.seat or later.uncertain:
            return later.at <= turn.deadline.stays[card].since
        return self._was_in(f"area:{later.seat}", card, later.at, turn.deadline)

    def _was_in(self, place: Place, card: Card, since: int, until: Frame) -> bool:
        return any(frame.place(card) == place for frame in self._frames[since : until.number])

    def _kept_as(self, place: Place) -> Place:
        """Where a state keeps a card that has strayed there."""
        is_in_play = place == "parade" or (kind(place) == "area" and owner(place) in self._frames[-1].teams)
        return place if is_in_play else LOOSE

    def _is_misplaced(self, turn: Turn, before: State) -> bool:
        """Whether the card was seen in the parade, but never at the growing end."""
        (played,), older = turn.play.tokens, set(before.at("parade"))
        frames = [
            f for f in self._frames[turn.play.at : turn.deadline.number + 1] if played in f.at("parade")
        ]
        return bool(frames) and not any(
            is_at_end(played, oriented(f, self._backwards), older) for f in frames
        )

    def _adopt(
        self, strays: list[_Stray], turn: Turn, before: State, ruled: State, is_misplaced: bool
    ) -> State:
        """The cards where they lie, and the parade in the order that the next player saw, if that lasted."""
        state = ruled
        for card, _, source, place in strays:
            rest = tuple([other for other in state.at(source) if other != card])
            state = state.put({source: rest, place: (*state.at(place), card)})
        order = (*before.at("parade"), *turn.play.tokens)
        parade = reordered(state.at("parade"), order) if strays else state.at("parade")
        seen, standing = (oriented(frame, self._backwards) for frame in (turn.seen, turn.deadline))
        is_unclear = not (strays or is_misplaced) and any(turn.seen.stays[card].on_pile for card in seen)
        if seen != parade and not is_unclear and reordered(seen, standing) == seen:
            parade = reordered(parade, seen)
        return state if parade == state.at("parade") else state.put({"parade": parade})


def _findings(faults: list[_Stray], turn: Turn) -> list[Finding]:
    """One for each rule, however many cards it concerns."""
    seat, findings = turn.play.seat, []
    for rule in dict.fromkeys(stray.rule for stray in faults):
        strays = [stray for stray in faults if stray.rule == rule]
        cards = tuple(stray.card for stray in strays)
        if rule == "moved-card":
            loser = owner(strays[0].ruled) or seat
            findings.append(moved_card(cards[0], cards, strays[0].ruled, loser, turn.deadline))
        else:
            message = say(f"parade-{rule}", seat=seat, played_card=turn.play.tokens[0], cards=cards)
            findings.append(Finding(seat, rule, message, cards))
    return findings
