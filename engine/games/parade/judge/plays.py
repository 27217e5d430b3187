"""Take Parade's plays from the hands: a card that leaves its hand for the parade, and does not come back."""

from collections.abc import Sequence

from engine.cards import Seat
from engine.games.parade.judge.deal import Opening, find_opening, hidden_openings
from engine.games.parade.judge.gaps import Gap, explain
from engine.games.parade.judge.line import after_play, in_order, lies_in
from engine.games.parade.rules import HAND
from engine.referee.judge import Play
from engine.state import Move
from engine.timeline import CardId, Frame, face
from engine.timeline.nearness import BESIDE, NEARBY, connected, distance, groups
from engine.timeline.seats import Hands

_WITH_A_COLLECTION = 0.6
"""A card whose distance to a collected one is less than this share of that to the parade was laid there."""
_SURELY_PLAYED, _MAYBE_KEPT = 12, 2
"""In a gap, what it costs to leave an open card unplayed in mid-game, and near the end."""
_RECENT = 4
"""How many of the latest plays show where the parade has lain."""
_OLD_SPOT = 0.7
"""How near a card lies to where one of the parade lay before a gap, to count as lying in its place."""


class PlayFinder:
    """Goes through the frames with the rules alone, so its parade is only a witness to where plays land."""

    def __init__(self, frames: Sequence[Frame], hands: Hands, seats: Sequence[Seat]) -> None:
        """`seats` is the order in which turns are expected to go."""
        self._frames, self._hands, self._seats = frames, hands, seats
        self.opening: Opening | None = None
        self.plays: list[Play] = []
        self.line: list[CardId] = []
        self.collected: dict[CardId, Seat] = {}
        self.misfit = 0.0
        """How badly this order of seats explains the gaps."""
        self._out: dict[CardId, int] = {}
        """The cards that lie on the table and have not been played, each with when it was put down."""
        self._mending: dict[Seat, tuple[int, int]] = {}
        """For a seat that took its play back after the next was made: that play's index and frame."""
        self._draws = {(each.drawn, each.seat): card for card, own in hands.holdings.items() for each in own}
        for frame in frames[1:]:
            if frame.moved or frame.turned:
                self._see(frame)

    def after(self, plays: Sequence[Play]) -> tuple[list[CardId], dict[CardId, Seat]]:
        """By the rules alone: the parade after these plays, and who has collected each other card."""
        line, collected = (
            (list(self.opening.line), dict(self.opening.collected)) if self.opening else ([], {})
        )
        for play in plays:
            line, taken = after_play(line, play.cards[0])
            collected |= dict.fromkeys(taken, play.seat)
        return line, collected

    def _see(self, frame: Frame) -> None:
        self._take_back(frame)
        if not self.plays and self._follow_deal(frame):
            return
        landed = self._note_put_down(frame)
        if frame.table.gap:
            self._add_unseen(frame)
            return
        for card in sorted(landed, key=lambda card: self._seat_of(card, frame) != self._due()):
            if card in self._out and (play := self._as_play(card, frame)):
                self._add(play, frame)
        for card in list(self._out):
            seat = self._hands.owner(card, frame.number)
            if seat and (frame.number, seat) in self._draws and self._count(seat, frame) > HAND:
                self._add_distant(seat, frame)

    def _follow_deal(self, frame: Frame) -> bool:
        """Until the first play the deal is whatever stands. Returns whether this frame holds no play."""
        before = self.opening
        self.opening = find_opening(frame, self._hands, before)
        if self.opening is before:
            return before is None
        self._replay()
        self._out = {card: at for card, at in self._out.items() if not self._is_public(card)}
        if self.opening and self.opening.late and frame.table.gap:
            self._recover_deal(frame, self.opening)
        return not self.opening or bool(self.plays) or self.opening.late

    def _recover_deal(self, frame: Frame, seen: Opening) -> None:
        """If no snapshot shows the deal and few plays hide it, work it out from the table."""
        later = [(at, card) for card, at in self._frames[-1].shown.items() if at > frame.number]
        following = self._hands.owner(min(later)[1], min(later)[0]) if later else None
        options = []
        for opening, played in hidden_openings(
            seen, self._frames[min(later)[0]].point(min(later)[1]) if later else None, frame
        ):
            new = {card: self._hands.owner(card, frame.number) for card in played}
            best, is_sure = explain(
                Gap(frame, seen.line, new, {}, self._seats, following), opening.line, None
            )
            options.append((best.cost, opening, best, is_sure))
        if options and self._seats:
            _, self.opening, best, is_sure = min(options, key=lambda option: option[0])
            self.plays = [_play(seat, card, frame.number, uncertain=not is_sure) for seat, card in best.plays]
            self._replay()

    def _note_put_down(self, frame: Frame) -> list[CardId]:
        landed = []
        for card in (*frame.moved, *frame.turned):
            if card in self.collected and self._hands.is_in_deck(card, frame.number):
                del self.collected[card]  # Somebody's collection is cleared away, and may be drawn again.
            if (
                self._is_public(card)
                or not frame.is_on_table(card)
                or self._hands.is_in_deck(card, frame.number)
            ):
                self._out.pop(card, None)
            elif frame.table.gap or frame.rest[card].is_open or self._hands.owner(card, frame.number):
                self._out.setdefault(card, frame.number)
                landed.append(card)
        return landed

    def _take_back(self, frame: Frame) -> None:
        def is_back(play: Play) -> bool:
            (card,), at = play.cards, frame.number
            if hand := frame.rest[card].hand:
                return self._hands.player(hand, at) == play.seat or len(self.plays) == 1
            return self._hands.is_in_deck(card, at)

        count = len(self.plays)
        while self.plays and is_back(self.plays[-1]):
            if not frame.rest[(play := self.plays.pop()).cards[0]].hand and not frame.table.gap:
                self._mending[play.seat] = len(self.plays), play.began  # It has only slipped into the deck.
        if len(self.plays) > 1 and is_back(earlier := self.plays[-2]) and earlier.cards[0] in self.line:
            del self.plays[-2]
            if self._due(len(self.plays) - 1) in (None, earlier.seat):
                self._mending[earlier.seat] = len(self.plays) - 1, earlier.began
        if len(self.plays) < count:
            self._replay()

    def _as_play(self, card: CardId, frame: Frame) -> Play | None:
        """A card that has come to rest or been turned, if that makes it a play."""
        seat, due = self._seat_of(card, frame), self._due()
        waiting = [each for each in self._out if each != card and self._may_be_distant(each, due, frame)]
        reach = distance(frame, card, [*self.line, *(waiting if seat != due else ())])
        if not seat or reach > NEARBY:
            return None
        is_in_turn = due in (None, seat) or seat in self._mending
        is_in_line = lies_in(frame, card, self.line, NEARBY)
        is_at_end = distance(frame, card, self.line[-1:]) <= BESIDE or is_in_line
        is_open = frame.rest[card].is_open
        if not is_open and not (is_in_turn and is_at_end):
            return None
        if not is_in_turn and not is_at_end and self._frames[-1].since[card] > frame.number:
            if self._next_rest(card, frame).number < self._next_draw(seat, frame):
                return None  # It waits near the parade for its turn.
        if self._hands.owner(card, frame.number) is None and not is_at_end:
            return None
        if self._next_draw(seat, frame) < len(self._frames):
            return _play(seat, card, frame.number) if is_open or self._is_turned_later(card, frame) else None
        return self._as_last_play(card, seat, frame, reach, is_at_end)

    def _as_last_play(
        self, card: CardId, seat: Seat, frame: Frame, reach: float, is_at_end: bool
    ) -> Play | None:
        """No draw follows, so the card may as well be a keep or a discard."""
        collected = [each for each in self.collected if not lies_in(frame, each, self.line)]
        is_kept = distance(frame, card, collected) < _WITH_A_COLLECTION * reach
        is_full = self._count(seat, frame) >= HAND
        will_show = frame.rest[card].is_open or self._is_turned_later(card, frame)
        is_plain = (
            will_show and lies_in(frame, card, self.line) and distance(frame, card, self.line[-1:]) <= BESIDE
        )
        if is_plain or (is_at_end and will_show and not is_kept and len(self.line) < 2):
            return _play(seat, card, frame.number, tentative=not is_plain)
        is_at_end = is_at_end and distance(frame, card, self.line[-1:]) <= NEARBY
        is_waiting = self._frames[-1].since[card] == frame.since[card]
        if is_kept or not (is_full or is_at_end) or not (will_show or (is_full and is_waiting)):
            return None
        return _play(seat, card, frame.number, tentative=True)

    def _add(self, play: Play, frame: Frame) -> None:
        if (due := self._due()) and due != play.seat and play.seat not in self._mending:
            self._add_distant(due, frame)
        if self.plays and self.plays[-1].seat == play.seat and self._is_withdrawn(self.plays[-1], frame):
            self._out[self.plays.pop().cards[0]] = frame.number
            self._replay()
        del self._out[play.cards[0]]
        index, first_try = self._mending.pop(play.seat, (None, None))
        if index is not None and index == len(self.plays) - 1:
            self.plays.insert(index, play._replace(at=self.plays[index].at, first_try=first_try))
            self._replay()
        else:
            self._append(play, frame)

    def _append(self, play: Play, frame: Frame) -> None:
        self.plays.append(play)
        if len(self.plays) == 1 and self.opening:
            self.opening = self.opening.toward(play.cards[0], frame, self._frames[frame.number - 1])
            self._replay()
        else:
            self._make(play)

    def _add_distant(self, seat: Seat, frame: Frame) -> None:
        """The game goes on, so the card that this seat has put down, however far from the parade, was its play."""
        cards = [card for card in self._out if self._may_be_distant(card, seat, frame)]
        if cards and self._count(seat, frame) >= HAND:
            card = min(cards, key=lambda card: distance(frame, card, self.line))
            at = max(self._out.pop(card), self.plays[-1].at if self.plays else 0)
            self._append(_play(seat, card, at, tentative=True), frame)

    def _may_be_distant(self, card: CardId, seat: Seat | None, frame: Frame) -> bool:
        if not seat or not frame.rest[card].is_open or self._hands.owner(card, frame.number) != seat:
            return False
        others = [each for each in self._out if self._hands.owner(each, frame.number) == seat]
        return len(others) == 1 and not self._next_rest(card, frame).rest[card].hand

    def _is_withdrawn(self, play: Play, frame: Frame) -> bool:
        """Whether its card has been taken away from the parade again, to wait outside the hand."""
        card, older = play.cards[0], self.line[:-1]
        return bool(older) and frame.since[card] > play.at and distance(frame, card, older) > NEARBY

    def _add_unseen(self, frame: Frame) -> None:
        row, at = self._row_after_gap(frame), frame.number
        new = {
            card: self._hands.owner(card, at)
            for card in self._out
            if (card in row or frame.since[card] == at) and not self._is_public(card)
        }
        if not any(card in row for card in new) or not self._seats:
            return
        goes_on = any(drawn > at for drawn, _ in self._draws)
        unused = {card: self._unplayed_cost(card, frame, goes_on) for card in new if card not in row}
        if not self.plays and self.opening:
            first = min(
                (card for card in new if card in row), key=lambda card: distance(frame, card, self.line)
            )
            self.opening = self.opening.toward(first, frame, self._frames[at - 1])
            self._replay()
        best, is_sure = explain(Gap(frame, row, new, unused, self._seats), self.line, self._due())
        self.misfit += best.cost
        lost = [
            card
            for card, cost in unused.items()
            if cost == _SURELY_PLAYED and card not in dict(map(reversed, best.plays))
        ]
        for seat, card in [*((new[card] or best.plays[0][0], card) for card in lost), *best.plays]:
            del self._out[card]
            play = _play(seat, card, at, uncertain=not is_sure)
            self.plays.append(play._replace(face_down=card not in row and card not in frame.shown))
            self._make(play)
        if not is_sure:
            self.collected |= {card: best.plays[-1][0] for card in self.line if card not in row}
            self.line = [card for card in self.line if card in row]
        self._mending.clear()

    def _unplayed_cost(self, card: CardId, frame: Frame, goes_on: bool) -> float:
        then = self._next_rest(card, frame)
        is_parked = then.since[card] > frame.number and self._hands.owner(card, frame.number) is not None
        is_parked = is_parked and (then.rest[card].hand or distance(then, card, self.collected) > BESIDE)
        if is_parked or not frame.rest[card].is_open:
            return 0
        return _SURELY_PLAYED if goes_on else _MAYBE_KEPT

    def _row_after_gap(self, frame: Frame) -> list[CardId]:
        """The cards that lie where the parade has lain, or together with most of its cards, or in line with those."""
        spots = [self._frames[frame.number - 1].point(card) for card in self.line]
        spots += [self._frames[play.at].point(play.cards[0]) for play in self.plays[-_RECENT:]]
        shown = [card for card, stack in frame.rest.items() if stack.is_open and card not in self.collected]
        in_place = [card for card in shown if any(abs(frame.point(card) - spot) < _OLD_SPOT for spot in spots)]

        def likeness(group: list[CardId]) -> float:
            return sum((card in in_place) * (1 + (card in self.line)) + (card in self.line) / 2 for card in group)

        core = max(groups(frame, shown), key=likeness, default=[])
        unmoved = [card for card in self.line if frame.since[card] < frame.number and card in shown]
        row = in_order(frame, connected(frame, dict.fromkeys((*core, *unmoved)), shown, BESIDE))
        laid = [card for card in self._out if len(frame.rest[card].cards) == 1 and self._is_turned_later(card, frame)]
        while loose := [
            card
            for card in dict.fromkeys((*shown, *laid))
            if card not in row and (lies_in(frame, card, row, 3 * NEARBY if card in shown else NEARBY) or (card in in_place and len(row) < 3))
        ]:
            row = in_order(frame, [*row, *loose])
        return row

    def _replay(self) -> None:
        self.line, self.collected = self.after(self.plays)

    def _make(self, play: Play) -> None:
        self.line, taken = after_play(self.line, play.cards[0])
        self.collected |= dict.fromkeys(taken, play.seat)

    def _is_public(self, card: CardId) -> bool:
        return card in self.collected or card in self.line

    def _due(self, plays: int | None = None) -> Seat | None:
        made = self.plays[:plays]
        if not made or made[-1].seat not in self._seats:
            return None
        return self._seats[(self._seats.index(made[-1].seat) + 1) % len(self._seats)]

    def _seat_of(self, card: CardId, frame: Frame) -> Seat | None:
        slipped = next((seat for seat, (index, _) in self._mending.items() if index < len(self.plays)), None)
        return self._hands.owner(card, frame.number) or slipped or self._due()

    def _count(self, seat: Seat, frame: Frame) -> int:
        return sum(not self._is_public(card) for card in self._hands.owned(seat, frame.number))

    def _next_draw(self, seat: Seat, frame: Frame) -> int:
        """The frame of the seat's next draw, or a number beyond the last frame."""
        shown = self._frames[-1].shown
        draws = (
            at for (at, who), card in self._draws.items() if who == seat and shown.get(card, at + 1) > at
        )
        return min((at for at in draws if at >= frame.number), default=len(self._frames))

    def _next_rest(self, card: CardId, frame: Frame) -> Frame:
        """The frame in which a card next moves, or else the last."""
        return next(
            (each for each in self._frames[frame.number + 1 :] if card in each.moved), self._frames[-1]
        )

    def _is_turned_later(self, card: CardId, frame: Frame) -> bool:
        """Whether a face-down card is shown before it goes back to a hand."""
        stacks = (each.rest[card] for each in self._frames[frame.number :])
        return next((stack.is_open for stack in stacks if stack.is_open or stack.hand), False)


def _play(seat: Seat, card: CardId, at: int, uncertain: bool = False, tentative: bool = False) -> Play:
    return Play(seat, Move("play", (), (face(card),)), (card,), at, uncertain, tentative)
