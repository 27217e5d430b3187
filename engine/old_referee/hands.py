"""Share out the draws among the turns. People draw early, late and out of order, so this looks ahead."""

from collections.abc import Mapping, Sequence

from engine.cards import Cards, Place, Seat, colour, kind, without
from engine.message import say
from engine.old_referee.frame import AWAY, Token, name, names
from engine.old_referee.judge import Finding, Judge
from engine.old_referee.reading import Play
from engine.secrecy import may_see
from engine.state import State


class Hands:
    def __init__(self, judge: Judge, plays: Sequence[Play], closings: Mapping[Seat, Play]) -> None:
        self._judge, self._game, self._frames, self._plays = judge, judge.game, judge.frames, plays
        self._turn = {token: turn for turn, play in enumerate(plays) for token in play.tokens}
        self._spent = {token: play for play in (*plays, *closings.values()) for token in play.tokens}
        self._gone = set(judge.dealt)
        """The cards that are on the board by now."""
        self._held: dict[Token, Seat] = {}
        """The cards that the state has in a hand."""
        self._surplus: dict[Seat, int] = {}
        """How wrong each hand is known to be."""

    def dealt(self) -> State:
        """The opening state: every hand as its owner first played from it."""
        judge = self._judge
        seats, teams = judge.seats, judge.last.teams
        state = State(seats, frozenset(), {**judge.board(), **self._full_decks()}, teams)
        for seat in seats:
            state, _ = self.refill(state, seat, 0)
        return self._game.start(seats, judge.options, state.places, teams)

    def refill(self, state: State, seat: Seat, done: int) -> tuple[State, Cards]:
        """Give the seat the cards that it made its next play from, once `done` plays have been made."""
        for token in self._plays[done - 1].tokens if done else ():
            self._gone.add(token)
            self._held.pop(token, None)
        upcoming = next(
            (turn for turn in range(done, len(self._plays)) if self._plays[turn].seat == seat), None
        )
        owned = self._owned(seat, upcoming)
        for token, holder in list(self._held.items()) if upcoming is not None else ():
            if holder == seat and token not in owned:
                state = self._put_back(state, token, seat)
        fresh = [token for token in owned if self._held.get(token) != seat]
        fresh.sort(key=lambda token: (owned[token], self._turn.get(token, len(self._plays))))
        early = self._early(fresh, owned, upcoming)
        drew, deck = [], list(state.at(self._game.deck(seat)))
        for token in fresh:
            if token not in early or self._game.surplus(state, seat) < 0:
                state = self._game.draw(self._put_back(state, token, seat), seat, (name(token),))
                self._held[token] = seat
                if name(token) in deck:  # A card from anywhere else is no draw.
                    drew.append(deck.pop(deck.index(name(token))))
        return state, tuple(drew)

    def audit(self, state: State, seat: Seat, is_dealt: bool, wording: str = "") -> list[Finding]:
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
        held = [token for token, holder in self._held.items() if holder == seat]
        if not state.has_had_last_turn(seat) and any(kind(self._judge.last.place(t)) == "deck" for t in held):
            return [Finding(seat, "moved-card", say("referee-in-deck", seat=seat))]
        findings = self.audit(state, seat, is_dealt, "-hint")
        may_draw_early = state.due == seat
        return [finding for finding in findings if not (may_draw_early and finding.rule == "extra-draw")]

    def _full_decks(self) -> dict[Place, Cards]:
        """The decks before the hands were dealt. Stray cards, and teams that don't play, are left out."""
        judge = self._judge
        decks = {deck: dict.fromkeys(judge.deal.at(deck)[::-1]) for deck in map(self._game.deck, judge.seats)}
        teams = set(judge.last.teams.values())
        strayed = self._gone | {token for token in judge.last.stays if not {"", colour(token)} & teams}
        for token, stay in judge.last.stays.items():
            dealt_to = judge.deal.stays[token].holder if token in judge.deal.stays else None
            seat = self._spent[token].seat if token in self._spent else stay.holder or dealt_to
            deck = self._game.deck(seat) if seat and seat in judge.seats else stay.place
            if deck in decks and not any(token in tokens for tokens in decks.values()):
                decks[deck][token] = None
            elif not seat and kind(stay.place) in ("discard", "area", AWAY):
                strayed.add(token)
        return {
            deck: names(token for token in tokens if token not in strayed) for deck, tokens in decks.items()
        }

    def _owned(self, seat: Seat, upcoming: int | None) -> dict[Token, int]:
        """The seat's cards by its upcoming play or by now, each with when it was drawn."""
        frame = self._frames[-1 if upcoming is None else self._plays[upcoming].at]
        owned = {token: stay.drawn for token, stay in frame.stays.items() if stay.holder == seat}
        if upcoming is None or frame.position.gap or not owned.keys() >= set(self._plays[upcoming].tokens):
            for token, play in self._spent.items():  # Some may have been drawn and played unseen.
                is_unseen_keep = token not in self._turn and not self._judge.last.stays[token].holder
                if play.seat == seat and (play.at <= frame.number or is_unseen_keep):
                    owned.setdefault(token, frame.number)
        return {
            token: drawn
            for token, drawn in owned.items()
            if token not in self._gone and (token not in self._spent or self._spent[token].seat == seat)
        }

    def _early(self, fresh: list[Token], drawn: Mapping[Token, int], upcoming: int | None) -> list[Token]:
        """The cards that may be the upcoming turn's draw: those drawn on that turn, and not played in it."""
        if upcoming is None:
            return []
        playing = self._plays[upcoming].tokens
        spare = [token for token in fresh if token not in playing]
        if not upcoming:
            return spare[-len(playing) :] + [t for t in spare if self._frames[drawn[t]].marks]
        last = self._plays[upcoming - 1]
        return [t for t in spare if drawn[t] >= last.at or self._frames[drawn[t]].last_seat == last.seat]

    def _put_back(self, state: State, token: Token, seat: Seat) -> State:
        """See to it that the card is in the seat's deck, wherever the state had it."""
        card, deck = name(token), self._game.deck(seat)
        if holder := self._held.pop(token, None):
            sources = [f"hand:{holder}"]
        elif card in state.at(deck):
            return state
        else:
            others = [
                place
                for place, cards in state.places.items()
                if card in cards and not may_see(self._game, None, place)
            ]
            sources = sorted(place for place in others if kind(place) != "hand")[:1]
        emptied = {place: without(state.at(place), (card,)) for place in sources}
        return state.put({**emptied, deck: (card, *state.at(deck))})
