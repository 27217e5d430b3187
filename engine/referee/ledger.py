"""Keep the ledger of marks as positions arrive. Nothing is judged here."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest
from operator import attrgetter

from engine.cards import Place, Places, Seat, kind, owner
from engine.message import Message
from engine.position import CARRIED, Lying, Position
from engine.referee.copies import identify
from engine.referee.frame import AWAY, Frame, Mark, Stay, Token, at_deal

_NOWHERE = Stay()
_MISSING = Lying("", face_down=True)


class Spotter(ABC):
    """What a game makes of single frames."""

    @abstractmethod
    def teams(self, frame: Frame) -> dict[Seat, str]:
        """The seats that would be in a game that began here, as in `Frame.teams`."""

    @abstractmethod
    def can_begin(self, before: Frame, now: Frame) -> bool:
        """Whether `before` has the table set for play, and `now` the players."""

    def obstacle(self, frame: Frame) -> Message | None:
        """What keeps a game from beginning with these hands, beside their number."""
        return None

    @abstractmethod
    def board(self, frame: Frame) -> dict[Token, Place]:
        """The cards that belong to the table and to no hand, were play to begin here."""

    @abstractmethod
    def as_it_lies(self, frame: Frame) -> tuple[dict[Seat, str], Places]:
        """The seats and the places of a state, from this frame alone. The hands may be empty by now."""

    @abstractmethod
    def spot(self, frames: Sequence[Frame], now: Frame, shifted: Sequence[Token]) -> Iterator[Mark]:
        """The marks that the shifted cards leave. `now` has no new mark yet."""

    @abstractmethod
    def undoes(self, mark: Mark, now: Frame) -> bool:
        """Whether a recent mark is void now that its card has shifted, though not back to the hand."""

    @abstractmethod
    def looks_over(self, frame: Frame, seats: Collection[Seat]) -> bool:
        """A quick look, which every finished game passes."""


def follow(spotter: Spotter, frames: Sequence[Frame], position: Position) -> Frame:
    """The frame that comes after `frames`."""
    before, number = frames[-1], len(frames)
    changed = identify(before, position)
    stays, shifted = dict(before.stays), []
    for place, tokens in changed.items():
        for token, lying in zip_longest(tokens, position.places.get(place, ()), fillvalue=_MISSING):
            was = stays.get(token, _NOWHERE)
            if was.place != place or was.carried or was[2:4] != lying[1:3]:
                stays[token] = _shift(was, place, lying, number, token in before.public)
                shifted.append(token)
    places = {**before.places, **changed}
    late = before.late or (position.gap and not before.marks)
    now = Frame(
        number, position, places, stays, before.marks, before.public, before.teams, before.mending, late
    )
    if landed := [token for token in shifted if not stays[token].carried]:
        _take_back(spotter, now, landed)
        _add_marks(spotter, frames, now, landed)
    return now


def astray(frame: Frame, game: Frame) -> int:
    """How many of the game's public cards lie, in `frame`, where play does not take them."""
    count = 0
    for token, origin in game.public.items():
        place = frame.place(token)
        count += place != origin and kind(place) in ("deck", "hand", AWAY, kind(origin))
    return count


def is_swept(before: Frame, now: Frame) -> bool:
    """Whether the cards have been gathered for a new deal."""
    for place, tokens in now.places.items():
        is_refilled = tokens is not before.places.get(place) and kind(place) in ("deck", AWAY)
        if is_refilled and not before.public.keys().isdisjoint(tokens):
            return 2 * astray(now, before) > len(before.public)
    return False


def _shift(was: Stay, place: Place, lying: Lying, now: int, public: bool) -> Stay:
    out = now if was.out is None else was.out
    if place == CARRIED:
        return was._replace(carried=True, out=out)
    holder, drawn, is_out = was.holder, was.drawn, kind(place) not in ("deck", "hand")
    if not (public or is_out) and holder != (seat := owner(place) if kind(place) == "hand" else None):
        holder, drawn = seat, now
    stayed = place == was.place
    shown = (is_out and not lying.face_down) or (was.shown and (stayed or public))
    since = was.since if stayed else now
    return Stay(place, since, *lying[1:], False, shown, holder, drawn, out if is_out else None)


def _take_back(spotter: Spotter, now: Frame, landed: list[Token]) -> None:
    """Strike out the marks that have been undone, of the last two plays at most."""
    if now.public.keys().isdisjoint(landed):
        return
    kept: list[Mark] = []
    undone: list[Mark] = []
    for mark in reversed(now.marks):
        if mark.token in landed:
            runs = [seat for seat, _ in groupby(m.seat for m in kept if not m.slide)]
            turns_since = len(runs) - (runs[-1:] == [mark.seat])
            is_recent = turns_since < 2 or (mark.skip is not None and not mark.slide)
            if is_recent and (_is_back(mark, now, turns_since) or spotter.undoes(mark, now)):
                undone.append(mark)
                if turns_since and mark.seat:
                    now.mending = {**now.mending, mark.seat: mark.earliest}
                continue
        kept.append(mark)
    if undone:
        cards = {mark.token for mark in undone if not mark.slide}
        now.marks = tuple(mark for mark in reversed(kept) if mark.token not in cards)
        now.public = {token: place for token, place in now.public.items() if token not in cards}
        now.stays = {**now.stays, **{token: _private(now.stays[token], now.number) for token in cards}}
        if not now.marks:
            now.public, now.mending = {}, {}


def _is_back(mark: Mark, now: Frame, turns_since: int) -> bool:
    place = now.place(mark.token)
    if mark.slide:
        return False
    if mark.seat is None:
        return not turns_since and kind(place) in ("hand", "deck")
    return place == f"hand:{mark.seat}"


def _private(stay: Stay, now: int) -> Stay:
    return _shift(stay, stay.place, Lying("", *stay[2:5]), now, public=False)._replace(
        shown=stay.out is not None and not stay.face_down
    )


def _add_marks(spotter: Spotter, frames: Sequence[Frame], now: Frame, landed: list[Token]) -> None:
    if not now.marks:
        deal = at_deal(frames)
        if all(now.stays[token].out is None for token in landed) or not spotter.can_begin(deal, now):
            return
        now.teams = spotter.teams(now)
        now.public = {
            token: place for token, place in spotter.board(deal).items() if not _was_parked(token, now)
        }
    marks = [
        replace(mark, earliest=now.mending[mark.seat]) if mark.seat in now.mending else mark
        for mark in spotter.spot(frames, now, landed)
    ]
    if marks:
        now.mending = {seat: at for seat, at in now.mending.items() if all(m.seat != seat for m in marks)}
        now.marks = tuple(sorted((*now.marks, *marks), key=attrgetter("at")))
        now.public = {**now.public, **{mark.token: mark.place for mark in marks if not mark.slide}}
    elif not now.marks:
        now.public = {}


def _was_parked(token: Token, now: Frame) -> bool:
    """A hand card that moves on from the board had only been put down there, and may be the first play."""
    stay = now.stays[token]
    return stay.holder is not None and stay.since == now.number and not now.position.gap
