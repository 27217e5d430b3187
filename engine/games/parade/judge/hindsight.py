"""What will become of a card that is put down. That tells a play from a card that is only on its way."""

from collections import defaultdict
from collections.abc import Sequence

from engine.cards import Seat
from engine.timeline import CardId, Frame
from engine.timeline.seats import Hands


class Hindsight:
    def __init__(self, frames: Sequence[Frame], hands: Hands) -> None:
        self._frames, self.never = frames, len(frames)
        self.draws: dict[Seat, list[int]] = defaultdict(list)
        """The frames in which each seat drew. A card that was on view before it came to a hand is no draw."""
        shown = frames[-1].shown
        for card, holdings in hands.holdings.items():
            for seat, drawn, _ in holdings:
                if shown.get(card, self.never) > drawn:
                    self.draws[seat].append(drawn)

    def next_draw(self, frame: Frame, seat: Seat) -> int:
        """The frame of the seat's next draw, or else `never`."""
        return min((at for at in self.draws[seat] if at >= frame.number), default=self.never)

    def next_move(self, card: CardId, frame: Frame) -> Frame | None:
        if self._frames[-1].since[card] <= frame.number:
            return None
        return next(each for each in self._frames[frame.number + 1 :] if card in each.moved)

    def goes_to_a_hand(self, card: CardId, frame: Frame) -> bool:
        then = self.next_move(card, frame)
        return bool(then and then.rest[card].hand)

    def is_shown(self, card: CardId, frame: Frame) -> bool:
        """Whether it lies face up now, or is turned before it goes back to a hand."""
        stacks = (self._frames[at].rest[card] for at in range(frame.number, self.never))
        return next((stack.is_open for stack in stacks if stack.is_open or stack.hand), False)

    def was_laid_face_down(self, card: CardId, frame: Frame) -> bool:
        return self._frames[frame.since[card]].rest[card].face_down

    def next_shown(self, frame: Frame) -> tuple[CardId, Frame] | None:
        """The next card that people get to see, and where."""
        later = [(at, card) for card, at in self._frames[-1].shown.items() if at > frame.number]
        return (min(later)[1], self._frames[min(later)[0]]) if later else None
