"""At which row a hero lies. The rows are ranked by how well its position suits their ends."""

from collections.abc import Sequence
from math import inf
from statistics import median
from typing import NamedTuple

from engine.games.pushman.judge.hiding import is_in_centre
from engine.games.pushman.judge.lays import Lay
from engine.games.pushman.judge.table_row import Rows, TableRow, number_of
from engine.timeline import CardId, Frame
from engine.timeline.nearness import BESIDE, NEARBY, ON_TOP

_ASKEW = 0.4
"""The misfit of a card that lies a step from the end but not straight on, in steps."""
_ELSEWHERE = 0.3
"""Added where the card suits the place that the row's end has left, or lies further in after a gap."""
_AT_END = 1.0
"""The greatest misfit of a card that plainly lies at a row's end."""
_AS_GOOD = 0.45
"""Two misfits that differ by less than this do not tell two rows apart."""
_WRAPPED = 3
"""The fewest cards in a line of a row that goes on in a second one."""
_MEASURED = 15
"""The usual step is that of so many first neighbours. Then it stands, and so does what was read with it."""


class RowChoice(NamedTuple):
    row: TableRow
    at: int
    """The frame since which the card has lain at this row."""
    doubt: float
    """How much better another row suits it."""
    is_at_end: bool
    is_exact: bool = False
    """It lies just where the next card of the row would."""


def usual_step(frames: Sequence[Frame], lays: Sequence[Lay], board: Sequence[CardId]) -> float:
    """How far this table lays a hero from its neighbour."""
    by_number: dict[int | None, list[CardId]] = {}
    for card in board:
        by_number.setdefault(number_of(card), []).append(card)
    steps: list[float] = []
    for lay in lays:
        if len(steps) == _MEASURED:
            break
        if (number := number_of(lay.card)) is not None:
            frame = frames[max(at for at in lay.stops if at < lay.next_turn)]
            point = frame.point(lay.card)
            lower, equal, higher = (
                min([abs(frame.point(other) - point) for other in by_number.get(each % 10, ())], default=inf)
                for each in (number - 1, number, number + 1)
            )
            gap = min(lower, higher)  # Beside a card that covers its equal, the neighbour is of another row.
            steps += [gap] * (ON_TOP / 2 < gap < min(equal, BESIDE + ON_TOP))
            by_number.setdefault(number, []).append(lay.card)
    return median(steps) if steps else 0.7


def placements(frames: Sequence[Frame], lay: Lay, rows: Rows, step: float) -> list[RowChoice]:
    """The rows that it may have been laid at. Where it was moved from row to row, the latest is first."""
    found: dict[int, RowChoice] = {}
    for at in lay.stops:
        frame = frames[at]
        now = _rows_near(frame, lay.card, rows, step) if frame.is_on_table(lay.card) else []
        if any(each.is_at_end for each in now) or not any(each.is_at_end for each in found.values()):
            earlier = {number: each._replace(doubt=each.doubt + _AS_GOOD) for number, each in found.items()}
            found = {each.row.number: _since(each, found.get(each.row.number)) for each in now}
            found |= {
                number: each for number, each in earlier.items() if each.is_at_end and number not in found
            }
    return list(found.values())


def _since(now: RowChoice, earlier: RowChoice | None) -> RowChoice:
    return now._replace(at=earlier.at) if earlier and earlier.is_at_end else now


def _rows_near(frame: Frame, card: CardId, rows: Rows, step: float) -> list[RowChoice]:
    """Those whose end suits the card as well as any. If none suits it well, also those that it lies by."""
    point, at = frame.point(card), frame.number
    rows = tuple([row for row in rows if row.settled <= at or row.cards[-1] in frame.shown])
    misfits = [_misfit(frame, point, row, step) for row in rows]
    best = min(misfits, default=inf)
    limit = min(best + _AS_GOOD, _AT_END)
    found = [
        RowChoice(row, at, off - best, True, off < ON_TOP)
        for row, off in zip(rows, misfits, strict=True)
        if off <= limit
    ]
    if best > _ELSEWHERE and not is_in_centre(card, frame):
        gaps = [min(abs(frame.point(other) - point) for other in row.cards) for row in rows]
        nearest = min(gaps, default=inf)
        limit = min(NEARBY, nearest + (_AS_GOOD if found else NEARBY))
        found += [
            RowChoice(row, at, gap - nearest, False)
            for row, gap in zip(rows, gaps, strict=True)
            if gap <= limit and all(each.row is not row for each in found) and _may_go_on(row, point, rows)
        ]
    return found


def _may_go_on(row: TableRow, point: complex, rows: Rows) -> bool:
    """Only a long row is wrapped. A short one goes on ahead, or else away from the other rows."""
    heading = row.heading or row.spots[0] - sum(other.spots[0] for other in rows) / len(rows)
    return len(row.cards) >= _WRAPPED or ((point - row.spots[-1]) * heading.conjugate()).real >= 0


def _misfit(frame: Frame, point: complex, row: TableRow, step: float) -> float:
    """How far the point is from where the next card of the row would be put."""
    end, spot = frame.point(row.cards[-1]), row.spots[-1]
    misfit = _misfit_at(point - end, row, step)
    if end != spot:
        misfit = min(misfit, _misfit_at(point - spot, row, step) + _ELSEWHERE)
    if frame.table.gap:  # It may have been pushed since.
        misfit = min(misfit, min(abs(point - spot) for spot in row.spots[-4:]) + _ELSEWHERE)
    return misfit


def _misfit_at(offset: complex, row: TableRow, step: float) -> float:
    """A card may lie on the end, a step straight on from it, or a step to any side."""
    gap = abs(offset)
    if gap > step + NEARBY:
        return gap - step
    heading = row.heading
    askew = abs(gap - step) + _ASKEW * step * (1 if heading else 0.5)
    return min(gap, askew, abs(offset - step * heading))


def spot_for(row: TableRow, point: complex, step: float, is_gap: bool) -> complex:
    """Where a card belongs that is laid on next: where it lies, unless that is on the end or far off."""
    end = row.spots[-1]
    own_step = min(step, abs(end - row.spots[-2])) if len(row.spots) > 1 else step
    is_pushed = is_gap and (
        abs(point - end) > step + NEARBY or any(abs(point - s) < own_step / 2 for s in row.spots)
    )
    if abs(point - end) < own_step / 2 or is_pushed:
        return end + own_step * (row.heading or 1)
    return point
