"""Share out the draws among the turns. People draw early, late and out of order, so this looks ahead."""

from collections.abc import Sequence

from engine.cards import Cards, Seat, kind, owner, without
from engine.message import say
from engine.referee.judge import Finding, Judge, Play, Reading, Turn, mover
from engine.state import State
from engine.timeline import AWAY, CardId, face, faces
from engine.timeline.seats import Holding


class Draws:
    """Keeps a state's hands and decks in step with the table, one play after another."""

    def __init__(self, judge: Judge, reading: Reading, plays: Sequence[Play]) -> None:
        self._judge, self._game, self._reading, self._plays = judge, judge.game, reading, plays
        self._hands, self._end = reading.hands, reading.finish or judge.last.number
        self._spent = {card: play for play in (*reading.closings.values(), *plays) for card in play.cards}
        self._public = {card for cards in reading.deal.board.values() for card in cards}
        """The cards that are on the board by now. One of them in a hand is only passing through."""
        self._given_up = [
            (card, seat, drawn, until)
            for card, holdings in self._hands.holdings.items()
            for seat, drawn, until in holdings
            if until
        ]
        """The holdings that have ended."""
        self._held: dict[CardId, Seat] = {}
        """The cards that the state has in a hand."""
        self._surplus: dict[Seat, int] = {}
        """How wrong each hand is known to be."""

    def dealt(self) -> State:
        """The opening state: every hand as its owner first played from it."""
        deal, seats = self._reading.deal, self._reading.seating.seats
        teams = {seat: deal.teams.get(seat, "") for seat in seats}
        places = {place: faces(cards) for place, cards in {**deal.board, **deal.decks}.items()}
        state = State(seats, frozenset(), places, teams)
        for seat in seats:
            state, _ = self.refill(state, seat, 0)
        return self._game.start(seats, self._judge.options, state.places, teams)

    def refill(self, state: State, seat: Seat, done: int) -> tuple[State, Cards]:
        """Give the seat the cards that it made its next play from, once `done` plays have been made."""
        for card in self._plays[done - 1].cards if done else ():
            self._public.add(card)
            self._held.pop(card, None)
        upcoming = next((n for n in range(done, len(self._plays)) if self._plays[n].seat == seat), None)
        owned = self._owned(seat, upcoming)
        for card, holder in list(self._held.items()) if upcoming is not None else ():
            if holder == seat and card not in owned:
                state = self._put_back(state, card, seat)
        fresh = [card for card in owned if self._held.get(card) != seat]
        fresh.sort(key=lambda card: (owned[card], self._spent[card].at if card in self._spent else self._end))
        early = self._early(fresh, owned, upcoming)
        drew, deck = [], list(state.at(self._game.deck(seat)))
        for card in sorted(fresh, key=early.__contains__):
            if card not in early or self._game.surplus(state, seat) < 0:
                state = self._game.draw(self._put_back(state, card, seat), seat, (face(card),))
                self._held[card] = seat
                if face(card) in deck:  # A card from anywhere else is no draw.
                    drew.append(deck.pop(deck.index(face(card))))
        return state, tuple(drew)

    def size_findings(self, state: State, seat: Seat, is_dealt: bool, wording: str = "") -> list[Finding]:
        """A hand that stays wrong counts once, and mending it is no mistake."""
        known, surplus = self._surplus.get(seat, 0), self._game.surplus(state, seat)
        if is_dealt and surplus and not self._game.surplus(state._replace(options=frozenset()), seat):
            surplus = 0  # No option bears on the deal.
        self._surplus[seat] = surplus
        if min(known, 0) <= surplus <= max(known, 0):
            return []
        rule = "missed-draw" if surplus < 0 else "extra-draw"
        message = say(f"referee-{rule}{wording}", seat=seat, count=len(state.hand(seat)), off=abs(surplus))
        return [Finding(seat, rule, message)]

    def reminders(self, state: State, seat: Seat, is_dealt: bool) -> list[Finding]:
        """What the seat should put right before it plays again."""
        findings = self.size_findings(state, seat, is_dealt, "-hint")
        may_draw_early = state.due == seat
        return [finding for finding in findings if not (may_draw_early and finding.rule == "extra-draw")]

    def exchanges(self, turn: Turn, state: State) -> list[Finding]:
        """Older hand cards that went back into a deck during this turn, and stayed there. None is named."""
        findings = {}
        for card, seat, drawn, until in self._given_up:
            if turn.play.at < until <= turn.seen.number and self._is_exchanged(card, until, turn):
                is_due = (
                    seat in state.seats
                    and not state.has_had_last_turn(seat)
                    and not self._is_closing(seat, until)
                )
                if is_due and self._is_older(card, seat, drawn, until):
                    blamed = mover(card, self._judge.frames[until], self._reading, seat)
                    message = say("referee-exchanged", seat=seat)
                    secret = say("referee-in-deck", seat=seat) if blamed == seat else None
                    findings[seat] = Finding(blamed, "moved-card", message, secret=secret)
        return list(findings.values())

    def restocked(self, state: State, turn: Turn) -> State:
        """The state with the cards of those who have left in the deck, once people have put them there."""
        gone = set(self._reading.seating.seats).difference(state.seats)
        if not gone:
            return state
        theirs = {
            card: place for place, cards in state.places.items() if owner(place) in gone for card in cards
        }
        for frame in self._judge.frames[turn.play.at : turn.seen.number + 1] if theirs else ():
            for card in frame.rest:
                is_theirs = card in self._public or self._held.get(card) in gone
                if is_theirs and face(card) in theirs and self._hands.is_in_deck(card, frame.number):
                    place, deck = theirs.pop(face(card)), self._game.deck(turn.play.seat)
                    if kind(place) != kind(deck):
                        self._public.discard(card)
                        self._held.pop(card, None)
                        rest = without(state.at(place), (face(card),))
                        state = state.put({place: rest, deck: (*state.at(deck), face(card))})
        return state

    def _is_closing(self, seat: Seat, at: int) -> bool:
        """Whether the seat has no more plays, and is putting its last cards away."""
        closing = self._reading.closings.get(seat)
        return bool(closing and closing.cards) and all(
            play.at <= at for play in self._plays if play.seat == seat
        )

    def _is_exchanged(self, card: CardId, until: int, turn: Turn) -> bool:
        frame, was = self._judge.frames[until], self._hands.owner(card, until - 1)
        again = self._hands.holding(card, turn.deadline.number)
        is_back = again and again.seat == was and not self._has_played_instead(again, until)
        is_in_hand = card not in self._public and self._judge.frames[until - 1].rest[card].hand
        is_open = card in frame.shown and not is_in_hand  # One that was tried and taken back counts.
        return self._hands.is_in_deck(card, until) and not (is_back or is_open or frame.rest[card] is AWAY)

    def _has_played_instead(self, again: Holding, until: int) -> bool:
        """Whether its seat drew and played another card before it got this one back."""
        return any(
            holding and holding.drawn >= until
            for play in self._plays
            if play.seat == again.seat and until <= play.at <= again.drawn
            for holding in (self._hands.holding(card, play.at) for card in play.cards)
        )

    def _is_older(self, card: CardId, seat: Seat, drawn: int, until: int) -> bool:
        """It was in the hand before the seat's latest turn began, and the hand did not have one too many."""
        if self._surplus.get(seat, 0) > 0 or until >= self._reading.seating.leavers.get(seat, until + 1):
            return False
        if not any(other not in self._public for other in self._hands.owned(seat, until)):
            return False
        own = [n for n, play in enumerate(self._plays) if play.seat == seat and play.at < until]
        if own and own[-1]:
            return drawn < self._plays[own[-1] - 1].at
        deal = self._reading.deal.frame
        dealt = {each: len(self._hands.owned(each, deal)) for each in self._reading.seating.seats}
        return drawn <= deal and dealt[seat] == min(dealt.values())

    def _owned(self, seat: Seat, upcoming: int | None) -> dict[CardId, int]:
        """The seat's cards by its upcoming play or by now, each with when it was drawn."""
        at = self._end if upcoming is None else self._plays[upcoming].at
        owned = self._hands.owned(seat, at)
        if upcoming is None or self._judge.frames[at].table.gap:
            for card, play in self._spent.items():  # Some may have been drawn and played unseen.
                if play.seat == seat and play.at <= at:
                    owned.setdefault(card, play.at)
        else:
            for card in self._plays[upcoming].cards:
                owned.setdefault(card, at)
        return {
            card: drawn
            for card, drawn in owned.items()
            if not (card in self._public or self._is_anothers(card, seat))
        }

    def _is_anothers(self, card: CardId, seat: Seat) -> bool:
        """Whether it only passed through this hand, on the way to the player who used it."""
        play = self._spent.get(card)
        if not play or play.seat == seat:
            return False
        ends = [each.until for each in self._hands.holdings.get(card, ()) if each.seat == seat and each.until]
        return not any(self._hands.is_in_deck(card, until) for until in ends)

    def _early(self, fresh: list[CardId], drawn: dict[CardId, int], upcoming: int | None) -> list[CardId]:
        """The cards that may be the upcoming turn's draw: those drawn on that turn, and not played in it."""
        if upcoming is None:
            return []
        playing = self._plays[upcoming].cards
        spare = [card for card in fresh if card not in playing]
        if not upcoming:
            return spare[-len(playing) :]
        return [card for card in spare if drawn[card] >= self._plays[upcoming - 1].began]

    def _put_back(self, state: State, card: CardId, seat: Seat) -> State:
        """See to it that the card is in the seat's deck, wherever the state had it."""
        name, deck = face(card), self._game.deck(seat)
        if holder := self._held.pop(card, None):
            sources = [f"hand:{holder}"]
        elif name in state.at(deck):
            return state
        else:
            holding = [place for place, cards in state.places.items() if name in cards]
            is_spare = sum(state.at(place).count(name) for place in holding) < self._game.cards.count(name)
            secret = [p for p in holding if kind(p) != "hand" and not self._judge.spec.may_see(None, p)]
            sources = secret[:1] if secret or is_spare else holding[:1]
        emptied = {place: without(state.at(place), (name,)) for place in sources}
        return state.put({**emptied, deck: (name, *state.at(deck))})
