"""Read a Parade table from one frame: a save, or a recording that begins in mid-game."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from engine.cards import Place, Seat, colour, kind, owner
from engine.games.parade.judge.expected import Line
from engine.games.parade.judge.line import extended, in_order
from engine.games.parade.rules import CARDS, KEEP
from engine.message import say
from engine.referee.judge import StillTable
from engine.timeline import CardId, Frame, Stack, faces
from engine.timeline.geometry import Box
from engine.timeline.nearness import BESIDE, NEARBY, connected, groups

_OVERLAP = 0.9
"""Cards closer than this are one column or heap."""
_MIDDLE = 0.8
"""The parade's core has this share of the greatest distance that any open card has from the players."""
_ASKEW = 0.45
"""The sine of the angle that a collection's width may make with its owner's hand zone."""
_CLEARLY = 1.12
"""How many times further than its owner's every other chair is from a collection that is not in doubt."""


class TableReading(NamedTuple):
    places: Mapping[Place, Sequence[CardId]]
    """The parade, and the collection of every seat that played."""
    unclear: Sequence[CardId]


def still_table(frame: Frame) -> StillTable:
    places, unclear = read_table(frame)
    seats = [chair for chair in frame.table.chairs if f"area:{chair}" in places]
    lying = {**places, **{f"hand:{seat}": frame.hand(seat) for seat in seats}}
    placed = {card for cards in lying.values() for card in cards}
    rest = [stack for stack in frame.stacks.values() if placed.isdisjoint(stack.cards)]
    rest = [stack for stack in rest if len(stack.cards) < len(CARDS) or not placed]  # Not a spare deck.
    decks = [stack for stack in rest if not _is_in(frame, stack.cards[0], "discard")]

    def likeness(stack: Stack) -> tuple[bool, int]:
        return _is_in(frame, stack.cards[0], "deck"), len(stack.cards)

    deck = max(decks, key=likeness).cards[::-1] if decks else ()
    lying |= {"deck": deck, "discard": [card for stack in rest for card in stack.cards if card not in deck]}
    cards = {place: tuple(dict.fromkeys(faces(cards))) for place, cards in lying.items()}
    doubt = say("parade-doubt-cards", count=len(unclear)) if unclear else None
    return StillTable(dict.fromkeys(seats, ""), cards, doubt)


def read_table(frame: Frame) -> TableReading:
    lying = [
        card for card in frame.rest if frame.is_on_table(card) and not _is_in(frame, card, "deck", "discard")
    ]
    shown = [card for card in lying if frame.rest[card].is_open]
    holders = [seat for seat in frame.table.chairs if frame.hand(seat)]
    parade = _parade(frame, shown, holders if len(holders) > 1 else list(frame.table.chairs))
    heaps = groups(frame, [card for card in lying if card not in shown], _OVERLAP)
    turned = [card for heap in heaps for card in heap if len(_colours(heap)) == 1 or _area(frame, heap)]
    sets = _sets(frame, [card for card in shown if card not in parade] + turned)
    is_over = len(holders) < 2
    chairs = {seat: box for seat, box in frame.table.chairs.items() if is_over or seat in holders}
    sizes: Counter[Seat] = Counter()
    for cards in sets:
        sizes[_owner(frame, cards, chairs)[0]] += len(cards)
    chairs = {seat: box for seat, box in chairs.items() if seat in holders or sizes[seat] >= KEEP}
    areas: dict[Seat, list[CardId]] = {seat: [] for seat in chairs}
    unclear = []
    for cards in sets if chairs else ():
        seat, is_clear = _owner(frame, cards, chairs)
        areas[seat] += cards
        unclear += [] if is_clear else cards
    places = {f"area:{seat}": _counted(frame, seat, areas) for seat in areas}
    counted = {card for cards in places.values() for card in cards}
    return TableReading({"parade": parade, **places}, [card for card in unclear if card in counted])


