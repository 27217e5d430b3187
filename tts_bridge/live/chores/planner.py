"""From where the cards lie and where they should lie to the steps that take them there.

A plan need not finish the work: whatever is left shows in the next snapshot, and is planned again.
"""

from collections import Counter
from collections.abc import Hashable, Sequence

from tts_bridge.live.chores.table_cards import TableCard, TableCards
from tts_bridge.live.chores.targets import AT_SPOT, Target
from tts_bridge.tts.objects import UPRIGHT
from tts_bridge.tts.wire.commands import Action, CardStep, Destination, Onto

_ABOVE, _THICKNESS = 0.25, 0.02
"""A card is let go this far above the table, and each next one higher, so that they land in order."""


class StepPlanner:
    def __init__(self, table: TableCards, targets: Sequence[Target]) -> None:
        """`targets` has all cards of the game, also those that are to be left alone."""
        self._table = table
        self._target = {card: target for target in targets for card in target.cards}
        self._stacks = {guid: list(stack) for guid, stack in table.stacks.items()}
        """As they will be after the steps so far."""
        self._steps: list[CardStep] = []
        self._moves: list[tuple[str, Destination]] = []
        """Whole objects move last, as nothing can be taken from one in flight."""

    def is_in_order(self, target: Target) -> bool:
        if target.shape == "hand":
            return all(card.hand == target.chair for card in target.cards)
        if not all(
            self._is_there(card, target) and card.face_down == target.pile.face_down for card in target.cards
        ):
            return False
        is_one_object = len({card.guid for card in target.cards}) <= 1
        if target.pile.face_down or not target.cards:
            return is_one_object
        top = max(target.cards, key=lambda card: (card.y, -card.depth))
        return top.name == target.cards[0].name and (is_one_object or target.shape == "line")

    def steps(self, targets: Sequence[Target]) -> list[CardStep]:
        """The steps for those targets, none of which is in order."""
        for number, target in enumerate(targets):
            if target.shape == "hand":
                for card in target.cards:
                    self._take("deal", card, target.chair)
            elif target.shape == "set":
                self._lay_in_set(target, number)
            else:
                self._build(target, number)
        moves = dict(self._moves).items()
        return self._steps + [CardStep("move", guid, len(self._stacks[guid]), 0, to) for guid, to in moves]

    def _is_there(self, card: TableCard, target: Target) -> bool:
        if card.hand or not self._owns(target, card.guid):
            return False
        if target.shape == "set":
            return target.area.distance(card.point) <= self._table.card_width / 2
        return abs(card.point - target.point) <= AT_SPOT * self._table.card_width

    def _owns(self, target: Target, guid: str) -> bool:
        """A stack stays with most of its cards, or else with its lowest. The others are taken out."""
        homes = Counter(
            _home(self._target[card]) for card in self._table.stacks[guid][::-1] if self._stays(card)
        )
        strangers = sum(card not in self._target for card in self._table.stacks[guid])
        home, count = max(homes.items(), key=lambda item: item[1], default=(None, 0))
        return home == _home(target) and (count > strangers or target.shape == "pile")

    def _stays(self, card: TableCard) -> bool:
        return card in self._target and self._target[card].shape != "hand"

    def _lay_in_set(self, target: Target, number: int) -> None:
        for card in target.cards:
            wanted = [self._target.get(other) for other in self._table.stacks[card.guid]]
            alike = all(
                t and (_home(t), t.pile.face_down) == (_home(target), target.pile.face_down) for t in wanted
            )
            if alike and self._is_there(card, target):
                self._moves.append((card.guid, self._destination(target._replace(point=card.point), number)))
            else:
                self._take("move", card, self._destination(target, number))

    def _build(self, target: Target, number: int) -> None:
        """Stack the pile's cards on one of them, and move that to the spot."""
        parts = self._parts(target)
        candidates = (
            parts if target.pile.face_down else parts[:-1] or parts
        )  # An open pile needs its top last.
        bases = [part for part in candidates if isinstance(part, str) and self._can_carry(part, target)]
        if not bases:  # The rest follows once this lies there.
            if isinstance(parts[0], str):
                self._moves.append((parts[0], self._destination(target, number)))
            else:
                self._take("move", parts[0], self._destination(target, number))
            return
        base = max(bases, key=lambda guid: len(self._stacks[guid]))
        onto = Onto(base, target.pile.face_down)
        for part in parts:
            if part != base:
                self._stack(part, onto, target)
        if abs(self._table.stacks[base][0].point - target.point) > AT_SPOT * self._table.card_width:
            self._moves.append((base, self._destination(target, number)))

    def _stack(self, part: str | TableCard, onto: Onto, target: Target) -> None:
        """An object goes whole, unless cards of another target are still in it."""
        cards = self._stacks[part][::-1] if isinstance(part, str) else [part]
        if isinstance(part, str) and all(self._target.get(card, target) is target for card in cards):
            self._steps.append(CardStep("stack", part, len(cards), 0, onto))
            self._stacks[onto.guid][:0] = self._stacks.pop(part)
            return
        for card in (card for card in cards if self._target.get(card) is target):
            self._take("stack", card, onto)
            self._stacks[onto.guid].insert(0, card)

    def _parts(self, target: Target) -> list[str | TableCard]:
        """From the bottom up: whole objects by their GUID, and cards to be taken out of others."""
        parts: list[str | TableCard] = []
        for card in target.cards[::-1]:
            stack = self._table.stacks[card.guid]
            top = next(other for other in stack if self._target.get(other) is self._target[card])
            is_buried = not target.pile.face_down and card is target.cards[0] and top.name != card.name
            may_turn = all(self._target.get(other) is target for other in stack)
            is_whole = self._owns(target, card.guid) and (may_turn or card.face_down == target.pile.face_down)
            part = card.guid if is_whole and not is_buried else card
            parts = [*(other for other in parts if other != part), part]
        return parts

    def _can_carry(self, guid: str, target: Target) -> bool:
        """A card takes on the face of what it is stacked on."""
        top = self._table.stacks[guid][0]
        return not top.hand and top.face_down == target.pile.face_down

    def _take(self, action: Action, card: TableCard, to: Destination | Onto | str) -> None:
        guid, stack = next((guid, stack) for guid, stack in self._stacks.items() if card in stack)
        depth = stack.index(card) + 1 if len(stack) > 1 else 0
        self._steps.append(CardStep(action, guid, len(stack), depth, to))
        stack.remove(card)

    def _destination(self, target: Target, number: int) -> Destination:
        y = self._table.surface + _ABOVE + _THICKNESS * (number + len(target.cards))
        values = target.point.real, y, target.point.imag, (target.angle + UPRIGHT) % 360
        x, y, z, angle = (round(value, 2) for value in values)
        return Destination(x, y, z, angle, target.pile.face_down)


def _home(target: Target) -> Hashable:
    """What the cards of one stack must have in common."""
    return target.pile.place if target.shape == "set" else target.pile
