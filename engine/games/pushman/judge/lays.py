"""The cards that have left the hands, each with where it has lain since."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import groupby

from engine.cards import Seat
from engine.games.pushman.judge.table_row import team_of
from engine.games.pushman.judge.teams import Teams
from engine.games.pushman.rules import HAND
from engine.referee.turns import DEADLINE
from engine.timeline import CardId, Frame
from engine.timeline.nearness import NEARBY
from engine.timeline.seats import Hands


@dataclass(eq=False, slots=True)
class Lay:
    """One card's time on the table."""

    card: CardId
    seat: Seat
    at: int
    """The frame in which it first came to rest there."""
    is_from_hand: bool
    """If not, it was drawn unseen, or has never been in a hand."""
    is_before_hand: bool
    """It was first put down just before its player."""
    stops: list[int] = field(default_factory=list)
    """The frames in which it came to rest or was turned over, up to the deadline."""
    until: int | None = None
    """When it went back to its hand or deck."""
    outlasted: int = 0
    """How many other turns began before that."""
    began: int = 0
    """The same as `at`, unless the seat had made another try, and taken that back."""
    next_turn: int = 0
    """The frame that shows another seat's next card, or else one after the last frame."""
    deadline: int = 0
    """The frame that shows the turn after that, or else the last frame."""
    is_abandoned: bool = False
    """Its player put it down with the rest of the hand, and has left."""
    is_shown: bool = False
    """Everybody has seen its face by the last frame."""
    is_face_down: bool = False
    """In the last frame."""
    bit: int = 0
    """Stands for it in a set of the standing lays: 1 for the first of them, then 2, 4 and so on."""

    def description(self) -> object:
        """All but the frames of the later turns."""
        origin = self.bit, self.card, self.seat, self.is_from_hand, self.is_before_hand, self.began
        fate = self.until, self.outlasted, self.is_abandoned, self.is_shown, self.is_face_down
        return origin, fate, *self.stops

    def as_of(self, end: int) -> "Lay":
        until = self.until if self.until and self.until <= end else None
        stops = [at for at in self.stops if at <= end]
        return Lay(self.card, self.seat, self.at, self.is_from_hand, self.is_before_hand, stops, until)

    @property
    def is_taken_back(self) -> bool:
        return self.until is not None and self.outlasted < DEADLINE


def standing_lays(lays: Sequence[Lay], frames: Sequence[Frame], teams: Teams) -> list[Lay]:
    """The lays as of the last of these frames, but for those that were taken back at once."""
    end, standing, kept = len(frames) - 1, list[Lay](), list[Lay]()
    so_far = (lay.as_of(end) for lay in lays if lay.at <= end)
    every = sorted(
        (part for lay in so_far for part in _split(lay, frames, teams.hands)), key=lambda lay: lay.at
    )
    _note_abandoned(every, frames[-1], teams)
    for lay in reversed(every):
        turns = _later_turns(lay, standing)
        lay.next_turn, lay.deadline = (*turns, len(frames))[0], (*turns[1:], len(frames) - 1)[0]
        if (
            lay.deadline in lay.stops and frames[lay.deadline].table.gap
        ):  # It may have been made anew, unseen.
            lay.deadline = min((other.at for other in standing if other.at > lay.deadline), default=end)
        lay.stops = [at for at in lay.stops if at <= lay.deadline]
        lay.outlasted = sum(at < lay.until for at in turns) if lay.until else 0
        if not lay.is_taken_back:
            standing.append(lay)
        if lay.until is None or lay.outlasted:
            kept.append(lay)
    tries: dict[Seat, int] = {}
    for lay in every:
        lay.began = tries.pop(lay.seat, lay.at)
        if lay.is_taken_back:
            tries[lay.seat] = lay.began
    last = frames[-1]
    for index, lay in enumerate(reversed(kept)):
        lay.bit, lay.is_shown = 1 << index, lay.card in last.shown
        lay.is_face_down = last.rest[lay.card].face_down
    return kept[::-1]


def _split(lay: Lay, frames: Sequence[Frame], hands: Hands) -> list[Lay]:
    """A card that lies before its player, and is moved from there, may only then have been played."""
    for index, at in enumerate(lay.stops if lay.is_before_hand else ()):
        frame = frames[at]
        if not _lies_before(lay.card, frame, hands.chair(lay.seat, at)):
            if not frame.is_on_table(lay.card):
                break
            waiting = replace(lay, stops=lay.stops[:index], until=at)
            return [
                waiting,
                replace(lay, at=at, stops=lay.stops[index:], is_from_hand=True, is_before_hand=False),
            ]
    return [lay]


