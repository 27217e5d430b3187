"""The table as one request shows it: the snapshot's cards, and what the referee makes of them."""

from collections.abc import Mapping
from functools import cached_property

from engine.cards import Card, Place, Seat, kind, without
from engine.log import GameLog
from engine.spec import GameSpec
from engine.state import Move, State
from engine.timeline import CardId
from tts_bridge.library.judging import TableFollower
from tts_bridge.live.chores.goals import is_deck, is_line
from tts_bridge.live.chores.table_cards import TableCard, TableCards
from tts_bridge.tts.wire.snapshot import Snapshot

_ON_LINE = 1.1
"""In card widths, how near to one of its cards another must be to lie on a line."""
_BESIDE = (0.5, 2.0)
"""In card widths, between which distances from a line's only card a new one shows which way it grows."""


class TableInView:
    def __init__(
        self, spec: GameSpec, snapshot: Snapshot, follower: TableFollower, log: GameLog | None, time: float
    ) -> None:
        self.snapshot, self.log, self.time = snapshot, log, time
        self._spec, self._name = spec, follower.card_name
        self.situation = situation = follower.situation()
        self.play = situation.play if situation else None
        self.is_in_doubt = bool(situation and situation.is_lost)
        self.chairs: Mapping[Seat, Seat] = situation.chairs if situation else {}

    @cached_property
    def cards(self) -> TableCards:
        return TableCards(self.snapshot, self._name)

    @cached_property
    def _by_id(self) -> dict[CardId | None, TableCard]:
        cards: dict[CardId | None, TableCard] = {}
        for stack in self.situation.frame.stacks.values() if self.situation else ():
            named = (card for card in self.cards.stacks.get(stack.guid, ()) if card.name)
            cards.update(zip(reversed(stack.cards), named, strict=False))
        return cards

    @cached_property
    def _since(self) -> dict[TableCard, int]:
        """The number of the frame in which each card came to where it is."""
        since = self.situation.frame.since if self.situation else {}
        return {card: since.get(identity or "", 0) for identity, card in self._by_id.items()}

    @cached_property
    def lying(self) -> dict[Place, list[TableCard]]:
        """The physical cards of each place. A deck's top comes first, a hand's newest last."""
        if not self.situation:
            return {}
        by_id = self._by_id
        lying = {
            place: [by_id[card] for card in ids if card in by_id]
            for place, ids in self.situation.cards.items()
        }
        for place, cards in lying.items():
            if is_deck(self._spec, place):
                cards.sort(key=lambda card: (-card.y, card.depth))
            elif kind(place) == "hand":
                cards.sort(key=self._since.__getitem__)
            elif is_line(self._spec, place) and cards and not self.play:
                cards[:] = self._away_from_deck(cards)
        return lying

    def _away_from_deck(self, line: list[TableCard]) -> list[TableCard]:
        """Until the first play, a line could grow from either end."""
        deck = max(self.cards.stacks.values(), key=len)[0].point
        end = max(line, key=lambda card: abs(card.point - line[0].point))
        line = sorted(line, key=lambda card: abs(card.point - end.point))
        return line if abs(line[0].point - deck) <= abs(line[-1].point - deck) else line[::-1]

    @property
    def turn(self) -> int:
        """Of the latest move, or 0 if that was nobody's turn."""
        return (self.play and self.play.turn) or 0

    def has_play_after(self, earlier: "TableInView") -> bool:
        return bool(self.turn and self.play and (not earlier.play or self.play.time > earlier.play.time))

    def chair(self, seat: Seat) -> Seat:
        return self.chairs.get(seat, seat)

    def bot(self, seat: Seat) -> str | None:
        """The level of the bot that plays for the seat."""
        return next(
            (one.get("bot") for one in self.snapshot["players"] if one["seat"] == self.chair(seat)), None
        )

    def holds_card(self, seat: Seat) -> bool:
        return any(thing.get("held_by") == self.chair(seat) for thing in self.snapshot["objects"])

    @cached_property
    def state(self) -> State:
        """The referee's state, with its decks, and its lines at the deal, in the order in which they lie."""
        assert self.situation
        state = self.situation.state
        for place, cards in self.lying.items():
            if is_deck(self._spec, place) or (is_line(self._spec, place) and not self.play):
                names = tuple(card.name for card in cards if card.name)
                state = state.put({place: names + without(state.at(place), names)})
        return state

    def line_points(self, place: Place) -> list[complex]:
        """Where a line's cards lie. The latest play's may have been dropped anywhere, and do not count."""
        cards = [card for card in self.lying.get(place, ()) if not (card.hand or card.in_transit)]
        laid, old = Move.parse(self.play.move).cards if self.play else (), len(cards)
        while old > max(1, len(cards) - len(laid)) and cards[old - 1].name in laid:
            old -= 1
        if old == 1 and cards[1:]:
            step = abs(cards[1].point - cards[0].point) / self.cards.card_width
            old = 2 if _BESIDE[0] < step < _BESIDE[1] else 1
        return [card.point for card in cards[:old]]

    def put_down_at(self, name: Card) -> int:
        """The number of the frame in which a copy of this card was last put down face up."""
        card = self._last_put_down(name)
        return self._since[card] if card else 0

    def _last_put_down(self, name: Card) -> TableCard | None:
        copies = (card for card in self._since if card.name == name)
        shown = (card for card in copies if not (card.hand or card.in_transit or card.face_down))
        return max(shown, key=self._since.__getitem__, default=None)

    def line_under(self, name: Card) -> Place | None:
        """The line on which, or at whose end, the copy of this card lies that was put down last."""
        if not (card := self._last_put_down(name)):
            return None
        near = [
            (abs(other.point - card.point), place)
            for place, cards in self.lying.items()
            for other in cards
            if is_line(self._spec, place) and other != card
        ]
        distance, place = min(near, default=(0, None))
        return place if distance < _ON_LINE * self.cards.card_width else None
