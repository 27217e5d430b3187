"""Compare each play of Parade with the table, and go on from the cards as they lie."""

from collections.abc import Sequence
from itertools import chain

from engine.cards import Place, kind, owner
from engine.games.parade.judge.collected import Collections
from engine.games.parade.judge.evidence import OUT, Evidence, Look, Stray, ends_amiss
from engine.games.parade.judge.expected import Line, after_play, after_plays
from engine.games.parade.judge.line import best_place, in_order, is_misplaced, is_straight, lies_in, reordered
from engine.games.parade.judge.single_frame import row_around
from engine.message import Message, say
from engine.referee.judge import Finding, Outcome, Turn, mover
from engine.state import State
from engine.timeline import CardId, face, faces
from engine.timeline.nearness import NEARBY

_TOO_MANY = 4
"""So many cards astray in one turn are no mistake of a player's: the table has been misread."""
_AFTERMATH = 3
"""A mistake in a gap that was overlooked upsets what so many further plays take."""


class Confirmer:
    """Keeps the parade and the collections card by card, as the plays and the mistakes have left them."""

    def __init__(self, look: Look) -> None:
        self._look, self._frames, self._reading = look, look.frames, look.reading
        board = look.reading.deal.board
        self._line = list(board["parade"])
        self._areas = {seat: list(board[f"area:{seat}"]) for seat in look.reading.seating.seats}
        self._out: list[CardId] = []
        self._amiss: dict[CardId, Place] = {}
        """Cards that have been counted once, and where they should be. Moving on is no second mistake."""
        self._unsure_until = 0
        """The frame up to which plays are not held to what they take."""

    def __call__(self, turn: Turn, before: State, ruled: State) -> Outcome:
        play, order = turn.play, [*self._line, *turn.play.cards]
        line, due = after_play(self._line, play.cards[0])
        self._line = list(line)
        self._areas[play.seat] += due
        self._amiss = {card: place for card, place in self._amiss.items() if card not in due}
        if turn.trusted or (turn.later and turn.later[0].at == play.at):
            return Outcome((), ruled)
        if play.uncertain:
            doubt = self._take_as_it_lies(turn, due)
            return Outcome((), self._state(ruled), doubt)
        is_last = ruled.last_turns == frozenset()
        nearby = tuple((each.cards, each.at) for each in (play, *turn.later[:2]))
        question = "is as ruled", nearby, line, is_last, sum(map(len, self._areas.values()))
        if not self._amiss and question in turn.deadline.notes:
            return Outcome((), ruled)
        evidence = Evidence(self._look, turn, self._line, self._areas, due)
        outcome = self._compare(turn, evidence, order, ruled, is_last)
        if outcome.state is ruled and self._unsure_until < play.at and not evidence.looked_ahead:
            turn.deadline.notes[question] = True
        return outcome

    def _compare(self, turn: Turn, evidence: Evidence, order: Line, ruled: State, is_last: bool) -> Outcome:
        strays = list(evidence.strays(self._out, self._amiss))
        if is_last:  # The parade may be cleared away now.
            strays = [stray for stray in strays if (stray.rule, stray.ruled) != ("moved-card", "parade")]
        if turn.partly_unseen and len(lasting := self._lasting(strays)) < len(strays):
            strays, self._unsure_until = lasting, [turn.play, *turn.later[:_AFTERMATH]][-1].at
        if findings := self._wrong_place(turn):  # What it takes is not judged.
            left = [card for card in evidence.due if evidence.is_in_parade(card, turn.seen)]
            strays = [stray for stray in strays if stray.card not in left]
            strays += [Stray(card, "", f"area:{turn.play.seat}", "parade") for card in left]
        faults = [
            each
            for each in strays
            if each.card not in self._amiss and (each.rule == "moved-card" or not findings)
        ]
        self._amiss |= {stray.card: stray.ruled for stray in faults}
        self._adopt(strays, order, turn)
        if findings:
            self._line = best_place(turn.seen, turn.play.cards[0], self._line)
        findings = findings or self._traded(turn, evidence.body(turn.seen))
        if sum(stray.rule != "missed-card" for stray in faults) >= _TOO_MANY:
            return Outcome((), self._state(ruled), say("parade-doubt-cards", count=len(faults)))
        findings += self._findings(faults, turn)
        return Outcome(findings if turn.play.at > self._unsure_until else (), self._state(ruled))

    def _lasting(self, strays: Sequence[Stray]) -> list[Stray]:
        return [stray for stray in strays if stray.card in self._amiss or ends_amiss(self._look, stray.card)]

    def _adopt(self, strays: Sequence[Stray], order: Line, turn: Turn) -> None:
        """A card that has stayed in the parade keeps its place in the `order`."""
        for card, _, ruled, lies in strays:
            self._cards(ruled).remove(card)
            if lies != "parade":
                self._cards(lies).append(card)
            elif card in order:
                self._line = [each for each in order if each in self._line or each == card]
        for card in (stray.card for stray in strays if stray.lies == "parade" and stray.card not in order):
            self._line = best_place(turn.seen, card, self._line)

    def _cards(self, place: Place) -> list[CardId]:
        return self._line if place == "parade" else self._out if place == OUT else self._areas[owner(place)]

    def _wrong_place(self, turn: Turn) -> list[Finding]:
        """A card that lay in the parade, and was never seen at its growing end."""
        (card,), older = turn.play.cards, self._line[:-1]
        if not is_misplaced(turn.deadline if turn.partly_unseen else turn.seen, card, older):
            return []
        for frame in self._frames[turn.play.at : turn.deadline.number + 1]:
            staying = after_plays(self._line, [play for play in turn.later[:2] if play.at <= frame.number])
            rest = [each for each in older if each in staying]
            if card in staying and lies_in(frame, card, rest, NEARBY) and not is_misplaced(frame, card, rest):
                return []
        message = say("parade-wrong-place", seat=turn.play.seat, card=face(card))
        return [Finding(turn.play.seat, "wrong-place", message, (face(card),))]

    def _traded(self, turn: Turn, body: Line) -> list[Finding]:
        """Cards of the parade that have changed their order for good."""
        seen, line = turn.seen, self._line
        moved = [card for card in line if seen.since[card] > turn.play.at]
        is_whole = all(card in body and seen.rest[card].is_open and card not in seen.carried for card in line)
        if not (moved and is_whole):
            return []
        order, traded = reordered(seen, line, moved)
        staying = [card for card in after_plays(order, turn.later[:1]) if card in line]
        as_ruled = [card for card in line if card in staying]
        is_mended = (
            reordered(turn.deadline, as_ruled, [card for card in traded if card in staying])[0] != staying
        )
        if not traded or is_mended:
            return []
        is_news, self._line = self._amiss.keys().isdisjoint(traded), order
        self._amiss |= dict.fromkeys(traded, "parade")
        frames = self._frames[turn.play.at : seen.number]
        when = next((frame for frame in frames if reordered(frame, line, traded)[0] == order), seen)
        blamed = mover(traded[0], when, self._reading, turn.play.seat)
        message = say("parade-traded", cards=faces(traded), count=len(traded))
        return [Finding(blamed, "moved-card", message, faces(traded))] if is_news else []

    def _take_as_it_lies(self, turn: Turn, due: Line) -> Message | None:
        """After plays that were not seen or not followed. What this play takes may still be waiting."""
        seen, ruled = turn.seen, {card: seat for seat, cards in self._areas.items() for card in cards}
        public = [card for card in (*self._line, *ruled) if card not in due and seen.is_on_table(card)]
        row = row_around(seen, turn.play.cards[0], public, self._line)
        at = turn.play.at
        guessed = [card for card in ruled if self._frames[at].table.gap and seen.since[card] == at]
        unknown = guessed if len(guessed) >= _TOO_MANY else []  # They cannot vouch for each other.
        settled = {seat: set(cards).difference(row, unknown) for seat, cards in self._areas.items()}
        collections, unclear = Collections(seen, settled, self._reading.hands), set()
        strays = [Stray(card, "", f"area:{ruled[card]}", "parade") for card in row if card in ruled]
        for card in set(public).difference(row, seen.carried):
            seat, is_clear = collections.likeliest(card)
            if card not in ruled and not lies_in(seen, card, row, NEARBY):
                strays.append(Stray(card, "", "parade", f"area:{seat}"))
            elif card in ruled and seat != ruled[card] and collections.is_rather(card, seat, ruled[card]):
                strays.append(Stray(card, "", f"area:{ruled[card]}", f"area:{seat}"))
            unclear |= set() if is_clear else {card}
        strays = [stray for stray in sorted(strays) if stray.card in unknown or self._lasting([stray])]
        self._adopt(strays, (), turn)
        if all(seen.rest[card].is_open for card in self._line):
            while (found := reordered(seen, self._line, self._line))[1]:
                self._line = found[0]
            if turn.later and seen.table.gap and is_straight([seen.point(card) for card in self._line]):
                following = turn.later[0]  # Where it lands tells which end grows.
                end = self._frames[following.at].point(following.cards[0])
                self._line = in_order(seen, self._line, end)
        count = len(unclear.intersection(stray.card for stray in strays))
        return say("parade-doubt-cards", count=count) if count else None

    def _state(self, ruled: State) -> State:
        """The ruled state with the cards as they lie. A collection's order is of no account."""
        places = {"parade": faces(self._line)} if faces(self._line) != ruled.at("parade") else {}
        for seat in ruled.seats:
            if sorted(cards := faces(self._areas[seat])) != sorted(ruled.at(f"area:{seat}")):
                places[f"area:{seat}"] = cards
        if not places:
            return ruled
        state = ruled.put(places)
        lying = _open_cards(state)
        out = (*ruled.at(OUT), *sorted(_open_cards(ruled)))
        return state.put({OUT: tuple(card for card in out if card not in lying)})

    def _findings(self, faults: Sequence[Stray], turn: Turn) -> list[Finding]:
        """One for each rule, however many cards it concerns."""
        seat, findings = turn.play.seat, []
        for rule in dict.fromkeys(stray.rule for stray in faults):
            first, *_ = strays = [stray for stray in faults if stray.rule == rule]
            blamed, cards = seat, faces(stray.card for stray in strays)
            message = say(f"parade-{rule}", seat=seat, played_card=turn.play.move.cards[0], cards=cards)
            if rule == "moved-card":
                when = self._frames[turn.deadline.since[first.card]]
                blamed = mover(first.card, when, self._reading, owner(first.ruled) or seat)
                now = (
                    say("referee-lies-out") if first.lies == OUT else say("referee-lies-in", place=first.lies)
                )
                message = say("referee-moved", cards=cards, place=first.ruled, now=now)
            findings.append(Finding(blamed, rule, message, cards))
        return findings


def _open_cards(state: State) -> set[str]:
    return set(chain(*(cards for place, cards in state.places.items() if kind(place) in ("parade", "area"))))
