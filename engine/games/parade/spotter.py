"""Parade's marks: the cards that join the parade. Every card exists once, so a token is its name."""

from collections.abc import Collection, Iterator, Sequence

from engine.cards import Cards, Place, Places, Seat, colour, kind, owner
from engine.games.parade.rules import HAND, KEEP, OPENING_PARADE, Parade
from engine.referee.frame import Frame, Mark, Stay, Token
from engine.referee.spotter import Spotter


class ParadeSpotter(Spotter):
    def teams(self, frame: Frame) -> dict[Seat, str]:
        holders = {stay.holder for stay in frame.stays.values() if kind(stay.place) == "hand"}
        return {seat: "" for seat in frame.position.chairs if seat in holders}

    def can_begin(self, deal: Frame, now: Frame) -> bool:
        row = [token for token, stay in deal.stays.items() if stay.place == "parade" and stay.shown]
        is_under_way = deal.late and bool(row) and len(self.board(deal)) > OPENING_PARADE
        return (len(row) >= OPENING_PARADE or is_under_way) and len(self.teams(now)) in Parade.players

    def board(self, frame: Frame) -> dict[Token, Place]:
        return {
            token: stay.place
            for token, stay in frame.stays.items()
            if stay.shown and (stay.place == "parade" or (kind(stay.place) == "area" and not stay.holder))
        }

    def as_it_lies(self, frame: Frame) -> tuple[dict[Seat, str], Places]:
        seats = [
            seat for seat in frame.position.chairs if frame.at(f"hand:{seat}") or frame.at(f"area:{seat}")
        ]
        return dict.fromkeys(seats, ""), {**frame.places, "deck": frame.at("deck")[::-1]}

    def spot(self, frames: Sequence[Frame], now: Frame, landed: Sequence[Token]) -> Iterator[Mark]:
        for token in landed:
            stay = now.stays[token]
            if token in now.public or stay.holder not in (*now.teams, None):
                continue
            if stay.place == "parade":
                if now.marks or stay.holder or now.position.gap:  # Otherwise it is being dealt.
                    yield Mark(token, stay.holder, "parade", now.number, now.number)
            elif kind(stay.place) == "area" and stay.shown:
                gaps = [frame for frame in (*frames[stay.out :], now) if _was_taken_unseen(stay, frame)]
                yield from (Mark(token, stay.holder, stay.place, f.number, f.number) for f in gaps[:1])

    def undoes(self, mark: Mark, now: Frame) -> bool:
        stay = now.stays[mark.token]
        if mark.place != "parade":
            return stay.place == "parade"  # It had been parked, not played and taken.
        return stay.place != "parade" and not stay.shown

    def looks_over(self, frame: Frame, seats: Collection[Seat]) -> bool:
        return all(len(frame.at(f"hand:{seat}")) < HAND for seat in seats) and have_kept(frame, seats)


def _was_taken_unseen(stay: Stay, then: Frame) -> bool:
    """Whether a card that is in a collection now, and was never in the parade, was played in this gap."""
    if not then.position.gap:
        return False
    has_plays = any(then.stays[card].since == then.number for card in then.at("parade"))
    seat = owner(stay.place)
    is_kept = stay.holder in (seat, None) and len(then.at(f"hand:{seat}")) < HAND - 1
    return has_plays and not is_kept


def laid_to_keep(frame: Frame, seat: Seat) -> Cards:
    """The cards from the seat's hand that lie in its collection."""
    return tuple(
        token
        for token in frame.at(f"area:{seat}")
        if token not in frame.public and frame.stays[token].holder in (seat, None)
    )


def shown_keep(frame: Frame, seat: Seat) -> Cards:
    """Majorities are turned down after the keeps are shown, so one among them was shown, seen or not."""
    stays, area = frame.stays, frame.at(f"area:{seat}")
    turned = {colour(card) for card in area if card in frame.public and stays[card].face_down}
    return tuple(card for card in laid_to_keep(frame, seat) if stays[card].shown or colour(card) in turned)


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
