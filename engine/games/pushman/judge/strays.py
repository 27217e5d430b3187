"""What has clearly and lastingly changed in the rows, though no play accounts for it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from engine.games.pushman.judge.hiding import COVERING, Loss, losses
from engine.games.pushman.judge.table_row import CardIds, Rows, TableRow, with_row
from engine.timeline import CardId, Frame, face
from engine.timeline.nearness import ON_TOP

_LOCAL = 2
"""With strays in more rows than this, people are rearranging the table."""
_IN_ROW = 1.4
"""A card has joined a row if it lies within so many steps of a card of it."""


class RowChange(NamedTuple):
    how: Literal["covered", "laid-on", "gone", "traded", "back"]
    row: TableRow
    cards: CardIds
    moved: CardId
    """The card that somebody moved: the one on top, if they are covered."""
    is_news: bool = True
    """It does not merely mend or follow from a mistake that has been counted."""


def find_strays(
    rows: Rows, amiss: Mapping[CardId, TableRow], frames: Sequence[Frame], step: float
) -> tuple[list[RowChange], Rows]:
    """The strays, and the rows with those that have merely been moved about noted where they lie now.

    They show in the first of the frames, and are mended in none. Those `amiss` have strayed before.
    """
    seen, deadline = frames[0], frames[-1]
    touched = [row for row in rows if row.settled <= seen.number and not row.is_untouched(seen)]
    strays = list(_returned(rows, amiss, seen, deadline, step)) if amiss else []
    if trade := touched and _traded(touched, seen, deadline):
        return [*strays, trade], rows
    for row in touched:
        rows = with_row(rows, row := row.relabelled(seen))
        clear = {
            card: loss
            for card, loss in losses(row, seen, step).items()
            if _counts(card, loss, rows, row, seen, step)
        }
        if not _is_one_change(row, clear):
            rows = with_row(rows, row.as_in(seen))
        elif deadline.carried.isdisjoint(row.cards) and all(
            clear.keys() <= losses(row, frame, step).keys() for frame in frames[:0:-1]
        ):
            cover = next(iter(clear.values())).cover
            strays.append(
                RowChange("covered" if cover else "gone", row, tuple(clear), cover or next(iter(clear)))
            )
    return (strays if len(strays) <= _LOCAL else []), rows


def adopted(rows: Rows, stray: RowChange, frame: Frame, step: float) -> Rows:
    """The rows as they lie after it."""
    if stray.how == "traded":
        return tuple(row.swapped(*stray.cards) for row in rows)
    if stray.how in ("covered", "laid-on"):
        row = next(row for row in rows if row.number == stray.row.number)
        return with_row(rows, row.slid(row.cards.index(stray.moved), len(stray.cards), 0).as_in(frame))
    card = stray.moved
    for row in rows:
        if any(card in pile for pile in row.piles()):
            rows = with_row(rows, row.without(card).as_in(frame))
    if stray.how == "back" and card in stray.row.cards:  # It was all of its row.
        return with_row(rows, stray.row.as_in(frame))
    others = [row for row in rows if stray.how == "back" or row.number != stray.row.number]
    if joined := _row_joined(others, card, frame, step):
        return with_row(rows, joined.inserted(_index_in(joined, card, frame), card, 0).as_in(frame))
    return rows


def _counts(card: CardId, loss: Loss, rows: Rows, row: TableRow, frame: Frame, step: float) -> bool:
    """A card that is a little way from its row has clearly left it if it lies in another."""
    if loss.is_clear or loss.cover:
        return loss.is_clear
    joined = _row_joined(
        [other._replace(cards=tuple(c for c in other.cards if c != card)) for other in rows],
        card,
        frame,
        step,
    )
    return bool(joined and joined.number != row.number and len(row.cards) > 1)


def _is_one_change(row: TableRow, lost: dict[CardId, Loss]) -> bool:
    """One card is lost, or the end has slid over several. Anything else is a row that has been tidied."""
    return len(lost) == 1 or (
        0 < len(lost) <= 3 and all(loss.cover == row.cards[-1] for loss in lost.values())
    )


def _traded(touched: Sequence[TableRow], seen: Frame, deadline: Frame) -> RowChange | None:
    """Just two cards have moved, and each lies where the other lay."""
    moved = [
        (card, spot, row)
        for row in touched
        for card, spot in zip(row.cards, row.spots, strict=True)
        if abs(seen.point(card) - spot) > ON_TOP
    ]
    if len(moved) != 2 or face(moved[0][0]) == face(moved[1][0]):
        return None
    (first, first_spot, row), (second, second_spot, other_row) = moved
    if len(row.cards) == len(other_row.cards) == 1:  # Those are whole rows.
        return None
    is_traded = all(
        abs(frame.point(card) - spot) < ON_TOP
        for frame in (seen, deadline)
        for card, spot in ((first, second_spot), (second, first_spot))
    )
    return RowChange("traded", row, (first, second), first) if is_traded else None


def _returned(
    rows: Rows, amiss: Mapping[CardId, TableRow], seen: Frame, deadline: Frame, step: float
) -> Iterator[RowChange]:
    for card in sorted(set(amiss).difference(*(row.cards for row in rows))):
        was = amiss[card]
        row, stays = _row_joined(rows, card, seen, step), deadline.since[card] <= seen.number
        if row and (stays or _row_joined([row], card, deadline, step)):
            yield RowChange("back", row, (card,), card)
        elif all(row.number != was.number for row in rows) and abs(seen.point(card) - was.spots[0]) < step:
            yield RowChange("back", was, (card,), card)


def _row_joined(rows: Sequence[TableRow], card: CardId, frame: Frame, step: float) -> TableRow | None:
    """The row in which the card lies on view."""
    point = frame.point(card)
    gaps = [(abs(frame.point(other) - point), row) for row in rows for other in row.cards]
    gap, row = min(gaps, default=(0, None))
    return row if frame.rest[card].is_open and COVERING * step < gap <= _IN_ROW * step else None


def _index_in(row: TableRow, card: CardId, frame: Frame) -> int:
    """Where it makes the row least longer."""
    point, points = frame.point(card), [frame.point(other) for other in row.cards]
    detours = [abs(a - point) + abs(point - b) - abs(a - b) for a, b in pairwise(points)]
    if len(points) == 1 and not row.heading:  # The card that has lain longer is the first.
        return int(frame.since[card] >= frame.since[row.cards[0]])
    if len(points) == 1:
        return int(((point - points[0]) * row.heading.conjugate()).real >= 0)
    detours = [abs(point - points[0]), *detours, abs(point - points[-1])]
    return detours.index(min(detours))
