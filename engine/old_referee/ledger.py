"""Keep the ledger of marks as positions arrive. Nothing is judged here."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, repeat
from operator import attrgetter

from engine.cards import Place, kind, owner
from engine.old_referee.copies import identify
from engine.old_referee.frame import AWAY, Frame, Mark, Stay, Token, at_deal
from engine.old_referee.interruptions import is_swept
from engine.old_referee.spotter import Spotter
from engine.position import CARRIED, Lying, Position

_RECENT = 12
"""The most marks that two plays leave."""
_NEW = Stay()
_MISSING = Lying("", face_down=True)


def follow(spotter: Spotter, frames: Sequence[Frame], position: Position) -> Frame:
    """The frame that comes after `frames`. One that can only have come about unseen is taken as a gap."""
    before, now = frames[-1], _follow(spotter, frames, position)
    has_appeared = any(before.place(token) == AWAY != now.place(token) for token in before.at(CARRIED))
    players = {mark.seat for mark in now.marks[-_RECENT:] if mark.earliest == now.number and not mark.slide}
    was_in_flight = before.position.gap and len(before.at(CARRIED)) > 1
    is_gap = not position.gap and (has_appeared or was_in_flight or len(players) > 1)
    return _follow(spotter, frames, position._replace(gap=True)) if is_gap else now


def _follow(spotter: Spotter, frames: Sequence[Frame], position: Position) -> Frame:
    before, number = frames[-1], len(frames)
    changed = identify(before, position)
    stays, landed = dict(before.stays), []
    for place, tokens in changed.items():
        cards = repeat(_MISSING) if place == AWAY else position.places.get(place, ())
        for token, lying in zip(tokens, cards, strict=False):
            was = stays.get(token, _NEW)
            if place == CARRIED:
                stays[token] = was._replace(carried=True, out=was.out or number)
            elif (
                was.place != place
                or was.carried
                or was.face_down != lying.face_down
                or was.on_pile != lying.on_pile
            ):
                stays[token] = _land(was, place, lying, number, token in before.public)
                landed.append(token)
    now = replace(before, number=number, position=position, places={**before.places, **changed}, stays=stays)
    now.late |= position.gap and not before.marks
    if now.marks and (position.gap or not now.public.keys().isdisjoint(landed)):
        landed += sorted(_take_back(spotter, now, landed).difference(landed))
    if landed and (now.marks or _set_up(spotter, at_deal(frames), now, landed)):
        _add(now, list(spotter.spot(frames, now, landed)))
    return now


def _land(was: Stay, place: Place, lying: Lying, now: int, is_public: bool) -> Stay:
    """A public card that passes through a hand does not become that hand's."""
    holder, drawn, is_out = was.holder, was.drawn, kind(place) not in ("deck", "hand")
    if not (is_public or is_out) and holder != (seat := owner(place) if kind(place) == "hand" else None):
        holder, drawn = seat, now
    stayed = place == was.place
    shown = (is_out and not lying.face_down) or (was.shown and (stayed or is_public))
    since, out = was.since if stayed else now, (was.out or now) if is_out else 0
    return Stay(
        place, since, lying.face_down, lying.on_pile, lying.moved_by, False, shown, holder, drawn, out
    )


def _take_back(spotter: Spotter, now: Frame, landed: list[Token]) -> set[Token]:
    """Strike out the marks that have been undone, of the last two plays at most. Returns their cards."""
    standing: list[Mark] = []
    withdrawn: set[Token] = set()
    for mark in reversed(now.marks):
        is_redone = now.position.gap and len(standing) < _RECENT and spotter.is_redone(mark, now)
        turns_since = _turns_since(mark, standing) if is_redone or mark.token in landed else None
        if turns_since is None or not (
            is_redone or _is_back(mark, now, turns_since) or spotter.undoes(mark, now)
        ):
            standing.append(mark)
        elif turns_since >= 2 and (mark.slide or mark.skip is None):
            standing.append(mark)  # It is too late for that.
        elif not mark.slide:
            withdrawn.add(mark.token)
            if turns_since and mark.seat:
                now.mending = {**now.mending, mark.seat: mark.earliest}
    now.marks = tuple([mark for mark in reversed(standing) if mark.token not in withdrawn])
    if withdrawn:
        now.public = {token: place for token, place in now.public.items() if token not in withdrawn}
        now.stays = {
            **now.stays,
            **{token: _made_private(now.stays[token], now.number) for token in withdrawn},
        }
    if not now.marks:
        now.public, now.mending = {}, {}
    return withdrawn


def _turns_since(mark: Mark, later: Sequence[Mark]) -> int:
    """How many plays have begun since the mark's own. `later` lists the newest mark first."""
    seats = [seat for seat, _ in groupby(other.seat for other in reversed(later) if not other.slide)]
    is_own = seats[:1] == [mark.seat] or (mark.slide and mark.seat is None)
    return max(0, len(seats) - is_own)


def _is_back(mark: Mark, now: Frame, turns_since: int) -> bool:
    place = now.place(mark.token)
    if mark.slide:
        return False
    if kind(place) == "deck":  # It was taken back together with the draw that it came from.
        return now.position.gap or not (mark.seat or turns_since)
    return place == f"hand:{mark.seat}" if mark.seat else not turns_since and kind(place) == "hand"


def _made_private(stay: Stay, now: int) -> Stay:
    lying = Lying("", stay.face_down, stay.on_pile, stay.moved_by)
    return _land(stay._replace(shown=False), stay.place, lying, now, is_public=False)


def _set_up(spotter: Spotter, deal: Frame, now: Frame, landed: list[Token]) -> bool:
    """Seat the players and take the board as dealt, if what has landed could be the first play."""
    if not any(now.stays[token].out for token in landed) or not spotter.can_begin(deal, now):
        return False
    board = spotter.board(deal)
    if is_swept(replace(deal, public=board), now):
        return False

    def was_parked(stay: Stay) -> bool:
        return bool(stay.holder) and stay.since == now.number and not now.position.gap

    now.teams = spotter.teams(now)
    now.public = {token: at for token, at in board.items() if not was_parked(now.stays[token])}
    return True


def _add(now: Frame, marks: list[Mark]) -> None:
    if marks:
        marks = [
            replace(mark, earliest=now.mending.get(mark.seat or "", mark.earliest)) if now.mending else mark
            for mark in marks
        ]
        now.mending = {seat: at for seat, at in now.mending.items() if all(m.seat != seat for m in marks)}
        now.marks = tuple(sorted((*now.marks, *marks), key=attrgetter("at")))
        now.public = {**now.public, **{mark.token: mark.place for mark in marks if not mark.slide}}
    elif not now.marks:
        now.public = {}
