"""When a game of Parade is finished: in the first frame in which every seat has shown its keep."""

from collections.abc import Sequence

from engine.cards import Seat
from engine.games.parade.judge.expected import PublicCards
from engine.games.parade.judge.keeps import Keeps
from engine.games.parade.rules import HAND, KEEP
from engine.referee.judge import Play, Stop
from engine.timeline import CardId, Frame
from engine.timeline.seats import Hands


class Ending:
    def __init__(
        self, frames: Sequence[Frame], hands: Hands, opening: PublicCards, seats: Sequence[Seat]
    ) -> None:
        self._frames, self._hands, self._opening, self._seats = frames, hands, opening, seats

    def finish(self, plays: Sequence[Play], stop: Stop) -> int | None:
        if not (plays and self._seats) or stop == "ended":
            return self._frames[-1].number if plays and stop == "ended" else None
        played = {card for play in plays for card in play.cards}
        for frame in self._frames[plays[0].at :]:
            if (frame.moved or frame.turned) and self._are_hands_opened(frame, played):
                keeps = self.keeps_at(frame.number, [play for play in plays if play.at <= frame.number])
                # Hands that are laid open when a game is given up, or for a pause, are no keeps.
                laid_open = sum(len(keeps.shown(seat)) > KEEP + 1 for seat in self._seats)
                if 2 * laid_open < len(self._seats) and keeps.are_shown():
                    return frame.number
        return self._before_sweep(plays) if stop == "swept" else None

    def keeps_at(self, at: int, plays: Sequence[Play]) -> Keeps:
        hands, frame = self._hands, self._frames[at]
        line, collected = played = self._opening.after(plays)
        public = PublicCards(line, {card: seat for card, seat in collected.items() if seat in self._seats})
        left = {}
        for seat in self._seats:
            since = max((play.at for play in plays if play.seat == seat), default=at)
            own = {**hands.owned(seat, since), **hands.owned(seat, at)}
            left[seat] = [
                card for card in own if not played.has(card) and hands.owner(card, at) in (seat, None)
            ]
        for card in frame.shown if left else ():
            is_unseen = card not in hands.holdings and self._frames[frame.since[card]].table.gap
            if is_unseen and frame.rest[card].is_open and card not in (*line, *collected):
                left[self._nearest(card, frame)].append(card)  # It was drawn and kept within a gap.
        return Keeps(self._frames, at, hands, left, public)

    def _are_hands_opened(self, frame: Frame, played: set[CardId]) -> bool:
        """A quick look: whether every seat has put out more than its last play."""
        for seat in self._seats:
            hand = frame.hands.get(self._hands.chair(seat, frame.number), ())
            if (
                len(hand) >= HAND - 1
                and sum(card not in frame.shown or card in played for card in hand) >= HAND - 1
            ):
                return False
        return True

    def _before_sweep(self, plays: Sequence[Play]) -> int | None:
        """Once the cards are gathered, nothing is waited for: a seat may have shown fewer than two."""
        for frame in reversed(self._frames[plays[-1].at :]):
            keeps = self.keeps_at(frame.number, plays)
            counts = [len(keeps.shown(seat)) for seat in self._seats]
            if min(counts) > 0 and max(counts) == KEEP and not any(map(keeps.held, self._seats)):
                return frame.number
        return None

    def _nearest(self, card: CardId, frame: Frame) -> Seat:
        chairs = {seat: frame.table.chairs.get(self._hands.chair(seat, frame.number)) for seat in self._seats}
        away = {seat: abs(chair.centre - frame.point(card)) for seat, chair in chairs.items() if chair}
        return min(away, key=away.__getitem__, default=self._seats[0])
