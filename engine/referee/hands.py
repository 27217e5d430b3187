"""Share out the draws among the turns. People draw early, late and out of order, so this looks ahead."""

from collections.abc import Mapping, Sequence

from engine.cards import Cards, Seat, kind, without
from engine.referee.frame import Token, name, names
from engine.referee.judge import Judge
from engine.referee.reading import Play
from engine.state import State


class Hands:
    def __init__(self, judge: Judge, plays: Sequence[Play], closings: Mapping[Seat, Play]) -> None:
        self._game, self._frames, self._plays = judge.game, judge.frames, plays
        self._turn = {token: turn for turn, play in enumerate(plays) for token in play.tokens}
        self._spent = {token: play for play in (*plays, *closings.values()) for token in play.tokens}
        self._held: dict[Token, Seat] = {}
        """The cards that the state has in a hand."""
        marked = {mark.token for mark in judge.last.marks if not mark.slide}
        self._gone = judge.last.public.keys() - marked
        self._deal = judge.deal

    def undealt(self, seats: Sequence[Seat]) -> dict[str, Cards]:
        """The decks before the hands were dealt: the cards that lay in them, and those that anyone drew."""
        decks = {
            self._game.deck(seat): dict.fromkeys(self._deal.at(self._game.deck(seat))[::-1]) for seat in seats
        }
        listed = {token for deck in decks.values() for token in deck}
        for frame in (self._deal, self._frames[-1]):
            for token, stay in frame.stays.items():
                seat = self._spent[token].seat if token in self._spent else stay.holder
                place = self._game.deck(seat) if seat in seats and seat else stay.place
                if token not in listed and place in decks:
                    decks[place][token] = None
                    listed.add(token)
        return {place: names(t for t in deck if t not in self._gone) for place, deck in decks.items()}

    def refill(self, state: State, seat: Seat, done: int) -> tuple[State, Cards]:
        """Give the seat the cards that it made its next play from, once `done` plays have been made."""
        if done:
            self._gone.update(self._plays[done - 1].tokens)
        upcoming = next(
            (turn for turn in range(done, len(self._plays)) if self._plays[turn].seat == seat), None
        )
        owned = self._owned(seat, upcoming)
        if upcoming is not None:
            for token in [
                t for t, s in self._held.items() if s == seat and t not in owned and t not in self._gone
            ]:
                state = self._put_back(state, token, seat)
        fresh = [token for token in owned if self._held.get(token) != seat]
        fresh.sort(key=lambda token: (owned[token], self._turn.get(token, len(self._plays))))
        early = self._early(fresh, owned, upcoming)
        drew = []
        for token in fresh:
            if token not in early or self._game.surplus(state, seat) < 0:
                state = self._game.draw(self._put_back(state, token, seat), seat, (name(token),))
                self._held[token] = seat
                drew.append(token)
        return state, names(drew)

    def _owned(self, seat: Seat, upcoming: int | None) -> dict[Token, int]:
        """The seat's cards by its upcoming play or by now, each with when it was drawn."""
        frame = self._frames[-1 if upcoming is None else self._plays[upcoming].at]
        owned = {token: stay.drawn for token, stay in frame.stays.items() if stay.holder == seat}
        for token, play in self._spent.items():
            if play.seat == seat and play.at <= frame.number:
                owned.setdefault(token, play.at)
        return {token: drawn for token, drawn in owned.items() if token not in self._gone}

    def _early(self, fresh: list[Token], drawn: Mapping[Token, int], upcoming: int | None) -> list[Token]:
        """The cards that may be the upcoming turn's draw: those drawn on that turn, and not played in it."""
        if upcoming is None:
            return []
        playing = self._plays[upcoming].tokens
        spare = [token for token in fresh if token not in playing]
        if not upcoming:
            return spare[-len(playing) :]
        last = self._plays[upcoming - 1]
        return [t for t in spare if drawn[t] >= last.at or self._frames[drawn[t]].last_seat == last.seat]

    def _put_back(self, state: State, token: Token, seat: Seat) -> State:
        """See to it that the card is in the seat's deck, wherever the state had it."""
        card, deck = name(token), self._game.deck(seat)
        if holder := self._held.pop(token, None):
            source = [f"hand:{holder}"]
        elif card in state.at(deck):
            return state
        else:
            source = [
                place for place, cards in state.places.items() if card in cards and kind(place) != "hand"
            ]
            source = source[:1] if self._game.cards.count(card) == 1 else []
        emptied = {place: without(state.at(place), (card,)) for place in source}
        return state.put({**emptied, deck: (card, *state.at(deck))})
