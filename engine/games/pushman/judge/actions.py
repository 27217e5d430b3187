"""What one card that has left a hand may have done, each way with its cost."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.games.pushman.judge.costs import NO_SLIDE, STRAY, UNLIKELY, UNUSUAL
from engine.games.pushman.judge.hiding import Loss, is_in_centre, lies_beside, losses
from engine.games.pushman.judge.lays import Lay
from engine.games.pushman.judge.placing import RowChoice, placements, spot_for
from engine.games.pushman.judge.single_frame import zone_of
from engine.games.pushman.judge.table_row import CardIds, Rows, TableRow, number_of, verb_of
from engine.games.pushman.rules import REACH, fits
from engine.message import Message, say
from engine.timeline import CardId, Frame, face
from engine.timeline.nearness import NEARBY, distance

_FRAMES_APART = 4
"""A push card and its slide cost 1 for each frame between them, up to this."""


class Action(NamedTuple):
    lay: Lay
    verb: str
    at: int
    """The frame that first shows it."""
    latest: int
    """The frame by which it was complete."""
    cost: int
    row: TableRow | None = None
    """The row that it is made on, as it leaves that row."""
    hidden: CardIds = ()
    is_illegal: bool = False
    flaw: Message | None = None
    """What is wrong with it that its move cannot show."""
    laid_on: CardId | None = None
    """The card that a hero was put on, where it should have been put beside it."""


class Actions:
    def __init__(
        self, frames: Sequence[Frame], lays: Sequence[Lay], options: frozenset[str], step: float
    ) -> None:
        self._frames, self._lays, self._options, self.step = frames, lays, options, step
        self._placed: tuple[Lay | None, Rows, list[RowChoice]] = None, (), []
        self.horizon = 0
        """The latest frame that an answer has depended on, since this was last set."""

    def of(
        self, lay: Lay, rows: Rows, left: Sequence[Lay], follows: Action | None = None
    ) -> Iterator[Action]:
        """`left` are the lays yet to be explained. The card may follow another of its seat in one play."""
        self.horizon = max(self.horizon, lay.deadline)
        if number_of(lay.card) is None:
            yield from (push for row in rows for push in self._pushes(lay, row))
            yield self._discard(lay, [])
            return
        found = self._placements(lay, rows)
        if not lay.is_shown:
            found = [each for each in found if each.is_exact]
        for placement in found or self._unseen(lay, rows):
            cost = (
                round(2 * UNUSUAL * placement.doubt)
                if placement.is_at_end
                else UNUSUAL + 2 * UNLIKELY + round(placement.doubt)
            )
            cost += UNUSUAL * self._is_preceded(lay, placement, left)
            if (
                follows
                and follows.verb == "play"
                and follows.row
                and follows.row.number == placement.row.number
            ):
                yield self._laid_on(lay, placement, cost)
            else:
                yield from self._first_cards(lay, placement, cost)
        if not any(placement.is_at_end for placement in found):
            yield from self._new_row(lay, rows)
        if self._may_be_discard(lay, found):
            yield self._discard(lay, found)

    def skip_cost(self, lay: Lay, rows: Rows) -> int:
        """What it costs to take it that the card was put down for no reason of the game."""
        if lay.is_taken_back:
            return 0
        frame = self._frames[lay.stops[-1]]
        stack = frame.rest[lay.card]
        is_hero = number_of(lay.card) is not None
        if (
            is_hero
            and lay.card in frame.shown
            and any(each.is_at_end for each in self._placements(lay, rows))
        ):
            return NO_SLIDE + STRAY
        if lay.until is not None or lay.is_abandoned:
            return 0
        if lay.is_before_hand and not stack.is_open:
            return 2 * UNLIKELY
        if (lay.is_from_hand and lay.next_turn < len(self._frames)) or (stack.is_open and not is_hero):
            return NO_SLIDE + STRAY
        is_put_away = not stack.is_open or is_in_centre(lay.card, frame)
        return STRAY if is_put_away and lay.is_from_hand else UNUSUAL

    def _placements(self, lay: Lay, rows: Rows) -> list[RowChoice]:
        """The latest answer is kept, as it is mostly asked for twice."""
        if self._placed[0] is not lay or self._placed[1] is not rows:
            self._placed = lay, rows, placements(self._frames, lay, rows, self.step)
        return self._placed[2]

    def _unseen(self, lay: Lay, rows: Rows) -> list[RowChoice]:
        """Within a gap, a card may have been laid at any row, hidden, and put away."""
        return [RowChoice(row, lay.at, 0, False) for row in rows] if self._frames[lay.at].table.gap else []

    def _is_preceded(self, lay: Lay, placement: RowChoice, left: Sequence[Lay]) -> bool:
        """Whether another card that is yet to be explained lies between this one and the row's end."""
        for other in left:
            if other.at > placement.at and other.seat != lay.seat:
                break
            if other is not lay and number_of(other.card) is not None and other.until is None:
                at = max(placement.at, other.at)
                if self._lies_between(other.card, placement.row, lay.card, self._frames[at]):
                    return True
        return False

    def _lies_between(self, other: CardId, row: TableRow, card: CardId, frame: Frame) -> bool:
        if other not in frame.rest or not frame.rest[other].is_open:
            return False
        end, middle, point = frame.point(row.cards[-1]), frame.point(other), frame.point(card)
        if abs(point - middle) < self.step / 2:
            return frame.bottom_up((card, other))[0] == other
        return max(abs(middle - end), abs(point - middle)) < abs(point - end) - self.step / 3 or (
            abs(middle - end) < self.step / 2 < abs(point - end)
        )

    def _laid_on(self, lay: Lay, placement: RowChoice, cost: int) -> Action:
        row, frame = placement.row, self._frames[placement.at]
        spot = spot_for(row, frame.point(lay.card), self.step, frame.table.gap)
        laid_on = row.cards[-1] if spot != frame.point(lay.card) else None
        return Action(
            lay, "play", frame.number, frame.number, cost, row.appended(lay.card, spot), laid_on=laid_on
        )

    def _first_cards(self, lay: Lay, placement: RowChoice, cost: int) -> Iterator[Action]:
        """An equal covers the end, unless it clearly lies beside it. Other covers are found as strays."""
        card, frame = lay.card, self._frames[placement.at]
        row = placement.row.with_outer_twin_last(frame)
        end, beside = row.cards[-1], self._laid_on(lay, placement._replace(row=row), cost)
        is_illegal = not fits(face(card), face(end), self._options)
        if is_illegal and not placement.is_at_end and not frame.rest[card].is_open:
            return
        if number_of(card) != number_of(end):
            yield beside._replace(is_illegal=is_illegal)
            return
        if lies_beside(end, card, frame, self.step):
            flaw = (
                None
                if is_illegal
                else say("pushman-equal-beside", card=face(card), end_card=face(end), row=row.number)
            )
            yield beside._replace(is_illegal=True, flaw=flaw)
            frame = self._frames[lay.deadline]
            twins = [
                other.card
                for other in self._lays
                if face(other.card) == face(card) and other.at <= frame.number
            ]
            is_covered = distance(frame, end, twins) < self.step / 2 or frame.carried.intersection(
                (end, card)
            )
            if lies_beside(end, card, frame, self.step) and not is_covered:
                return
            cost += UNLIKELY
        point = self._frames[placement.at].point(card)
        spot = (
            point
            if abs(point - row.spots[-1]) < self.step / 2
            else self._spot(row, len(row.cards) - 1, card, frame)
        )
        covered = row.appended(card, 0).slid(len(row.cards), 1, spot)
        yield beside._replace(cost=cost, row=covered, hidden=(end,), laid_on=None, is_illegal=is_illegal)

    def _spot(self, row: TableRow, index: int, card: CardId, frame: Frame) -> complex:
        """Where a card belongs that takes this place in the row: where it lies, unless it went further."""
        point = frame.point(card)
        is_further = any(abs(point - spot) < self.step / 2 for spot in row.spots[:index])
        is_away = not frame.rest[card].is_open or min(abs(point - spot) for spot in row.spots) > NEARBY
        return row.spots[index] if is_further or (is_away and frame.table.gap) else point

    def _new_row(self, lay: Lay, rows: Rows) -> Iterator[Action]:
        """A hero that lies face up by itself may be meant to open a row."""
        frame = self._frames[lay.stops[-1]]
        taken, zone = [row.number for row in rows], zone_of(frame, lay.card)
        if frame.rest[lay.card].is_open and lay.until is None:
            number = zone if zone and zone not in taken else max(taken, default=0) + 1
            row = TableRow(number, (lay.card,), ((),), (frame.point(lay.card),), frame.number)
            yield Action(
                lay,
                "play",
                frame.number,
                frame.number,
                0 if number == zone else UNUSUAL,
                row,
                is_illegal=True,
            )

    def _may_be_discard(self, lay: Lay, found: Sequence[RowChoice]) -> bool:
        frame = self._frames[lay.stops[-1]]
        is_at_end = any(each.is_at_end and each.doubt == 0 and each.at == frame.number for each in found)
        return lay.is_face_down or not (is_at_end and frame.rest[lay.card].is_open)

    def _discard(self, lay: Lay, found: Sequence[RowChoice]) -> Action:
        """Whether the hand allowed it is not asked here."""
        frame = self._frames[lay.stops[-1]]
        is_open = frame.rest[lay.card].is_open
        if number_of(lay.card) is None:
            cost = NO_SLIDE if is_open else UNLIKELY
        else:
            cost = UNLIKELY * is_open + UNUSUAL * any(each.is_at_end for each in found)
        return Action(lay, "discard", lay.at, lay.stops[-1], cost)

    def _pushes(self, lay: Lay, row: TableRow) -> Iterator[Action]:
        """The row must have lost the cards before its end, by the deadline."""
        deadline = self._frames[lay.deadline]
        if len(row.cards) < 2 or row.settled > lay.deadline or not (lost := losses(row, deadline, self.step)):
            return
        *_, before, end = row.cards
        if face(before) == face(end) and end in lost and before not in lost:  # Twins cannot be told apart.
            lost = losses(row := row.swapped(before, end), deadline, self.step)
        verb, since = verb_of(lay.card), self._lost_since(row, lay.deadline)
        for count in range(1, len(row.cards)):
            hidden, inner = row.cards[-1 - count : -1], row.cards[-2 - count : -1 - count]
            if hidden[0] not in lost:
                return
            first, last = min(since[card] for card in hidden), max(since[card] for card in hidden)
            if self._is_spoken_for(first, lay):
                return
            cost = self._delay(lay, first) + (self._delay(lay, last) if last != first else 0)
            cost += UNLIKELY * (not all(lost[card].is_clear for card in hidden))
            frame = self._frames[last]
            cost += self._left_over(lay, inner, lost, since, last)
            cost += self._by_another(lay, (*hidden, row.cards[-1]), frame)
            spot = self._spot(row, len(row.cards) - 1 - count, row.cards[-1], frame)
            flaw = say("pushman-push-reach", row=row.number, most=REACH[verb], count=count)
            pushed = row.slid(len(row.cards) - 1, count, spot)
            push = Action(lay, verb, min(lay.at, first), max(lay.stops[-1], last), cost, pushed, hidden)
            yield push._replace(is_illegal=True, flaw=flaw) if count > REACH[verb] else push

    def _is_spoken_for(self, slide: int, lay: Lay) -> bool:
        """A slide that came together with an earlier push card is never a later one's."""
        if slide >= lay.at or self._frames[slide].table.gap:
            return False
        return any(slide in other.stops and number_of(other.card) is None for other in self._lays)

    def _by_another(self, lay: Lay, cards: CardIds, slide: Frame) -> int:
        """The cost of a slide that somebody else made. People help with one once they see the push card."""
        movers = {slide.rest[card].moved_by for card in cards if card in slide.moved}
        if not movers or movers & {"", lay.seat}:
            return 0
        return UNUSUAL + UNLIKELY if slide.number < lay.began else UNLIKELY * slide.table.gap

    def _left_over(
        self, lay: Lay, inner: CardIds, lost: Mapping[CardId, Loss], since: Mapping[CardId, int], slide: int
    ) -> int:
        """The cost of stopping short of a card that is lost too. One movement is not shared by two pushes."""
        if not inner or inner[0] not in since:
            return 0
        if since[inner[0]] == slide and not self._frames[slide].table.gap:
            return NO_SLIDE if lost[inner[0]].is_clear else 2 * UNLIKELY
        return 2 * UNLIKELY * (since[inner[0]] < lay.next_turn)

    def _lost_since(self, row: TableRow, deadline: int) -> dict[CardId, int]:
        """For each card that the row has lost by the deadline, the frame since which it has been so."""
        since: dict[CardId, int] = {}
        start = max(row.settled, *(self._frames[deadline].shown.get(card, 0) for card in row.cards[-2:]))
        for frame in self._frames[min(start, deadline) : deadline + 1]:
            changed = (*frame.moved, *frame.turned)
            is_news = frame.number in (start, deadline) or any(card in row.cards for card in changed)
            if is_news and all(card in frame.rest for card in row.cards):
                since = {card: since.get(card, frame.number) for card in losses(row, frame, self.step)}
        return since

    def _delay(self, lay: Lay, slide: int) -> int:
        """A slide comes soon after its push card, or less often just before it."""
        first, last = sorted((lay.at, slide))
        if last - first < 2:
            return last - first + (slide < lay.at)
        between = [other.seat for other in self._lays if first < other.at < last and other.until is None]
        turns = sum(seat != lay.seat for seat, _ in groupby(between))
        return min(last - first, _FRAMES_APART) + UNUSUAL * turns * (2 if slide < lay.at else 1)
