"""The game is finished when a seat's last action is complete. Whatever is moved after that is clearing up."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from engine.games.pushman.judge.costs import ILLEGAL, UNLIKELY, UNUSUAL
from engine.games.pushman.judge.lays import Lay
from engine.games.pushman.judge.readings import PartialReading
from engine.games.pushman.judge.table_row import number_of
from engine.games.pushman.judge.teams import Teams
from engine.timeline import Frame

_LAST_TOUCHES = 8
"""For so many changes of the table, the last play may still be completed or mended."""
_HOPELESS = 15 * ILLEGAL
"""With so much amiss the game is doubtful anyway, and is not read again for each last touch."""
_SETTLING = 6
"""What is amiss in so many of the last plays may be an attempt to explain a slide that is yet to come."""


def until_finish(
    frames: Sequence[Frame],
    teams: Teams,
    lays: Sequence[Lay],
    explain: Callable[[int], list[PartialReading]],
    is_over: Callable[[PartialReading, int], bool],
) -> tuple[int | None, list[PartialReading]]:
    """The frame of the finish if there is one, and the readings of the frames up to it."""
    finish, best = None, list[PartialReading]()
    for end in islice(_possible_ends(frames, teams, lays), _LAST_TOUCHES):
        found = explain(end)
        if is_over(found[0], end) and (not best or _completes(found[0], best[0])):
            finish, best = end, found
        if found[0].cost > _HOPELESS or (best and _is_plainly_complete(best[0])):
            break
    if best:
        return finish, best
    found = explain(last := len(frames) - 1)
    return (last if is_over(found[0], last) else None), found


def is_complete(reading: PartialReading, frame: Frame, options: frozenset[str]) -> bool:
    """A push card that lies face up waits for its slide, and a hero at a row for being turned over."""
    must_push = "optional_push" not in options and any(len(row.cards) > 1 for row in reading.rows)
    for action in (action for read in reading.plays[-2:] for action in read.play.actions):
        card = action.lay.card
        if action.verb == "play" and card not in frame.shown and not frame.table.gap:
            return False
        if action.verb == "discard" and must_push and number_of(card) is None and frame.rest[card].is_open:
            return False
    return True


def _possible_ends(frames: Sequence[Frame], teams: Teams, lays: Sequence[Lay]) -> Iterator[int]:
    """The frames with a change in which all the cards of some seat have been put down."""
    lays = [lay for lay in lays if not (lay.is_before_hand and lay.until and len(lay.stops) == 1)]
    laid = Counter(lay.seat for lay in lays)
    lays = [lay for lay in lays if laid[lay.seat] >= len(teams.decks[lay.seat])]
    for frame in frames[lays[0].at :] if lays else ():
        at = frame.number
        out = Counter(lay.seat for lay in lays if lay.at <= at < (lay.until or at + 1))
        if (frame.moved or frame.turned) and any(
            count >= len(teams.decks[seat]) for seat, count in out.items()
        ):
            yield at


def _completes(later: PartialReading, earlier: PartialReading) -> bool:
    """Whether it has less amiss, or its last push has hidden more cards by then."""
    hidden, before = (len(each.plays[-1].play.actions[0].hidden) for each in (later, earlier))
    return later.cost < earlier.cost + 3 * UNLIKELY * (hidden > before)


def _is_plainly_complete(reading: PartialReading) -> bool:
    """A super push may go further, and a push card that was put away may yet get its slide."""
    plays, last = reading.plays[-_SETTLING:], reading.plays[-1].play.actions[0]
    if any(read.play.cost >= UNUSUAL + 3 * UNLIKELY or read.strays for read in plays):
        return False
    return last.verb == "push" or number_of(last.lay.card) is not None
