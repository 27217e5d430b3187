"""Which of a row's visible cards a frame shows to be visible no longer.

People slide a card over another, tuck that under, turn it over or put it away. Any sign
of these bears out a push or a cover. Only a clear one counts against a player.
"""

from itertools import pairwise
from typing import NamedTuple

from engine.games.pushman.judge.table_row import TableRow
from engine.timeline import CardId, Frame
from engine.timeline.nearness import BESIDE, NEARBY, ON_TOP

COVERING = 0.62
"""A card may cover another if they lie closer than this share of the step that was between them."""
_CLEARLY_COVERING = 0.45
_BESIDE = 0.8
"""A card clearly does not cover another if they lie further apart than this share of the usual step."""
_OUT_OF_LINE = 0.5
"""How much further than both its neighbours a card must have moved, for that to be a sign."""


class Loss(NamedTuple):
    is_clear: bool
    cover: CardId | None = None
    """The card of the row that lies on it, if any."""


def losses(row: TableRow, frame: Frame, step: float) -> dict[CardId, Loss]:
    if row.is_untouched(frame):
        return {}
    found = {card: Loss(False) for card in row.cards if frame.rest[card].face_down}
    found |= _put_away(row, frame, step)
    lying = [index for index, card in enumerate(row.cards) if frame.is_on_table(card)]
    found |= _covered(row, lying, frame, step)
    return found


def lies_beside(hidden: CardId, cover: CardId, frame: Frame, step: float) -> bool:
    """Whether a card that should be hidden clearly lies on view next to its cover."""
    gap = abs(frame.point(hidden) - frame.point(cover))
    return frame.rest[hidden].is_open and frame.rest[cover].is_open and _BESIDE * step < gap <= step + 1


def _covered(row: TableRow, lying: list[int], frame: Frame, step: float) -> dict[CardId, Loss]:
    """A card is covered by the next one. The end also hides all that it has slid past."""
    found, cards, spots = dict[CardId, Loss](), row.cards, row.spots
    for index, following in pairwise(lying):
        was = min(step, abs(spots[index + 1] - spots[index]))
        for cover in dict.fromkeys((following, lying[-1])):
            gap = abs(frame.point(cards[cover]) - frame.point(cards[index]))
            if gap < COVERING * was:
                loss = Loss(gap < _CLEARLY_COVERING * was, cards[cover])
                found |= dict.fromkeys(cards[index:cover], loss)
        if cards[index] in found and found[cards[index]].cover == cards[-1]:
            break
    return found


def _put_away(row: TableRow, frame: Frame, step: float) -> dict[CardId, Loss]:
    """The cards that have left the table or the rest of the row. Moving all of a row changes nothing."""
    found = {card: Loss(True) for card in row.cards if not frame.is_on_table(card)}
    points = {card: frame.point(card) for card in row.cards if card not in found}
    shifts = {
        card: points[card] - spot for card, spot in zip(row.cards, row.spots, strict=True) if card in points
    }
    if len(points) < 2:
        return found | {card: Loss(True) for card in points if is_in_centre(card, frame) and shifts[card]}
    body = _body(row, points, shifts, max(BESIDE, 1.5 * step))
    apart = [card for card in points if card not in body]
    for card in apart:
        gap = min(abs(points[card] - points[other]) for other in body)
        found[card] = Loss(
            len(apart) == 1 and (gap > NEARBY or frame.rest[card].face_down or is_in_centre(card, frame))
        )
    order = list(points)
    for index, card in enumerate(order):
        neighbours = order[max(0, index - 1) : index] + order[index + 1 : index + 2]
        own = abs(shifts[card])
        if (
            own > _OUT_OF_LINE
            and all(abs(shifts[card] - shifts[other]) > _OUT_OF_LINE for other in neighbours)
            and own > max(abs(shifts[other]) for other in neighbours) + ON_TOP
        ):
            found.setdefault(card, Loss(False))
    return found


def _body(
    row: TableRow, points: dict[CardId, complex], shifts: dict[CardId, complex], reach: float
) -> list[CardId]:
    """The cards that are still the row: those that lie where it lay or moved least, and their company."""
    body = [card for card, point in points.items() if any(abs(point - spot) < ON_TOP for spot in row.spots)]
    body = body or [min(shifts, key=lambda card: abs(shifts[card]))]
    waiting = [card for card in points if card not in body]
    for member in body:
        for card in list(waiting):
            if abs(points[card] - points[member]) <= reach or abs(shifts[card] - shifts[member]) < ON_TOP:
                body.append(card)
                waiting.remove(card)
    return body


def is_in_centre(card: CardId, frame: Frame) -> bool:
    centre = frame.table.zones.get("discard")
    return bool(centre and not centre.distance(frame.point(card)))
