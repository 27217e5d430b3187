"""Brings the table to a goal, one command after another."""

from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import blake2b
from math import inf

from engine.cards import Place
from engine.layout import Pile
from engine.spec import GameSpec
from engine.timeline.geometry import Box
from tts_bridge.live.chores.areas import Areas
from tts_bridge.live.chores.goals import Goal, is_deck, is_line, showing
from tts_bridge.live.chores.planner import StepPlanner
from tts_bridge.live.chores.table_cards import TableCard
from tts_bridge.live.chores.targets import Target, TargetFinder
from tts_bridge.live.chores.view import TableInView
from tts_bridge.tts.wire.commands import MOST_STEPS, CardStep, TableCommand

_TRIES = 4
"""Commands in a row that bring the table no nearer, after which it is left alone for a while."""
_LEFT_ALONE = 30.0
"""Seconds."""


class Mover:
    def __init__(self, spec: GameSpec) -> None:
        self._spec = spec
        self.command: TableCommand | None = None
        """For the reply that is being made."""
        self.stuck_at: float | None = None
        """When it last gave up."""
        self.lines: dict[Place, Box] = {}
        """Remembered, because a line must not creep along the table when its first card is taken."""
        self._in_order: frozenset[Pile] = frozenset()
        """People may do as they like with a pile once it has been in order."""
        self._goal: Goal | None = None
        self._fewest, self._tries = inf, 0
        self._ended: tuple[int, Counter[str | None]] = 0, Counter()
        """A turn, and how often each command has ended in it. Two that undo each other must not go on."""
        self._to_shuffle: set[Place] = set()
        """The decks that have got a card which somebody has seen."""
        self._shuffling: str | None = None
        """The command that shuffles them."""
        self._task: list[Goal] = []
        self._is_overtaken: Callable[[TableInView], bool] = bool

    def begin(self, task: list[Goal], until: Callable[[TableInView], bool], view: TableInView) -> None:
        """Reach these goals one after another, unless the game moves on first, as `until` tells."""
        self._task, self._is_overtaken = task, until
        self.finish_task(view)

    def finish_task(self, view: TableInView) -> bool:
        """Go on with the goals that were begun, and say whether none is left."""
        if self._task and (self._is_overtaken(view) or (view.is_in_doubt and not self._task[0].is_new_game)):
            self._task = []
        while self._task and self.reach(self._task[0], view):
            self._task.pop(0)
        return not self._task

    def note_ended(self, command: str | None) -> None:
        if command == self._shuffling:
            self._to_shuffle, self._shuffling = set(), None
        self._tries += 1
        self._ended[1][command] += 1

    def reach(self, goal: Goal, view: TableInView) -> bool:
        """Whether the table shows the goal. If not, `command` is the next thing to do, if any."""
        if goal != self._goal:
            self._aim_at(goal)
        if view.situation:  # What a play has changed is no longer in order, even if it is to be restored.
            now = {pile[:3] for pile in showing(self._spec, view.state).piles}
            self._in_order = frozenset(pile for pile in self._in_order if pile[:3] in now)
        if self._in_order.issuperset(goal.piles) and not self._to_shuffle:
            return True
        targets = self._targets(goal, view)
        if (due := self._due(goal, targets, view)) is None:
            return False
        planner = StepPlanner(view.cards, targets)
        steps = planner.steps([target for target in due if not planner.is_in_order(target)])
        decks = [target for target in targets if is_deck(self._spec, target.pile.place)]
        self._to_shuffle |= {
            deck.pile.place for deck in decks if not all(card.face_down for card in deck.cards)
        }
        steps = steps or self._shuffles(decks, view)
        if steps:
            self._send(steps, view)
        else:
            self._in_order, self._goal, self._to_shuffle = frozenset(goal.piles), None, set()
        return not steps

    def _aim_at(self, goal: Goal) -> None:
        self._goal, self._fewest, self._tries, self.stuck_at = goal, inf, 0, None
        if goal.is_new_game:
            self._in_order, self.lines, self._ended = frozenset(), {}, (0, Counter())
            self._to_shuffle = {pile.place for pile in goal.piles if is_deck(self._spec, pile.place)}

    def _targets(self, goal: Goal, view: TableInView) -> list[Target]:
        decks = [stack[0].point for stack in view.cards.stacks.values() if stack[1:] and stack[0].face_down]
        areas = Areas(self._spec.table(goal.seats), view.snapshot["zones"], view.cards.card_width, decks)
        lying, chairs = ({}, {}) if goal.is_new_game else (view.lying, view.chairs)
        places = {pile.place for pile in goal.piles if is_line(self._spec, pile.place)}
        points = {place: [] if goal.is_new_game else view.line_points(place) for place in places}
        for place in places:
            others = [cards[0] for other, cards in points.items() if cards and other != place]
            self.lines[place] = areas.line(place, points[place], self.lines.get(place), others)
        return TargetFinder(self._spec, areas, view.cards, lying, self.lines).targets(goal.piles, chairs)

    def _due(self, goal: Goal, targets: list[Target], view: TableInView) -> list[Target] | None:
        """The targets to see to. None while a card that matters is in transit, or a play is not shown."""
        changed = {target.pile.place for target in targets if target.pile not in self._in_order}
        due, lying = [], {} if goal.is_new_game else view.lying
        for target in targets:
            place = target.pile.place
            is_new = place in changed if target.shape == "line" else target.pile not in self._in_order
            if target.shape == "hand":
                target = _to_be_dealt(target, lying.get(place, ()))
            if any(card.in_transit for card in target.cards) and (is_new or target.shape != "set"):
                return None
            hidden = [] if goal.reveals else _would_show(target)
            if is_new and target.shape == "line" and any(card is target.cards[0] for card in hidden):
                return None
            if is_new and not hidden:
                due.append(target)
        return due

    def _shuffles(self, decks: list[Target], view: TableInView) -> list[CardStep]:
        guids = (
            deck.cards[0].guid for deck in decks if deck.pile.place in self._to_shuffle and deck.cards[1:]
        )
        steps = [CardStep("shuffle", guid, len(view.cards.stacks[guid]), 0) for guid in guids]
        self._shuffling = _name(steps)
        return steps

    def _send(self, steps: list[CardStep], view: TableInView) -> None:
        if len(steps) < self._fewest:
            self._fewest, self._tries = len(steps), 0
        if self._ended[0] != view.turn:
            self._ended = view.turn, Counter()
        if self._tries >= _TRIES or self._ended[1][_name(steps[:MOST_STEPS])] >= _TRIES:
            self.stuck_at, self._tries = view.time, 0
        if self.stuck_at is None or view.time - self.stuck_at >= _LEFT_ALONE:
            steps, snapshot = steps[:MOST_STEPS], view.snapshot
            self.command = TableCommand(
                id=_name(steps), run=snapshot["run"], seq=snapshot["seq"], steps=tuple(steps)
            )


def _to_be_dealt(hand: Target, had: Sequence[TableCard]) -> Target:
    """A player may carry a card of the hand about, or put it down."""
    return hand._replace(
        cards=tuple(card for card in hand.cards if card not in had and card.held_by != hand.chair)
    )


def _would_show(target: Target) -> list[TableCard]:
    if target.pile.face_down or target.shape == "hand":
        return []
    return [card for card in target.cards if card.face_down or card.hand]


def _name(steps: list[CardStep]) -> str:
    return blake2b(repr(steps).encode(), digest_size=4).hexdigest()