def _parade(frame: Frame, shown: list[CardId], seats: Sequence[Seat]) -> list[CardId]:
    """The cards in its zone, or else those furthest from the players, and all that lie in line with them."""
    free = [card for card in shown if not _area(frame, [card])]
    core = [card for card in free if _is_in(frame, card, "parade")]
    if not core and free and seats:
        room = {
            card: min(frame.table.chairs[seat].distance(frame.point(card)) for seat in seats) for card in free
        }
        middle = [card for card in free if room[card] >= _MIDDLE * max(room.values())]
        core = max(groups(frame, middle, NEARBY), key=lambda group: len(groups(frame, group, _OVERLAP)))
        heaps = [heap for heap in groups(frame, shown, _OVERLAP * 0.7) if not set(heap).isdisjoint(core)]
        if 3 * sum(map(_is_column, heaps)) >= len(heaps) > 1:
            return []  # These are collections: the parade was cleared away.
    elif core:
        core = connected(frame, core, free, BESIDE)
    return extended(frame, core, shown, 2 * NEARBY)


def row_around(frame: Frame, newest: CardId, cards: Line, expected: Line) -> list[CardId]:
    """Which of these cards lie in the parade with its newest. Those `expected` there may lie loosely."""
    shown = [card for card in cards if frame.rest[card].is_open]
    columns = {card for heap in groups(frame, shown, _OVERLAP) if _is_column(heap) for card in heap}
    loose = [card for card in shown if card in expected or card not in columns]
    row = connected(frame, [newest], loose, BESIDE)
    if len(row) < 3:
        row = connected(frame, row, [card for card in loose if card in expected], NEARBY)
    return in_order(frame, connected(frame, extended(frame, row, loose), loose, BESIDE))


def _is_column(heap: Line) -> bool:
    return len(_colours(heap)) == 1 < len(heap)


def _sets(frame: Frame, cards: Sequence[CardId]) -> list[list[CardId]]:
    """The cards that are one player's: those that overlap, and columns of different colours side by side.

    A column between two collections joins the one that the same person laid.
    """
    sets = {card: heap for heap in groups(frame, cards, _OVERLAP) for card in heap}
    pairs = sorted(
        (frame.rest[a].moved_by != frame.rest[b].moved_by, abs(frame.point(a) - frame.point(b)), a, b)
        for a, b in combinations(cards, 2)
    )
    for _, gap, a, b in pairs:
        is_apart = {_area(frame, [a]), _area(frame, [b])} - {None}
        if gap < NEARBY and len(is_apart) < 2 and not _colours(sets[a]) & _colours(sets[b]):
            joined = sets[a] + sets[b]
            sets |= dict.fromkeys(joined, joined)
    return list({id(each): each for each in sets.values()}.values())


def _owner(frame: Frame, cards: Sequence[CardId], chairs: Mapping[Seat, Box]) -> tuple[Seat, bool]:
    """Whose they are, and whether that is clear. A collection's columns face its owner."""
    if (seat := _area(frame, cards)) in chairs:
        return seat or "", True
    points = [frame.point(card) for card in cards]
    span = max((a - b for a in points for b in points), key=abs)
    facing = [seat for seat, box in chairs.items() if abs((span / box.heading).imag) < _ASKEW * abs(span)]
    possible = facing if facing and abs(span) > NEARBY else list(chairs)
    (near, seat), *others = sorted((fmean(map(chairs[each].distance, points)), each) for each in possible)
    return seat, all(far > _CLEARLY * near for far, _ in others)


def _counted(frame: Frame, seat: Seat, areas: Mapping[Seat, list[CardId]]) -> list[CardId]:
    """Outside a drawn area, face-down cards count only as a majority that was turned: others are discards."""
    held = {each: _colours(cards) for each, cards in areas.items()}
    face_up = _colours(card for card in areas[seat] if frame.rest[card].is_open)

    def counts(card: CardId) -> bool:
        is_majority = held[seat][colour(card)] == max(each[colour(card)] for each in held.values())
        is_turned = is_majority and colour(card) not in face_up
        return frame.rest[card].is_open or is_turned or _area(frame, [card]) == seat

    return list(filter(counts, areas[seat]))


def _area(frame: Frame, cards: Sequence[CardId]) -> Seat | None:
    """The seat in whose drawn area most of these cards lie."""
    areas = [place for place in frame.table.zones if kind(place) == "area"]
    inside = Counter(owner(place) for place in areas for card in cards if _is_in(frame, card, place))
    return inside.most_common(1)[0][0] if inside else None


def _is_in(frame: Frame, card: CardId, *places: Place) -> bool:
    zones = frame.table.zones
    return any(place in zones and not zones[place].distance(frame.point(card)) for place in places)


def _colours(cards: Iterable[CardId]) -> Counter[str]:
    return Counter(map(colour, cards))
