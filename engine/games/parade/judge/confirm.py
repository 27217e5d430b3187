"""Ask the table whether it clearly shows something other than what a play of Parade should have done."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.cards import Place, Seat, kind, owner
from engine.games.parade.judge.collections import Collections
from engine.games.parade.judge.line import Line, after_play, best_place, grown, is_misplaced, lies_in, reordered
from engine.games.parade.judge.still import row_around
from engine.message import Message, say
from engine.referee.judge import Finding, Outcome, Play, Reading, Turn, mover
from engine.state import State
from engine.timeline import AWAY, CardId, Frame, face, faces
from engine.timeline.nearness import BESIDE, NEARBY, connected, distance

_OUT = 2.2
"""A card that lies further than this from the parade has left it. One that was nudged aside has not."""
_AFTERMATH = 3
"""A mistake in a gap that was overlooked upsets what so many further plays take."""
_TOO_MANY = 4
"""So many cards astray in one turn are no mistake of a player's: the table has been misread."""


class _Stray(NamedTuple):
    """A card that lies, at the deadline, other than where the rules put it."""

    card: CardId
    rule: str
    ruled: Place
    lies: Place


class Confirmer:
    """Keeps the parade and the collections card by card, as the plays and the mistakes have left them."""

    def __init__(self, frames: Sequence[Frame], reading: Reading, collected: Mapping[CardId, Seat]) -> None:
        """`collected` says who has each card in the end, by the rules alone."""
        self._frames, self._reading, self._in_the_end = frames, reading, collected
        board = reading.deal.board
        self.line = list(board["parade"])
        self.areas = {seat: list(board.get(f"area:{seat}", ())) for seat in reading.seating.seats}
        self._unsure_until = 0
        self._lost: list[CardId] = []
        """The cards that have been put out of the game."""
        self._amiss: dict[CardId, Place] = {}
        """Cards that have been counted once, and where they should be. Moving on is no second mistake."""

    def __call__(self, turn: Turn, before: State, ruled: State) -> Outcome:
        play, later = turn.play, turn.later
        (card,), older = play.cards, self.line
        self.line, due = after_play(older, card)
        self.areas[play.seat] += due
        self._amiss = {card: place for card, place in self._amiss.items() if card not in due}
        if turn.trusted or (later and later[0].at == play.at):
            return Outcome((), self._state(ruled))
        if play.uncertain:
            doubt = self._take_as_it_lies(turn, due)
            return Outcome((), self._state(ruled), doubt)
        strays = list(self._strays(turn, due, is_last=ruled.last_turns == frozenset()))
        if turn.partly_unseen and len(lasting := self._lasting(strays)) < len(strays):
            strays, self._unsure_until = lasting, later[: _AFTERMATH][-1].at if later else play.at
        faults = [stray for stray in strays if stray.card not in self._amiss]
        self._amiss |= {stray.card: stray.ruled for stray in faults}
        self._adopt(strays, [*older, card], turn.deadline)
        findings = self._order_findings(turn)
        if any(finding.rule == "wrong-place" for finding in findings):
            faults = [stray for stray in faults if stray.rule == "moved-card"]
        if sum(stray.rule != "missed-card" for stray in faults) >= _TOO_MANY:
            return Outcome((), self._state(ruled), say("parade-doubt-cards", count=len(faults)))
        findings += self._findings(faults, turn)
        return Outcome(findings if play.at > self._unsure_until else (), self._state(ruled))

    def _strays(self, turn: Turn, due: Line, is_last: bool) -> Iterator[_Stray]:
        play, _, seen, deadline, *_ = turn
        moved = {card for frame in self._frames[play.at : deadline.number + 1] for card in frame.moved}
        evidence = _Evidence(self, turn, due, self._frames, self._reading, self._in_the_end)
        for card in due:
            if stray := evidence.of_due(card):
                yield stray
        for card in self.line[:-1]:
            stray = evidence.of_safe(card, owner(self._amiss.get(card, ""))) if card in moved else None
            if stray and not (is_last and stray.rule == "moved-card"):  # The parade may be cleared away now.
                yield stray
        leavers = self._reading.seating.leavers
        for seat, cards in self.areas.items():
            for card in moved.intersection(cards) if seat not in leavers else ():
                is_of_this_turn = card not in due and seen.since[card] >= play.at
                if is_of_this_turn and (lies := evidence.elsewhere(card, seat)):
                    yield _Stray(card, "moved-card", f"area:{seat}", lies)
        for card in moved.intersection(self._lost):
            if lies := evidence.returned(card):
                yield _Stray(card, "moved-card", "discard", lies)

    def _lasting(self, strays: Sequence[_Stray]) -> list[_Stray]:
        """Without those that end up where the rules alone put them."""
        end, hands = self._frames[self._reading.finish or -1], self._reading.hands
        areas = {seat: [card for card, whose in self._in_the_end.items() if whose == seat] for seat in self.areas}
        collections = Collections(end, areas, hands)
        line = _staying(self._reading.deal.board["parade"], self._reading.plays)
        waiting = _staying(self._reading.deal.board["parade"], self._reading.plays[:-2])

        def is_amiss(card: CardId) -> bool:
            if not (seat := self._in_the_end.get(card)):
                is_collected = any(collections.to_cards(card, each) <= BESIDE for each in areas)
                return is_collected and not lies_in(end, card, line, 3 * NEARBY)
            if lies_in(end, card, line, 3 * NEARBY):
                return bool(self._reading.finish) or card not in waiting
            is_out = hands.is_in_deck(card, end.number) or collections.is_in_zone(card, "discard")
            return is_out or any(collections.is_rather(card, other, seat) for other in areas if other != seat)

        return [stray for stray in strays if is_amiss(stray.card) or stray.card in self._amiss]

    def _adopt(self, strays: Sequence[_Stray], order: Line, frame: Frame) -> None:
        for card, _, ruled, lies in strays:
            self._cards(ruled).remove(card)
            if lies != "parade":
                self._cards(lies).append(card)
            elif card in order:
                self.line = [each for each in order if each in self.line or each == card]
            else:
                self.line = best_place(frame, card, self.line)

    def _cards(self, place: Place) -> list[CardId]:
        return self.line if place == "parade" else self.areas[owner(place)] if owner(place) else self._lost

    def _order_findings(self, turn: Turn) -> list[Finding]:
        """A card that was never seen at the growing end, or cards that have traded places for good."""
        play, _, seen, deadline, *_ = turn
        (card,), frames = play.cards, self._frames[play.at : deadline.number + 1]
        older = [each for each in self.line if each != card]
        if card in self.line and is_misplaced(seen, card, older):
            if all(is_misplaced(f, card, older) or not lies_in(f, card, older, NEARBY) for f in frames):
                self.line = best_place(seen, card, self.line)
                message = say("parade-wrong-place", seat=play.seat, card=face(card))
                return [Finding(play.seat, "wrong-place", message, (face(card),))]
        if not all(seen.rest[each].is_open for each in self.line) or seen.carried.intersection(self.line):
            return []
        moved = [each for each in self.line if seen.since[each] > play.at]
        order, traded = reordered(seen, self.line, moved) if moved else (self.line, ())
        staying = [each for each in _staying(order, turn.later[:1]) if each in order]
        ruled = [each for each in self.line if each in staying]
        if not traded or (
            staying != ruled and reordered(deadline, ruled, [c for c in traded if c in ruled])[0] != staying
        ):
            return []
        self.line = order
        if self._amiss.keys() & traded:
            return []
        self._amiss |= dict.fromkeys(traded, "parade")
        message = say("parade-traded", cards=faces(traded), count=len(traded))
        return [
            Finding(mover(traded[0], self._frames[seen.since[traded[0]]], self._reading, play.seat), "moved-card", message, faces(traded))
        ]

    def _take_as_it_lies(self, turn: Turn, due: Line) -> Message | None:
        """After plays that were not seen or not followed. The cards that this play takes may still be waiting."""
        (newest,), seen, deadline = turn.play.cards, turn.seen, turn.deadline
        ruled = {card: seat for seat, cards in self.areas.items() for card in cards}
        public = [card for card in (*self.line, *ruled) if card not in due and seen.is_on_table(card)]
        row = row_around(seen, newest, public, self.line)
        settled = {seat: [card for card in cards if card not in row] for seat, cards in self.areas.items()}
        collections, strays, unclear = Collections(seen, settled, self._reading.hands), [], []
        for card in public:
            was = f"area:{ruled[card]}" if card in ruled else "parade"
            if card in row:
                is_left = deadline is seen or lies_in(
                    deadline, card, _staying(self.line, turn.later[:2]), NEARBY
                )
                strays += [_Stray(card, "", was, "parade")] if card in ruled and is_left else []
            elif card not in seen.carried and not lies_in(seen, card, row, NEARBY):
                seat, is_clear = collections.likeliest(card)
                if card not in ruled or (
                    seat != ruled[card] and collections.is_rather(card, seat, ruled[card])
                ):
                    strays.append(_Stray(card, "", was, f"area:{seat}"))
                    unclear += [] if is_clear else [card]
        strays = self._lasting(strays)
        self._adopt(strays, (), seen)
        count = sum(stray.card in unclear for stray in strays)
        if all(seen.rest[card].is_open for card in self.line):
            while (found := reordered(seen, self.line, self.line))[1]:
                self.line = found[0]
        return say("parade-doubt-cards", count=count) if count else None

    def _state(self, ruled: State) -> State:
        """The ruled state with the cards as they lie. A collection's order is of no account."""
        places = {"parade": faces(self.line)} if faces(self.line) != ruled.at("parade") else {}
        for seat, cards in self.areas.items():
            if seat in ruled.seats and sorted(faces(cards)) != sorted(ruled.at(f"area:{seat}")):
                places[f"area:{seat}"] = faces(cards)
        if not places:
            return ruled
        public = {
            card for place in ruled.places if kind(place) in ("parade", "area") for card in ruled.at(place)
        }
        state = ruled.put(places)
        lying = {
            card for place in state.places if kind(place) in ("parade", "area") for card in state.at(place)
        }
        discard = (*(card for card in ruled.at("discard") if card not in lying), *sorted(public - lying))
        return state.put({"discard": discard})

    def _findings(self, faults: Sequence[_Stray], turn: Turn) -> list[Finding]:
        """One for each rule, however many cards it concerns."""
        seat, findings = turn.play.seat, []
        for rule in dict.fromkeys(stray.rule for stray in faults):
            first, *_ = strays = [stray for stray in faults if stray.rule == rule]
            cards = faces(stray.card for stray in strays)
            if rule == "moved-card":
                blamed = mover(first.card, self._frames[turn.deadline.since[first.card]], self._reading, owner(first.ruled) or seat)
                now = (
                    say("referee-lies-in", place=first.lies)
                    if first.lies != "discard"
                    else say("referee-lies-out")
                )
                findings.append(
                    Finding(
                        blamed, rule, say("referee-moved", cards=cards, place=first.ruled, now=now), cards
                    )
                )
            else:
                message = say(f"parade-{rule}", seat=seat, played_card=turn.play.move.cards[0], cards=cards)
                findings.append(Finding(seat, rule, message, cards))
        return findings


