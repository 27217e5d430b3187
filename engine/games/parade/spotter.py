"""Parade's marks: the cards that join the parade. Every card exists once, so a token is its name."""

from collections.abc import Collection, Iterator, Sequence

from engine.cards import Cards, Place, Places, Seat, kind, owner
from engine.games.parade.rules import HAND, KEEP, OPENING_PARADE, Parade
from engine.referee.frame import Frame, Mark, Token
from engine.referee.ledger import Spotter


class ParadeSpotter(Spotter):
    def teams(self, frame: Frame) -> dict[Seat, str]:
        holders = {stay.holder for stay in frame.stays.values() if kind(stay.place) == "hand"}
        return {seat: "" for seat in frame.position.chairs if seat in holders}

    def can_begin(self, before: Frame, now: Frame) -> bool:
        row = [token for token, stay in before.stays.items() if stay.place == "parade" and stay.shown]
        is_under_way = before.late and bool(row) and len(self.board(before)) > OPENING_PARADE
        return (len(row) >= OPENING_PARADE or is_under_way) and len(self.teams(now)) in Parade.players

    def board(self, frame: Frame) -> dict[Token, Place]:
        return {
            token: stay.place
            for token, stay in frame.stays.items()
            if (stay.place == "parade" and stay.shown) or (kind(stay.place) == "area" and not stay.holder)
        }

    def as_it_lies(self, frame: Frame) -> tuple[dict[Seat, str], Places]:
        seats = [
            seat for seat in frame.position.chairs if frame.at(f"hand:{seat}") or frame.at(f"area:{seat}")
        ]
        return dict.fromkeys(seats, ""), {
            place: cards[::-1] if place == "deck" else cards for place, cards in frame.places.items()
        }

    def spot(self, frames: Sequence[Frame], now: Frame, shifted: Sequence[Token]) -> Iterator[Mark]:
        new = [(token, now.stays[token]) for token in shifted if token not in now.public]
        for token, stay in new:
            is_dealt = not (now.marks or stay.holder or now.position.gap)
            if stay.place == "parade" and not is_dealt and stay.holder in (*now.teams, None):
                yield Mark(token, stay.holder, "parade", now.number, now.number)
            elif (
                kind(stay.place) == "area"
                and stay.shown
                and stay.out
                and _was_taken_unseen(token, frames, now)
            ):
                yield Mark(token, stay.holder, stay.place, stay.out, stay.out)

    def undoes(self, mark: Mark, now: Frame) -> bool:
        stay = now.stays[mark.token]
        if mark.place != "parade":
            return stay.place == "parade"  # It had been parked, not played and taken.
        return stay.place != "parade" and not stay.shown

    def looks_over(self, frame: Frame, seats: Collection[Seat]) -> bool:
        return all(len(frame.at(f"hand:{seat}")) < HAND for seat in seats) and have_kept(frame, seats)


def _was_taken_unseen(token: Token, frames: Sequence[Frame], now: Frame) -> bool:
    """Whether a card that has reached a collection without being seen in the parade was played in a gap."""
    stay = now.stays[token]
    assert stay.out
    then = now if stay.out == now.number else frames[stay.out]
    has_plays = any(then.stays[card].out == then.number for card in then.at("parade"))
    seat = owner(stay.place)
    is_keeping = stay.holder in (seat, None) and len(then.at(f"hand:{seat}")) < HAND - 1
    return then.position.gap and has_plays and not is_keeping and stay.holder in (*now.teams, None)


def laid_to_keep(frame: Frame, seat: Seat) -> Cards:
    """The cards from the seat's hand that lie in its collection."""
    return tuple(
        token
        for token in frame.at(f"area:{seat}")
        if token not in frame.public and frame.stays[token].holder in (seat, None)
    )


def shown_keep(frame: Frame, seat: Seat) -> Cards:
    return tuple(token for token in laid_to_keep(frame, seat) if frame.stays[token].shown)


def have_kept(frame: Frame, seats: Collection[Seat], swept: bool = False) -> bool:
    """Whether every seat has shown all that it is going to."""
    for seat in seats:
        shown, is_drawn = shown_keep(frame, seat), f"area:{seat}" in frame.position.zoned
        if shown != laid_to_keep(frame, seat) or frame.is_disturbed(f"area:{seat}"):
            return False
        if len(shown) < KEEP and not ((is_drawn or (swept and shown)) and _has_put_away(frame, seat)):
            return False
    return any(len(shown_keep(frame, seat)) >= KEEP for seat in seats)


def _has_put_away(frame: Frame, seat: Seat) -> bool:
    return all(
        stay.place in ("discard", f"area:{seat}") and not stay.carried
        for token, stay in frame.stays.items()
        if stay.holder == seat and token not in frame.public
    )
