"""What one turn's frames show of single cards. A card is where the rules put it, unless it clearly is not."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.cards import Place, Seat, owner
from engine.games.parade.judge.collected import TOUCHING, Collections
from engine.games.parade.judge.expected import Line, PublicCards, after_plays
from engine.games.parade.judge.line import HOLE, lies_in
from engine.referee.judge import Reading, Turn
from engine.timeline import AWAY, CardId, Frame
from engine.timeline.nearness import BESIDE, NEARBY, connected, distance

OUT: Place = "discard"
"""Where a state keeps the cards that were put out of the game."""
_LEFT = 2.2
"""A card that lies further than this from the parade has left it. One that was nudged aside has not."""
_NUDGED = 1.2
"""This near the parade, a card is in it even if a collection is nearer."""


class Stray(NamedTuple):
    """A card that lies, at the deadline, other than where the rules put it."""

    card: CardId
    rule: str
    ruled: Place
    lies: Place


class Look(NamedTuple):
    """The timeline of a game, and where the rules alone have put its cards in the end."""

    frames: Sequence[Frame]
    reading: Reading
    in_the_end: PublicCards


class Evidence:
    def __init__(
        self, look: Look, turn: Turn, line: Line, areas: Mapping[Seat, Sequence[CardId]], due: Line
    ) -> None:
        """`line` and `areas` are as the play should leave them, and `due` is what it takes."""
        self._look, self._hands = look, look.reading.hands
        self._line, self._areas, self.due = line, areas, due
        self._seat, self._seen, self._deadline = turn.play.seat, turn.seen, turn.deadline
        self._played = look.frames[turn.play.at]
        earlier = [play.at for play in look.reading.plays if play.at < turn.play.at]
        self._previous = max(earlier, default=0)
        self._next = [play for play in turn.later if play.at <= turn.deadline.number]
        self._now = Collections(turn.deadline, areas, self._hands)
        self._bodies: dict[int, list[CardId]] = {}
        self.looked_ahead = False
        """Frames after the deadline had a say, so a longer timeline may give another answer."""

    def strays(self, out: Sequence[CardId], amiss: Mapping[CardId, Place]) -> Iterator[Stray]:
        """`out` are the cards that have left the game, and `amiss` says where those counted before belong."""
        frames = self._look.frames[self._played.number : self._deadline.number + 1]
        moved = {card for frame in frames for card in frame.moved}
        yield from filter(None, map(self._of_due, self.due))
        safe = (card for card in self._line[:-1] if card in moved)
        yield from filter(None, (self._of_safe(card, owner(amiss.get(card, ""))) for card in safe))
        for seat in self._areas.keys() - self._look.reading.seating.leavers.keys():
            for card in sorted(moved.intersection(self._areas[seat]).difference(self.due)):
                is_of_this_turn = self._seen.since[card] >= self._played.number
                if is_of_this_turn and (lies := self._elsewhere(card, seat)):
                    yield Stray(card, "moved-card", f"area:{seat}", lies)
        for card in sorted(moved.intersection(out)):
            seat, is_clear = self._now.likeliest(card)
            if is_clear and self._deadline.rest[card].is_open:
                yield Stray(card, "moved-card", OUT, f"area:{seat}")

    def is_in_parade(self, card: CardId, frame: Frame) -> bool:
        """Of a card that the play takes: whether it has stayed, or been closed up with the others."""
        if not frame.rest[card].is_open or card in frame.carried:
            return False
        body, played, since = self.body(frame), self._played.number, frame.since[card]
        if since < self._previous and any(frame.since[each] <= played for each in body):
            return True
        if since < played:  # It was closed up, or else taken before the play was laid.
            return distance(frame, card, body) <= _NUDGED or lies_in(frame, card, body, HOLE)
        waiting = [each for each in self.due if each != card and lies_in(frame, each, body)]
        return lies_in(frame, card, body, BESIDE * (1 + len(waiting)))

    def _of_due(self, card: CardId) -> Stray | None:
        rightful = f"area:{self._seat}"
        if self.is_in_parade(card, self._seen):
            taker = self._taker(card, [*self.due, *self._line])
            if self.is_in_parade(card, self._deadline) or (taker and self._has_got(card, taker, self._seat)):
                return Stray(card, "missed-card", rightful, "parade")
            return None
        lies = self._elsewhere(card, self._seat)
        return Stray(card, "moved-card", rightful, lies) if lies else None

    def _of_safe(self, card: CardId, owed: Seat) -> Stray | None:
        """A card that the play should have left in the parade, unless it is `owed` to one who missed it."""
        if not self._has_left(card, self._deadline):
            return None
        taker, was_out = self._taker(card, self._line), self._has_left(card, self._seen)
        if owed and was_out and not (taker and self._now.is_rather(card, taker, owed)):
            return Stray(card, "", "parade", f"area:{owed}")
        if self._is_taken(card, taker, was_out):
            return Stray(card, "wrong-card", "parade", f"area:{self._seat}")
        if taker or not was_out or self._deadline.rest[card].hand:
            return None
        seat, is_clear = self._now.likeliest(card)
        if is_clear and (self._now.to_cards(card, seat) <= NEARBY or self._now.is_in_area(card, seat)):
            return Stray(card, "moved-card", "parade", f"area:{seat}")
        return None if self._deadline.rest[card].is_open else Stray(card, "moved-card", "parade", OUT)

    def _taker(self, card: CardId, line: Line) -> Seat | None:
        """Whose later play takes a card from this parade by the rules, before the deadline."""
        for count, play in enumerate(self._next, 1):
            if card not in after_plays(line, self._next[:count]):
                return play.seat
        return None

    def _has_got(self, card: CardId, seat: Seat, rightful: Seat) -> bool:
        """Whether a seat has a card that the rules give to another, who did not put it there."""
        frame = self._deadline
        if seat == rightful or not self._now.is_rather(card, seat, rightful, margin=0):
            return False
        is_with_its_cards = self._now.to_cards(card, seat) <= TOUCHING
        return is_with_its_cards or not (
            self._mover(card) == rightful or self._gets_company(card, rightful, frame)
        )

    def _mover(self, card: CardId) -> Seat:
        return self._hands.player(self._deadline.rest[card].moved_by, self._deadline.number)

    def _is_taken(self, card: CardId, taker: Seat | None, was_out: bool) -> bool:
        """Whether a card that has left the parade is in the player's collection, and not a later player's."""
        frame, now, seat = self._deadline, self._now, self._seat
        if hand := frame.rest[card].hand:
            has_stayed = frame is not self._seen and frame.since[card] == self._seen.since[card]
            return has_stayed and not taker and self._hands.player(hand, frame.number) == seat
        rival = taker or (self._next[0].seat if self._next and not was_out else None)
        if rival and not (rival == seat and was_out) and not self._has_got(card, seat, rival):
            return False
        if not was_out and taker and taker != seat and self._was_taken_by(card, taker):
            return False
        if any(now.is_rather(card, other, seat) for other in self._areas if other != seat):
            return False
        nearer = now.to_chair(self._played.point(card), seat) - now.to_chair(frame.point(card), seat)
        is_at_home = now.to_cards(card, seat) <= BESIDE or now.is_in_area(card, seat)
        return is_at_home or (now.is_before(card, seat) and nearer > BESIDE)

    def _was_taken_by(self, card: CardId, seat: Seat) -> bool:
        """Whether that seat has put it where it lies, or had it just before."""
        before = self._now.at(self._look.frames[self._deadline.since[card] - 1])
        had_it = self._has_left(card, before.frame) and before.is_rather(card, seat, self._seat)
        return had_it or self._mover(card) == seat

    def _has_left(self, card: CardId, frame: Frame) -> bool:
        if card in frame.carried or frame.since[card] < self._played.number:
            return False
        if not frame.is_on_table(card):
            return True
        body = [each for each in self.body(frame) if each != card]
        apart = distance(frame, card, body)
        if not body or apart <= _NUDGED or lies_in(frame, card, body, NEARBY):
            return False
        rest = [each for each in after_plays(self._line, self._next) if each != card and each in self._line]
        if 2 * len(set(rest).intersection(body)) < len(rest):
            return False  # The parade itself cannot be made out.
        collected = distance(frame, card, (each for cards in self._areas.values() for each in cards))
        return apart > _LEFT or collected < apart / 2

    def body(self, frame: Frame) -> list[CardId]:
        """The cards that are plainly in the parade: the newest, the unmoved, and those that lie with them."""
        if frame.number not in self._bodies:
            later = [play for play in self._next if play.at <= frame.number]
            order = [*self._line, *(play.cards[0] for play in later)]
            staying = [card for card in after_plays(self._line, later) if frame.is_on_table(card)]
            newest = order[len(self._line) - 1 :]
            sure = [card for card in staying if card in newest or frame.since[card] < self._played.number]
            joined = connected(frame, sure, staying, _LEFT)
            joined = connected(frame, joined, (card for card in order if frame.rest[card].is_open), BESIDE)
            while beyond := [
                card
                for card in staying
                if card not in joined
                and lies_in(frame, card, [each for each in order if each in joined], HOLE)
            ]:
                joined += beyond
            self._bodies[frame.number] = [card for card in order if card in joined]
        return self._bodies[frame.number]

    def _elsewhere(self, card: CardId, seat: Seat) -> Place | None:
        """Where a card of a collection lies instead, both before the next play and at the deadline."""
        lies = self._other_place(card, seat, self._now)
        return lies if lies and self._other_place(card, seat, self._now.at(self._seen)) else None

    def _other_place(self, card: CardId, seat: Seat, collections: Collections) -> Place | None:
        frame, stack = collections.frame, collections.frame.rest[card]
        if self._hands.is_in_deck(card, frame.number):
            return OUT
        if (
            stack.hand
            or stack is AWAY
            or card in frame.carried
            or collections.to_cards(card, seat) <= TOUCHING
        ):
            return None
        if card not in self.due and stack.is_open and lies_in(frame, card, self.body(frame)):
            return "parade"
        lies: Place | None = OUT if self._is_put_out(card, seat, collections) else None
        stays = stack.is_open and self._look.frames[-1].since[card] <= frame.number
        others = [each for each in self._areas if each != seat and collections.is_rather(card, each, seat)]
        likeliest = collections.likeliest(card)[0] if len(others) > 1 else None
        for other in [likeliest] if likeliest and likeliest in others else others:
            apart = collections.to_cards(card, other)
            if apart <= TOUCHING:
                return f"area:{other}"
            was = collections.at(self._look.frames[frame.since[card] - 1])
            was_placed = card not in self.due or (
                was.frame.since[card] >= self._played.number and not self.is_in_parade(card, was.frame)
            )
            has_changed_areas = collections.is_in_area(card, other) and was.is_in_area(card, seat)
            lies = f"area:{other}" if was_placed and (stays or apart <= BESIDE or has_changed_areas) else lies
        return lies if lies and not self._gets_company(card, seat, frame) else None

    def _is_put_out(self, card: CardId, seat: Seat, collections: Collections) -> bool:
        """Whether it has been taken away from its collection, and away from its owner."""
        frame, frames = collections.frame, self._look.frames
        if collections.to_cards(card, seat) <= NEARBY or collections.is_in_area(card, seat):
            return False
        if collections.is_in_zone(card, "discard"):
            return not frame.rest[card].is_open or frames[-1].since[card] <= frame.number
        before = frames[max(1, self._played.number - 1)]
        if card in self.due or frame.rest[card].is_open or not before.rest.get(card, AWAY).is_open:
            return False
        was, now = before.point(card), frame.point(card)
        return (
            abs(now - was) > NEARBY and collections.to_chair(now, seat) > collections.to_chair(was, seat) + 1
        )

    def _gets_company(self, card: CardId, seat: Seat, frame: Frame) -> bool:
        """Whether the seat's later cards are laid with it, so that this is where it keeps its collection."""
        end, self.looked_ahead = self._look.frames[self._look.reading.plays[-1].at], True
        later = [
            each for each in self._look.in_the_end.by_seat([seat])[seat] if each not in self._areas[seat]
        ]
        near = [each for each in later if abs(end.point(each) - frame.point(card)) <= BESIDE]
        return len(near) > 1 or len(near) == len(later) == 1


def ends_amiss(look: Look, card: CardId) -> bool:
    """Whether, in the end, a card clearly does not lie where the rules alone put it."""
    frames, reading, (line, collected) = look
    end = frames[reading.finish or -1]
    collections = Collections(end, look.in_the_end.by_seat(reading.seating.seats), reading.hands)
    is_in_parade = lies_in(end, card, line, HOLE)
    if not (seat := collected.get(card)) or seat not in collections.cards:
        return not is_in_parade and any(
            collections.to_cards(card, each) <= BESIDE for each in collections.cards
        )
    if is_in_parade:  # What the last two plays take may still be waiting.
        return bool(reading.finish) or card not in after_plays(
            reading.deal.board["parade"], reading.plays[:-2]
        )
    is_out = reading.hands.is_in_deck(card, end.number) or collections.is_in_zone(card, "discard")
    return is_out or any(
        collections.is_rather(card, other, seat) for other in collections.cards if other != seat
    )
