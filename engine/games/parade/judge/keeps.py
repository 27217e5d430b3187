"""The end of a game of Parade: which cards each seat keeps, and in which frame all have shown them."""

from collections.abc import Mapping, Sequence
from itertools import chain
from statistics import median

from engine.cards import Seat
from engine.games.parade.judge.collected import Collections
from engine.games.parade.judge.expected import PublicCards
from engine.games.parade.rules import HAND, KEEP
from engine.referee.judge import Play, Stop
from engine.state import Move
from engine.timeline import CardId, Frame, faces
from engine.timeline.nearness import BESIDE, NEARBY, connected, distance
from engine.timeline.seats import Hands

_FURTHER_OUT = 1.5
"""How much further from its owner's chair than the collection a keep may lie."""
_HEAP = 1.3
"""The cards of a heap of discards lie no further apart. Two collections do."""
_OWN_SIDE = 0.8
"""Within this share of the way from its chair to the parade, a keep may lie anywhere."""


class Keeps:
    """What the seats have done, by one frame, with the cards that they never played."""

    def __init__(
        self,
        frames: Sequence[Frame],
        at: int,
        hands: Hands,
        left: Mapping[Seat, Sequence[CardId]],
        public: PublicCards,
    ) -> None:
        self._frames, self._frame, self._hands, self._left, self._line = (
            frames,
            frames[at],
            hands,
            left,
            public.line,
        )
        self._collections = Collections(self._frame, public.by_seat(left), hands)
        self.laid = {seat: self._laid(seat) for seat in left}
        """The cards that lie with each seat's collection."""

    def shown(self, seat: Seat) -> list[CardId]:
        """Majorities are turned after the keeps are shown, so one among them was shown, seen or not."""
        frame, laid = self._frame, self.laid[seat]
        turned = [card for card in self._collections.cards[seat] if not frame.rest[card].is_open]
        is_settled = len(laid) == KEEP and not self.held(seat)

        def is_shown(card: CardId) -> bool:
            is_among = is_settled and distance(frame, card, turned) <= BESIDE
            frames = self._frames[self._out_since(card) : frame.number + 1]
            return is_among or (
                card in frame.shown and any(each.rest[card].is_open for each in reversed(frames))
            )

        shown = list(filter(is_shown, laid))
        return self._without_discards(shown, seat) if len(shown) > KEEP else shown

    def held(self, seat: Seat) -> list[CardId]:
        frame = self._frame
        return [card for card in self._left[seat] if frame.rest[card].hand or card in frame.carried]

    def are_shown(self) -> bool:
        """Whether every seat has shown all that it is going to."""
        counts = {seat: len(self.shown(seat)) for seat in self._left}
        return max(counts.values()) >= KEEP and all(
            self._is_done(seat, count) for seat, count in counts.items()
        )

    def closing(self, seat: Seat, stop: Stop = "open") -> Play:
        """When the host ends the game or the cards are swept up, cards that were never turned count too."""
        kept, laid, held = self.shown(seat), self.laid[seat], self.held(seat)
        if len(kept) < KEEP and stop == "ended" and len(laid) + len(held) == KEEP:
            kept = laid + held
        elif len(kept) < KEEP and (len(laid) >= KEEP or stop != "open"):
            kept = self._without_discards(laid, seat)
        at = min(map(self._out_since, kept), default=self._frame.number)
        kept = sorted(kept)
        return Play(seat, Move("keep", (), faces(kept)), tuple(kept), at, uncertain=len(kept) > KEEP + 1)

    def _has_area(self, seat: Seat) -> bool:
        return f"area:{self._hands.chair(seat, self._frame.number)}" in self._frame.table.zones

    def _is_done(self, seat: Seat, count: int) -> bool:
        frame, shown = self._frame, self.shown(seat)
        unturned = [card for card in self.laid[seat] if not frame.rest[card].is_open and card not in shown]
        if count > KEEP + 1:  # The whole hand lies open, until the keep is picked from it.
            return all(self._frames[-1].since[card] <= frame.number for card in shown)
        if count >= KEEP:
            return not any(self._is_turned_next(card) for card in unturned)
        if unturned or self.held(seat):
            return False
        strays = [card for card in self._left[seat] if card not in shown]
        is_put_away = not any(self._next_shown(card) for card in strays)
        is_full = len(self._left[seat]) >= HAND - 1
        return is_put_away and (self._has_area(seat) or not is_full) and bool(self._left[seat])

    def _is_turned_next(self, card: CardId) -> bool:
        """Whether a third card, which lies as the keeps do, is shown where it lies."""
        then = self._next_shown(card)
        return then is not None and then.since[card] == self._frame.since[card]

    def _next_shown(self, card: CardId) -> Frame | None:
        later = self._frames[self._frame.number + 1 :]
        return next(
            (each for each in later if card in (*each.turned, *each.moved) and each.rest[card].is_open), None
        )

    def _out_since(self, card: CardId) -> int:
        """The frame in which it last left a hand."""
        frames = self._frames[: self._frame.number + 1]
        at = self._frame.since[card]
        while at > 1 and frames[at - 1].is_on_table(card) and len(frames[at - 1].rest[card].cards) < HAND:
            at = frames[at - 1].since[card]
        return at

    def _laid(self, seat: Seat) -> list[CardId]:
        frame = self._frame
        lying = [card for card in self._left[seat] if frame.is_on_table(card) and card not in frame.carried]
        laid = [card for card in lying if self._is_with_collection(card, seat)]
        shown = [card for card in lying if frame.rest[card].is_open]
        if len(shown) == KEEP and set(laid) < set(shown):
            return [card for card in shown if card in laid or not self._is_discarded(card, seat)]
        return laid

    def _is_discarded(self, card: CardId, seat: Seat) -> bool:
        """Whether it lies in the deck, on the discard pile, or in a heap with other seats' cards."""
        frame = self._frame
        if self._hands.is_in_deck(card, frame.number) or self._collections.is_in_zone(card, "discard"):
            return True
        heap = connected(frame, [card], chain(*self._left.values()), _HEAP)
        others = sum(other != seat and not set(cards).isdisjoint(heap) for other, cards in self._left.items())
        return others > (
            self._collections.to_cards(card, seat) <= BESIDE
        )  # A neighbour's keep may lie close.

    def _is_with_collection(self, card: CardId, seat: Seat) -> bool:
        frame, collections = self._frame, self._collections
        if self._is_discarded(card, seat):
            return False
        near = collections.to_cards(card, seat)
        if near <= BESIDE or collections.is_in_area(card, seat):
            return True
        if not (near <= NEARBY or collections.is_before(card, seat)):
            return False
        depths = [collections.to_chair(frame.point(each), seat) for each in collections.cards[seat]]
        row = [
            collections.to_chair(frame.point(each), seat) for each in self._line if frame.is_on_table(each)
        ]
        limit = max(median(depths or [0]) + _FURTHER_OUT, _OWN_SIDE * min(row, default=2 * NEARBY))
        return collections.to_chair(frame.point(card), seat) <= limit

    def _without_discards(self, cards: list[CardId], seat: Seat) -> list[CardId]:
        """Of more than two, those that lie plainly apart from the collection are the discards."""
        collections, frame = self._collections, self._frame
        owners = [seat] if collections.cards[seat] else collections.cards
        depths = [
            collections.to_chair(frame.point(card), each)
            for each in owners
            for card in collections.cards[each]
        ]

        def apart(card: CardId) -> float:
            depth = collections.to_chair(frame.point(card), seat)
            return min(collections.to_cards(card, seat), abs(depth - median(depths or [depth])))

        ranked = sorted(cards, key=apart)
        is_plain = len(ranked) > KEEP + 1 and apart(ranked[KEEP]) > apart(ranked[KEEP - 1]) + 1
        return ranked[:KEEP] if is_plain else cards
