"""Take Parade's plays from the hands: a card that leaves its hand for the parade, and does not come back."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Seat
from engine.games.parade.judge.deal import Opening, find_opening
from engine.games.parade.judge.expected import PublicCards
from engine.games.parade.judge.gaps import Gap, explain, gap_at, seat_after
from engine.games.parade.judge.hindsight import Hindsight
from engine.games.parade.judge.line import lies_in
from engine.games.parade.rules import HAND
from engine.referee.judge import Play
from engine.state import Move
from engine.timeline import CardId, Frame, face
from engine.timeline.nearness import BESIDE, NEARBY, distance, within
from engine.timeline.seats import Hands

_WITH_A_COLLECTION = 0.6
"""A card whose distance to a collected one is less than this share of that to the parade was laid there."""


class _Mending(NamedTuple):
    """A play that was taken back too late to be the latest. Its seat's next one keeps its turn."""

    position: int
    first_try: int


class PlayFinder:
    """Goes through the frames with the rules alone, so its parade is only a witness to where plays land."""

    def __init__(self, frames: Sequence[Frame], hands: Hands, seats: Sequence[Seat]) -> None:
        """`seats` is the order in which turns are expected to go."""
        self._frames, self._hands, self._seats = frames, hands, seats
        self._hindsight = Hindsight(frames, hands)
        self.opening: Opening | None = None
        self.plays: list[Play] = []
        self.misfit = 0.0
        """How badly this order of seats explains the gaps."""
        self._public = PublicCards()
        self._down: dict[CardId, int] = {}
        """The cards that lie on the table and have not been played, each with when it was put down."""
        self._mending: dict[Seat, _Mending] = {}
        for frame in frames[1:]:
            if frame.moved or frame.turned:
                self._see(frame)

    def _see(self, frame: Frame) -> None:
        self._take_back(frame)
        if frame.table.restart and self._is_deal_unseen():  # A rewind may show what was only worked out.
            self.plays, self.opening = [], None
        if not self.plays and not self._follow_deal(frame):
            return
        landed = self._put_down(frame)
        if not self._down:
            return
        if frame.table.gap:
            self._add_unseen(frame)
            return
        for card in sorted(landed, key=lambda card: self._seat_of(card, frame) != self._due()):
            if card in self._down and (play := self._as_play(card, frame)):
                self._add(play, frame)
        for card in list(self._down):
            if card in self._down and self._has_gone_on(card, landed, frame):
                self._add_distant(self._seat_of(card, frame), frame)

    def _is_deal_unseen(self) -> bool:
        """Whether all the plays so far were worked out from the first frame that shows the table."""
        return bool(self.opening and self.plays and self.plays[-1].at == self.opening.frame.number)

    def _follow_deal(self, frame: Frame) -> bool:
        """Returns whether a deal stands, so that this frame may hold a play."""
        known, self.opening = self.opening, find_opening(frame, self._hands, self.opening)
        if self.opening is not known:
            self._replay()
            self._down = {card: at for card, at in self._down.items() if not self._public.has(card)}
            if self.opening and self.opening.late:
                self._recover_deal(frame, self.opening)
                return False
        return self.opening is not None

    def _recover_deal(self, frame: Frame, seen: Opening) -> None:
        """If no snapshot shows the deal and few plays hide it, work it out from the table."""
        card, then = self._hindsight.next_shown(frame) or ("", None)
        end, following = (then.point(card), self._hands.owner(card, then.number)) if then else (None, None)
        options = []
        for opening, played in seen.hidden(frame, end) if frame.table.gap else ():
            new = {card: self._hands.owner(card, frame.number) for card in played}
            gap = Gap(frame, seen.cards.line, new, {}, self._seats, following)
            if best := explain(gap, opening.cards.line, None):
                options.append((best, opening))
        if options:
            best, self.opening = min(options, key=lambda option: option[0].cost)
            self.plays = [_play(seat, card, frame.number, not best.is_sure) for seat, card in best.plays]
            self._replay()

    def _put_down(self, frame: Frame) -> list[CardId]:
        """Note the cards that have come to rest or been turned outside the hands and the deck."""
        landed, at = [], frame.number
        for card in (*frame.moved, *frame.turned):
            if card in self._public.line:
                continue
            is_in_deck = self._hands.is_in_deck(card, at)
            if (
                is_in_deck and card in self._public.collected
            ):  # A collection is cleared away, to be drawn again.
                rest = {each: seat for each, seat in self._public.collected.items() if each != card}
                self._public = self._public._replace(collected=rest)
            if is_in_deck or card in self._public.collected or not frame.is_on_table(card):
                self._down.pop(card, None)
            elif frame.table.gap or frame.rest[card].is_open or self._hands.owner(card, at):
                self._down.setdefault(card, at)
                landed.append(card)
        return landed

    def _take_back(self, frame: Frame) -> None:
        plays, count = self.plays, len(self.plays)
        while plays and self._is_back(plays[-1], frame):
            play = plays.pop()
            if not (frame.rest[play.cards[0]].hand or frame.table.gap):  # It has only slipped into the deck.
                self._mending[play.seat] = _Mending(len(plays), play.began)
        if len(plays) > 1 and plays[-2].cards[0] in self._public.line and self._is_back(plays[-2], frame):
            play = plays.pop(-2)
            if self._due(len(plays) - 1) in (None, play.seat):
                self._mending[play.seat] = _Mending(len(plays) - 1, play.began)
        if len(plays) < count:
            self._replay()

    def _is_back(self, play: Play, frame: Frame) -> bool:
        (card,), at = play.cards, frame.number
        if hand := frame.rest[card].hand:
            return self._hands.player(hand, at) == play.seat or len(self.plays) == 1
        if not self._hands.is_in_deck(card, at):
            return False
        newest = max(frame.shown, key=frame.shown.__getitem__)
        return self._public.has(newest)  # Otherwise the keeps have been shown, and this is clearing up.

    def _as_play(self, card: CardId, frame: Frame) -> Play | None:
        """A card that has come to rest near the parade, if that makes it a play."""
        seat, due, line = self._seat_of(card, frame), self._due(), self._public.line
        waiting = self._distant_cards(due, frame) if seat != due else []
        if not seat or distance(frame, card, [*line, *waiting]) > NEARBY:
            return None
        is_in_turn = due in (None, seat) or seat in self._mending
        is_at_end = distance(frame, card, line[-1:]) <= BESIDE or lies_in(frame, card, line, NEARBY)
        is_from_hand = self._hands.owner(card, frame.number) is not None
        if not is_at_end and (not is_from_hand or (not is_in_turn and self._waits(card, seat, frame))):
            return None
        if not frame.rest[card].is_open and not (is_in_turn and is_at_end):
            return None
        if self._hindsight.next_draw(frame, seat) == self._hindsight.never:
            return self._as_last_play(card, seat, frame)
        return _play(seat, card, frame.number) if self._hindsight.is_shown(card, frame) else None

    def _waits(self, card: CardId, seat: Seat, frame: Frame) -> bool:
        """Whether a card moves on before its seat draws, so that it was only waiting for its turn."""
        then = self._hindsight.next_move(card, frame)
        return then is not None and then.number < self._hindsight.next_draw(frame, seat)

    def _as_last_play(self, card: CardId, seat: Seat, frame: Frame) -> Play | None:
        """No draw follows, so the card may as well be a keep or a discard."""
        line, is_shown = self._public.line, self._hindsight.is_shown(card, frame)
        to_end = distance(frame, card, line[-1:])
        if is_shown and to_end <= BESIDE and lies_in(frame, card, line):
            return _play(seat, card, frame.number)
        if self._is_with_collections(card, frame, _WITH_A_COLLECTION):
            return None
        if self._count(seat, frame) >= HAND and self._is_fresh(card, frame):
            is_play = is_shown or not self._hindsight.next_move(card, frame)
        else:
            is_near = to_end <= BESIDE or (to_end <= NEARBY and lies_in(frame, card, line, NEARBY))
            is_play = is_shown and is_near and seat == self._due()
        return _play(seat, card, frame.number)._replace(tentative=True) if is_play else None

    def _is_with_collections(self, card: CardId, frame: Frame, share: float) -> bool:
        line, collected = self._public
        reach = share * distance(frame, card, line)
        near = within(frame, card, collected, reach)
        return any(not lies_in(frame, each, line) for each in near)

    def _add(self, play: Play, frame: Frame) -> None:
        if play.seat != self._due() and play.seat not in self._mending:
            self._add_distant(self._due(), frame)
        if self.plays and self.plays[-1].seat == play.seat and self._is_withdrawn(self.plays[-1], frame):
            self._down[self.plays.pop().cards[0]] = frame.number
            self._replay()
        del self._down[play.cards[0]]
        mending = self._mending.pop(play.seat, None)
        if mending and mending.position == len(self.plays) - 1:
            mended = play._replace(at=self.plays[-1].at, first_try=mending.first_try)
            self.plays.insert(mending.position, mended)
            self._replay()
        else:
            self._orient(play.cards[0], frame)
            self._append(play)

    def _is_withdrawn(self, play: Play, frame: Frame) -> bool:
        """Whether its card has been taken away from the parade again, to wait outside the hand."""
        card, older = play.cards[0], self._public.line[:-1]
        return bool(older) and frame.since[card] > play.at and distance(frame, card, older) > NEARBY

    def _has_gone_on(self, card: CardId, landed: list[CardId], frame: Frame) -> bool:
        """Whether the game goes on without this card in the parade: its seat draws, or the keeps begin."""
        if not (seat := self._hands.owner(card, frame.number)):
            return False
        if frame.number in self._hindsight.draws[seat]:
            return self._count(seat, frame) > HAND
        is_ending = seat == self._due() and self._hindsight.next_draw(frame, seat) == self._hindsight.never
        is_followed = is_ending and any(each != card for each in landed) and self._down[card] < frame.number
        if not (is_followed and self._public.collected and self._is_fresh(card, frame)):
            return False
        return not self._is_with_collections(card, frame, 1)

    def _is_fresh(self, card: CardId, frame: Frame) -> bool:
        """Whether it has been put down lately. A card that others have played past is no last play."""
        return len(self.plays) < 2 or frame.since[card] >= self.plays[-2].at

    def _add_distant(self, seat: Seat | None, frame: Frame) -> None:
        """The card that this seat has put down was its play, however far from the parade it lies."""
        for card in self._distant_cards(seat, frame):
            at = max(self._down.pop(card), self.plays[-1].at if self.plays else 0)
            self._orient(card, frame)
            self._append(_play(seat or "", card, at)._replace(tentative=True))

    def _distant_cards(self, seat: Seat | None, frame: Frame) -> list[CardId]:
        """The one card that a seat with a full hand has had lying open, unless it takes that back."""
        own = [
            card
            for card, at in self._down.items()
            if at < frame.number and self._hands.owner(card, at) == seat
        ]
        shown = [card for card in own if frame.rest[card].is_open]
        if not seat or len(shown) != 1 or self._count(seat, frame) < HAND:
            return []
        return [] if self._hindsight.goes_to_a_hand(shown[0], frame) else shown

    def _add_unseen(self, frame: Frame) -> None:
        before = self._frames[frame.number - 1]
        spots = [before.point(card) for card in self._public.line]
        spots += [self._frames[play.at].point(play.cards[0]) for play in self.plays[-len(self._seats) :]]
        owners = {card: self._hands.owner(card, frame.number) for card in self._down}
        gap = gap_at(frame, self._public, spots, owners, self._seats, self._hindsight)
        if not (laid := [card for card in gap.new if card in gap.row]):
            return
        self._orient(min(laid, key=lambda card: distance(frame, card, self._public.line)), frame)
        if not (best := explain(gap, self._public.line, self._due())):
            return
        self.misfit += best.cost
        for seat, card in best.plays:
            del self._down[card]
            is_unseen = card not in gap.row and card not in frame.shown
            self._append(_play(seat, card, frame.number, not best.is_sure)._replace(face_down=is_unseen))
        if not best.is_sure:
            line, collected = self._public
            gone = {card: best.plays[-1][0] for card in line if card not in gap.row}
            self._public = PublicCards([card for card in line if card in gap.row], {**collected, **gone})
        self._mending.clear()

    def _orient(self, card: CardId, frame: Frame) -> None:
        """The first play tells which end grows. One that waits beside the parade tells it once it is laid."""
        if self.opening and not self.plays:
            then, following = self._hindsight.next_move(card, frame), self._hindsight.next_shown(frame)
            is_aside = not lies_in(frame, card, self._public.line, NEARBY)
            if (
                is_aside
                and then
                and then.is_on_table(card)
                and not (following and following[1].number <= then.number)
            ):
                frame = then
            self.opening = self.opening.toward(card, frame)
            self._replay()

    def _append(self, play: Play) -> None:
        self.plays.append(play)
        self._public = self._public.after([play])

    def _replay(self) -> None:
        self._public = self.opening.cards.after(self.plays) if self.opening else PublicCards()

    def _due(self, count: int | None = None) -> Seat | None:
        """After so many of the plays."""
        count = len(self.plays) if count is None else count
        return seat_after(self._seats, self.plays[count - 1].seat) if count else None

    def _seat_of(self, card: CardId, frame: Frame) -> Seat | None:
        """A card that comes from no hand is the one that slipped into the deck, or else the due seat's."""
        slipped = (seat for seat, mending in self._mending.items() if mending.position < len(self.plays))
        return self._hands.owner(card, frame.number) or next(slipped, None) or self._due()

    def _count(self, seat: Seat, frame: Frame) -> int:
        return sum(not self._public.has(card) for card in self._hands.owned(seat, frame.number))


def _play(seat: Seat, card: CardId, at: int, uncertain: bool = False) -> Play:
    return Play(seat, Move("play", (), (face(card),)), (card,), at, uncertain)