class _Evidence:
    """What the frames of one turn show of single cards. Every answer is None unless it is clear and lasts."""

    def __init__(
        self,
        table: Confirmer,
        turn: Turn,
        due: Line,
        frames: Sequence[Frame],
        reading: Reading,
        in_the_end: Mapping[CardId, Seat],
    ) -> None:
        self._turn, self._frames, self._reading, self._in_the_end = turn, frames, reading, in_the_end
        self._line, self._areas, self._due = table.line, table.areas, due
        self._played = frames[turn.play.at]
        self._next = [play for play in turn.later if play.at <= turn.deadline.number]
        self._now = Collections(turn.deadline, table.areas, reading.hands)

    def of_due(self, card: CardId) -> _Stray | None:
        """A card that the play takes."""
        play, _, seen, deadline, *_ = self._turn
        rightful = f"area:{play.seat}"
        if self._is_in_parade(card, deadline):
            was_taken = seen is not deadline and not self._is_in_parade(card, seen)
            return None if was_taken else _Stray(card, "missed-card", rightful, "parade")
        if self._is_in_parade(card, seen):
            taker = next(
                (p.seat for p in self._next if self._now.is_rather(card, p.seat, play.seat, 0)), play.seat
            )
            return _Stray(card, "missed-card", rightful, "parade") if taker != play.seat else None
        lies = self.elsewhere(card, play.seat)
        return _Stray(card, "moved-card", rightful, lies) if lies else None

    def of_safe(self, card: CardId, owed: Seat) -> _Stray | None:
        """A card that the play should have left in the parade, unless it is `owed` to one who missed it."""
        play, _, seen, deadline, *_ = self._turn
        if not self._has_left(card, deadline):
            return None
        takers = [
            other.seat
            for other in self._next
            if card not in _staying(self._line, self._next[: self._next.index(other) + 1])
        ]
        was_out = self._has_left(card, seen)
        if owed and was_out and not any(self._now.is_rather(card, taker, owed) for taker in takers):
            return _Stray(card, "", "parade", f"area:{owed}")
        if self._is_taken_by(card, play.seat, takers[:1], was_out):
            return _Stray(card, "wrong-card", "parade", f"area:{play.seat}")
        if not was_out or takers or (deadline.rest[card].hand and seen.since[card] != deadline.since[card]):
            return None
        seat, is_clear = self._now.likeliest(card)
        is_collected = is_clear and (self._now.to_cards(card, seat) <= NEARBY or self._now.is_in_area(card, seat))
        if not is_collected and deadline.rest[card].is_open:
            return None
        return _Stray(card, "moved-card", "parade", f"area:{seat}" if is_collected else "discard")

    def elsewhere(self, card: CardId, seat: Seat) -> Place | None:
        """Where a card of this seat's collection lies instead, both before the next play and at the deadline."""
        _, _, seen, deadline, *_ = self._turn
        lies = self._other_place(card, seat, self._now)
        if not lies or seen is deadline:
            return lies
        is_in_place = not self._other_place(card, seat, Collections(seen, self._areas, self._reading.hands))
        return None if is_in_place else lies

    def returned(self, card: CardId) -> Place | None:
        """Where a card that was put out of the game has come back to."""
        seat, is_clear = self._now.likeliest(card)
        return f"area:{seat}" if is_clear and self._turn.deadline.rest[card].is_open else None

    def _other_place(self, card: CardId, seat: Seat, collections: Collections) -> Place | None:
        frame = collections.frame
        if frame.rest[card].hand or card in frame.carried:
            return None
        if self._reading.hands.is_in_deck(card, frame.number):
            return "discard"
        if collections.to_cards(card, seat) <= BESIDE - 1 or frame.rest[card] is AWAY:
            return None
        if (
            card not in self._due
            and frame.rest[card].is_open
            and lies_in(frame, card, self._witnesses(frame))
        ):
            return "parade"
        other = next(
            (each for each in self._areas if each != seat and collections.is_rather(card, each, seat)), None
        )
        is_with_others = other and collections.to_cards(card, other) <= BESIDE
        if (other or self._is_put_out(card, seat, collections)) and not self._gets_company(card, seat, frame):
            stays = self._frames[-1].since[card] <= frame.number or not frame.rest[card].is_open
            if is_with_others or (other and stays and frame.rest[card].is_open):
                return f"area:{other}"
            return "discard" if self._is_put_out(card, seat, collections) else None
        return None

    def _is_put_out(self, card: CardId, seat: Seat, collections: Collections) -> bool:
        """Whether it has been taken away from its collection, and away from its owner."""
        frame = collections.frame
        if collections.to_cards(card, seat) <= NEARBY or collections.is_in_area(card, seat):
            return False
        if collections.is_in_zone(card, "discard"):
            return not frame.rest[card].is_open or self._frames[-1].since[card] <= frame.number
        was = next(
            (
                f
                for f in reversed(self._frames[self._played.number : frame.since[card]])
                if f.is_on_table(card)
            ),
            None,
        )
        if not was or frame.rest[card].is_open or not was.rest[card].is_open or card in self._due:
            return False
        is_further = (
            collections.to_chair(frame.point(card), seat) > collections.to_chair(was.point(card), seat) + 1
        )
        return is_further and abs(frame.point(card) - was.point(card)) > NEARBY

    def _gets_company(self, card: CardId, seat: Seat, frame: Frame) -> bool:
        """Whether the seat's later cards are laid with it, so that this is where it keeps its collection."""
        end = self._frames[self._reading.plays[-1].at]
        later = [
            each
            for each, whose in self._in_the_end.items()
            if whose == seat and each not in self._areas[seat]
        ]
        near = [
            each
            for each in later
            if end.is_on_table(each) and abs(end.point(each) - frame.point(card)) <= BESIDE
        ]
        return len(near) > 1 or (len(near) == len(later) == 1)

    def _witnesses(self, frame: Frame) -> list[CardId]:
        """The cards that are in the parade in this frame. One that the next plays take is so only while in line."""
        later = [play for play in self._next if play.at <= frame.number]
        order = [*self._line, *(play.cards[0] for play in later)]
        staying = [card for card in _staying(self._line, later) if frame.is_on_table(card)]
        newest = [card for card in order[len(self._line) - 1 :] if card in staying]
        unmoved = [card for card in staying if frame.since[card] < self._played.number]
        joined = connected(frame, dict.fromkeys((*newest, *unmoved)), staying, _OUT)
        return grown(frame, order, grown(frame, staying, joined, 2 * NEARBY))

    def _is_in_parade(self, card: CardId, frame: Frame) -> bool:
        if not frame.rest[card].is_open or card in frame.carried:
            return False
        witnesses = self._witnesses(frame)
        if frame.since[card] < self._played.number:
            return any(frame.since[each] <= self._played.number for each in witnesses) or lies_in(
                frame, card, witnesses, NEARBY
            )
        waiting = [each for each in self._due if each != card and lies_in(frame, each, witnesses)]
        return lies_in(frame, card, witnesses, BESIDE * (1 + len(waiting)))

    def _has_left(self, card: CardId, frame: Frame) -> bool:
        if card in frame.carried or frame.since[card] < self._played.number:
            return False
        if not frame.is_on_table(card):
            return True
        body = [each for each in self._witnesses(frame) if each != card]
        apart = distance(frame, card, body)
        rest = [each for each in _staying(self._line, self._next) if each != card and each in self._line]
        if 2 * len(set(rest).intersection(body)) < len(rest):
            return False  # The parade itself cannot be made out.
        if not body or apart <= BESIDE - 0.5 or lies_in(frame, card, body, NEARBY):
            return False
        collected = distance(frame, card, [each for cards in self._areas.values() for each in cards])
        return apart > _OUT or collected < apart / 2

    def _is_taken_by(self, card: CardId, seat: Seat, takers: Sequence[Seat], was_out: bool) -> bool:
        """Whether a card that has left the parade is in the player's collection, and not that of a later taker."""
        frame, now = self._turn.deadline, self._now
        rivals = [*takers, *(() if was_out else (play.seat for play in self._next[:1]))]
        if hand := frame.rest[card].hand:
            is_kept = (
                was_out and self._turn.seen.since[card] == frame.since[card] and frame is not self._turn.seen
            )
            return is_kept and not takers and self._reading.hands.player(hand, frame.number) == seat
        if seat in rivals and not was_out:
            return False
        if not all(rival == seat or now.is_rather(card, seat, rival, 0) for rival in rivals):
            return False
        is_at_home = now.to_cards(card, seat) <= BESIDE or now.is_in_area(card, seat)
        if any(now.is_rather(card, other, seat) for other in self._areas if other != seat):
            return False
        nearer = now.to_chair(self._played.point(card), seat) - now.to_chair(frame.point(card), seat)
        return frame.is_on_table(card) and (is_at_home or (now.is_before(card, seat) and nearer > BESIDE))


def _staying(line: Line, plays: Sequence[Play]) -> list[CardId]:
    """The parade after these plays."""
    for play in plays:
        line, _ = after_play(line, play.cards[0])
    return list(line)
