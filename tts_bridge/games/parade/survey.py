"""Tells who played at a saved table with no areas drawn, and which face-down cards they had collected.

After a game the hands are empty, and a majority lies face down as the discards do. Lengths are in card
widths.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations

from engine.cards import Seat, colour, kind, owner
from engine.games.parade.rules import KEEP, Parade
from engine.timeline.geometry import Box
from tts_bridge.games.parade.chain import find_row
from tts_bridge.table.survey import Lying, axis_of, lying, moved_apart
from tts_bridge.tts.card_naming import Namer
from tts_bridge.tts.wire.snapshot import Snapshot

_OVERLAP, _SPREAD = 0.9, 3.5
"""Within what distance cards overlap, and the colours of one collection lie."""
_MIDDLE = 0.8
"""The parade's core has this share of the greatest distance that any card has from the players."""
_ASKEW = 0.45
"""The sine of the angle that a collection's width may make with its owner's hand zone."""


def surveyed(snapshot: Snapshot, namer: Namer) -> Snapshot:
    """The table with the parade and each collection in a zone."""
    pieces, width = lying(snapshot, namer)
    zones = [(kind(zone["name"]), owner(zone["name"]), zone) for zone in snapshot["zones"]]
    hands = {seat: Box.of(zone) for what, seat, zone in zones if what == "hand"}
    chairs = {seat: Box(hand.centre / width, hand.heading) for seat, hand in hands.items()}
    if any(what == "area" for what, _, _ in zones) or not chairs or len(pieces) > len(Parade.cards):
        return snapshot
    shown = [piece for piece in pieces if not piece.thing["face_down"]]
    parade = _parade(shown, chairs)
    collected = [piece for piece in shown if piece not in parade]
    down = [piece for piece in pieces if piece.thing["face_down"]]
    mixed = [piece.point for piece in down if len(_colours(_heap(piece, down))) > 1]  # Deck and discards.
    turned = [piece for piece in down if all(abs(piece.point - at) >= _OVERLAP for at in mixed)]
    holders = {thing.get("hand") for thing in snapshot["objects"] if any(map(namer.card, thing["cards"]))}
    seats = holders | _collectors(collected + turned, chairs)
    if not (chairs := {seat: at for seat, at in chairs.items() if seat in seats}):
        return snapshot
    areas = _by_seat(collected, chairs)
    for seat, own in _majorities(areas, _by_seat(turned, chairs)).items():
        areas[seat] += own
    places = {"parade": parade} | {f"area:{seat}": own for seat, own in areas.items()}
    return moved_apart(snapshot, places, width)


def _parade(shown: list[Lying], chairs: Mapping[Seat, Box]) -> list[Lying]:
    """All that lies on the line through the cards that are furthest from the players."""
    room = {piece.point: min(chair.distance(piece.point) for chair in chairs.values()) for piece in shown}
    middle = [point for point in room if room[point] >= _MIDDLE * max(room.values())]
    if not (row := find_row(middle, 1, chairs.values()) or find_row(list(room), 1, chairs.values())):
        return []
    axis = axis_of(row)
    line = [piece for piece in shown if abs(axis.local(piece.point).imag) < _OVERLAP]
    heaps = [_colours(_heap(piece, shown)) for piece in shown if piece in line or piece.point in middle]
    in_columns = sum(len(heap) == 1 < heap.total() for heap in heaps)
    return line if 3 * in_columns < len(heaps) else []  # Collections: the parade was cleared away.


def _colours(pieces: Iterable[Lying]) -> Counter[str]:
    return Counter(colour(card) for piece in pieces for card in piece.cards)


def _heap(piece: Lying, pieces: list[Lying]) -> list[Lying]:
    return [other for other in pieces if abs(other.point - piece.point) < _OVERLAP]


def _nearest(point: complex, chairs: Mapping[Seat, Box]) -> Seat:
    return min(chairs, key=lambda seat: chairs[seat].distance(point))


def _by_seat(pieces: list[Lying], chairs: Mapping[Seat, Box]) -> dict[Seat, list[Lying]]:
    return {seat: [piece for piece in pieces if _nearest(piece.point, chairs) == seat] for seat in chairs}


def _collectors(pieces: list[Lying], chairs: Mapping[Seat, Box]) -> set[Seat]:
    """A collection may reach toward an empty chair, but its columns, one of each colour, face its own."""
    groups = [[piece] for piece in pieces]
    gaps = sorted(
        (abs(pieces[a].point - pieces[b].point), a, b) for a, b in combinations(range(len(pieces)), 2)
    )
    for gap, a, b in gaps:
        first, second = groups[a], groups[b]
        if first is not second and gap < (_OVERLAP if _colours(first) & _colours(second) else _SPREAD):
            joined = first + second
            groups = [joined if group is first or group is second else group for group in groups]
    sizes: Counter[Seat] = Counter()
    for piece, group in zip(pieces, groups, strict=True):
        axis = axis_of([each.point for each in group])
        facing = {seat: at for seat, at in chairs.items() if abs((axis.heading / at.heading).imag) < _ASKEW}
        possible = facing if facing and axis.width > _SPREAD else chairs
        sizes[_nearest(piece.point, possible)] += len(piece.cards)
    return {seat for seat, size in sizes.items() if size >= KEEP}


def _majorities(
    shown: Mapping[Seat, list[Lying]], turned: Mapping[Seat, list[Lying]]
) -> dict[Seat, list[Lying]]:
    """Of each seat's face-down cards, those of a colour that it has the most of, and none of face up."""
    held = {seat: _colours(shown[seat] + turned[seat]) for seat in shown}

    def counts(seat: Seat, shade: str) -> bool:
        most = max(each[shade] for each in held.values())
        return held[seat][shade] == most and shade not in _colours(shown[seat])

    return {
        seat: [piece for piece in own if counts(seat, colour(piece.cards[0]))] for seat, own in turned.items()
    }
