"""Hold the table to what a Parade play should have done to it."""

from collections import defaultdict
from collections.abc import Sequence

from engine.cards import Card, Cards, Place, Seat, kind, owner
from engine.message import say
from engine.position import LOOSE
from engine.referee.frame import AWAY, Frame
from engine.referee.judge import Finding, Turn, moved_card
from engine.state import State

_ON_THE_WAY = ("hand", LOOSE, AWAY)


class Audit:
    def __init__(self, frames: Sequence[Frame], backwards: bool) -> None:
        self._frames, self._backwards = frames, backwards
        self._amiss: set[Card] = set()
        """Cards that lie wrongly and have been counted once. Wherever they go next, it is no second mistake."""

    def row(self, frame: Frame) -> Cards:
        """The parade as it lies, oldest card first."""
        return oriented(frame, self._backwards)

    def judge(self, turn: Turn, before: State, ruled: State) -> tuple[list[Finding], State]:
        seat, (played,) = turn.play.seat, turn.play.tokens
        due = ruled.at(f"area:{seat}")[len(before.at(f"area:{seat}")) :]
        is_misplaced = self._is_misplaced(turn, before)
        faults: dict[tuple[str, Seat], list[Card]] = defaultdict(list)
        adopted: dict[Card, Place] = {}
        for place in ("parade", *(f"area:{each}" for each in ruled.seats)):
            for card in sorted(set(ruled.at(place)).difference(turn.deadline.at(place))):
                rule, lies = self._due(card, turn) if card in due else self._not_due(card, place, turn, ruled)
                if lies != place:
                    adopted[card] = lies
                    is_mended = card in self._amiss and (card not in due or lies != "parade")
                    if not is_mended and not (is_misplaced and rule != "moved-card"):
                        blamed = turn.deadline.stays[card].moved_by if rule == "moved-card" else seat
                        faults[rule, blamed or owner(place) or seat].append(card)
        self._amiss.difference_update(due)
        self._amiss.update(card for cards in faults.values() for card in cards)
        adopted |= {
            card: turn.seen.place(card) for card in ruled.at(LOOSE) if self._is_found(card, turn, ruled)
        }
        findings = [
            Finding(seat, "wrong-place", say("parade-wrong-place", seat=seat, card=played), (played,))
        ]
        findings = findings if is_misplaced else []
        for (rule, blamed), cards in faults.items():
            if rule == "moved-card":
                source = next(place for place, there in ruled.places.items() if cards[0] in there)
                findings.append(moved_card(blamed, tuple(cards), source, turn.deadline))
            else:
                message = say(f"parade-{rule}", seat=seat, played_card=played, cards=tuple(cards))
                findings.append(Finding(seat, rule, message, tuple(cards)))
        return findings, self._adopt(adopted, turn, before, ruled, is_misplaced)

    def _due(self, card: Card, turn: Turn) -> tuple[str, Place]:
        """The rule and the place for a card that the play takes but that is not in the player's collection."""
        rightful, stay = f"area:{turn.play.seat}", turn.deadline.stays[card]
        if stay.carried or kind(stay.place) in _ON_THE_WAY:
            return "", rightful
        if stay.place == "parade":
            was_taken = turn.seen.place(card) == rightful and turn.later
            return ("", rightful) if was_taken else ("missed-card", "parade")
        frames = self._frames[turn.play.at : turn.deadline.number]
        if any(frame.place(card) == rightful for frame in frames):
            return "moved-card", self._resting(stay.place) if stay.since <= turn.seen.number else rightful
        is_taken_later = any(stay.place == f"area:{play.seat}" for play in turn.later)
        if is_taken_later and turn.seen.place(card) == "parade":
            return "missed-card", "parade"
        return "moved-card", self._resting(stay.place)

    def _not_due(self, card: Card, place: Place, turn: Turn, ruled: State) -> tuple[str, Place]:
        """The same for a card that the play should have left alone. A move made later is left for later."""
        play, stay = turn.play, turn.deadline.stays[card]
        if stay.place == place or (turn.later and turn.later[0].at == play.at):
            return "", place
        if place == "parade" and stay.place == f"area:{play.seat}" and card not in self._amiss:
            own = [later.at for later in turn.later if later.seat == play.seat or later.uncertain]
            return "wrong-card", stay.place if not own or stay.since < own[0] else place
        is_moved_later = turn.seen.place(card) == place
        is_on_the_way = stay.carried or (
            kind(stay.place) in _ON_THE_WAY and (place != "parade" or not turn.later)
        )
        is_cleared = place == "parade" and ruled.last_turns == frozenset() and kind(stay.place) != "area"
        return "moved-card", place if is_moved_later or is_on_the_way or is_cleared else self._resting(
            stay.place
        )

    def _resting(self, place: Place) -> Place:
        """Where a state keeps a card that has strayed there."""
        is_in_play = place == "parade" or (kind(place) == "area" and owner(place) in self._frames[-1].teams)
        return place if is_in_play else LOOSE

    def _is_found(self, card: Card, turn: Turn, ruled: State) -> bool:
        place = turn.seen.place(card)
        return self._resting(place) != LOOSE and place == turn.deadline.place(card)

    def _is_misplaced(self, turn: Turn, before: State) -> bool:
        """Whether the card was never seen at the growing end."""
        (played,), older = turn.play.tokens, set(before.at("parade"))
        was_seen = False
        for frame in self._frames[turn.play.at : turn.deadline.number + 1]:
            if played in (row := self.row(frame)):
                if older.isdisjoint(row[row.index(played) :]):
                    return False
                was_seen = True
        return was_seen

    def _adopt(
        self, adopted: dict[Card, Place], turn: Turn, before: State, ruled: State, reorder: bool
    ) -> State:
        if not (adopted or reorder):
            return ruled
        places = {
            place: [card for card in cards if card not in adopted] for place, cards in ruled.places.items()
        }
        for card, place in adopted.items():
            places.setdefault(place, []).append(card)
        known = [card for card in (*before.at("parade"), *turn.play.tokens) if card in places["parade"]]
        for card in [*turn.play.tokens * reorder, *(card for card in places["parade"] if card not in known)]:
            frame = next((f for f in (turn.seen, turn.deadline) if card in f.at("parade")), None)
            if frame and card in places["parade"]:
                row, known = self.row(frame), [other for other in known if other != card]
                behind = [known.index(other) for other in row[row.index(card) :] if other in known]
                known.insert(min(behind, default=len(known)), card)
            elif card not in known and card in places["parade"]:
                known.insert(0, card)
        return ruled.put({place: tuple(cards) for place, cards in (places | {"parade": known}).items()})


def oriented(frame: Frame, backwards: bool) -> Cards:
    """The parade from one end or the other. A stack counts from the bottom up either way."""
    if not backwards:
        return frame.at("parade")
    piles: list[list[Card]] = []
    for card in frame.at("parade"):
        if not (piles and frame.stays[card].on_pile):
            piles.append([])
        piles[-1].append(card)
    return tuple([card for pile in reversed(piles) for card in pile])