def _note_abandoned(lays: Sequence[Lay], frame: Frame, teams: Teams) -> None:
    """The last cards of a seat that has put down its whole hand, and drawn no more while play went on."""
    hands = teams.hands
    for seat, cards in teams.decks.items():
        own = [lay for lay in lays if lay.seat == seat]
        laid = {lay.card for lay in own if lay.until is None}
        if len(laid) < len(cards) and laid.issuperset(hands.owned(seat, frame.number)):
            drawn = max((each.drawn for card in cards for each in hands.holdings.get(card, ())), default=0)
            others = max((lay.at for lay in lays if lay.seat != seat), default=0)
            for lay in own:
                lay.is_abandoned = drawn < lay.at < others


def _later_turns(lay: Lay, standing: Sequence[Lay]) -> list[int]:
    """The frames in which the next two turns began. `standing` lists the latest lay first."""
    turns: list[int] = []
    later = (other for other in reversed(standing) if other.at > lay.at)
    for seat, turn in groupby(later, lambda other: other.seat):
        if turns or seat != lay.seat:
            turns.append(next(turn).at)
        if len(turns) == DEADLINE:
            break
    return turns


def every_lay(frames: Sequence[Frame], start: int, teams: Teams) -> list[Lay]:
    """Of the teams' cards, from that frame on, in order."""
    lays, out, hands = list[Lay](), dict[CardId, Lay](), teams.hands
    undrawn = {card for card in teams.cards if not hands.owner(card, start - 1)}
    for frame in frames[start:]:
        at = frame.number
        for card in [card for card in (*frame.moved, *frame.turned) if card in teams.cards]:
            seat = teams.seats[team_of(card)]
            chair = frame.rest[card].hand or _hand_on_table(card, frame, teams)
            is_in_deck = not chair and (_is_in_deck(card, frame, undrawn) or hands.is_put_back(card, at))
            if is_in_deck or (chair and (card not in out or hands.player(chair, at) == seat)):
                (undrawn.add if is_in_deck else undrawn.discard)(card)
                if card in out:
                    out.pop(card).until = at
            elif card in out:
                out[card].stops.append(at)
            elif card not in undrawn or _is_played_unseen(card, frame, hands.chair(seat, at)):
                is_before_hand = _lies_before(card, frame, hands.chair(seat, at))
                out[card] = Lay(card, seat, at, bool(hands.owner(card, at - 1)), is_before_hand, [at])
                lays.append(out[card])
        undrawn.difference_update(card for card in frame.moved if card in out)
    return lays


def _hand_on_table(card: CardId, frame: Frame, teams: Teams) -> Seat:
    """Of a player who draws to the table, a card is in the hand whenever it lies face down there."""
    holding = teams.hands.holding(card, frame.number)
    if not holding or not frame.rest[card].face_down:
        return ""
    chair = teams.hands.chair(holding.seat, frame.number)
    is_kept_there = holding.drawn == frame.number or holding.seat in teams.drawing_to_table
    return chair if is_kept_there and _lies_before(card, frame, chair) else ""


def _is_played_unseen(card: CardId, frame: Frame, chair: Seat) -> bool:
    """Whether a card that has left its deck for the table may have been drawn and played."""
    return frame.rest[card].is_open or (frame.table.gap and not _lies_before(card, frame, chair))


def _lies_before(card: CardId, frame: Frame, chair: Seat) -> bool:
    zone = frame.table.chairs.get(chair)
    return bool(zone and zone.distance(frame.point(card)) <= NEARBY)


def _is_in_deck(card: CardId, frame: Frame, undrawn: Set[CardId]) -> bool:
    """Whether it lies with undrawn cards of its team. A few that were played unseen are no deck."""
    stack = frame.rest[card]
    if stack.hand or len(stack.cards) == 1:
        return False
    others = [other for other in stack.cards if other in undrawn and other != card]
    others = [other for other in others if team_of(other) == team_of(card)]
    if len(others) >= HAND:
        return True
    return bool(others) and stack.face_down and (not frame.table.gap or others[0] not in frame.moved)
