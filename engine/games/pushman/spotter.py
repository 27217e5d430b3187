"""Push Man's marks: a card laid in a row, a card slid onto its neighbour, and a card put out."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias

from engine.cards import Cards, Place, Places, Seat, colour, kind, owner
from engine.games.pushman.rows import is_hero, row_places
from engine.games.pushman.rules import PushMan
from engine.message import Message, say
from engine.old_referee.frame import AWAY, Frame, Mark, Token, Tokens, name, names
from engine.old_referee.reading import ILLEGAL, UNUSUAL
from engine.old_referee.spotter import Spotter
from engine.position import LOOSE

_STRAY_SLIDE = ILLEGAL + 5
"""Dearer than reading the slide as a part of an illegal play."""

Row: TypeAlias = tuple[tuple[Token, bool], ...]
"""From the centre outward, each card with whether it lies on the one before."""


def piles_of(row: Row) -> list[Cards]:
    laid: list[Tokens] = []
    for token, on_pile in row:
        laid.append((*laid.pop(), token) if on_pile and laid else (token,))
    return list(map(names, laid))


def centre_places(frame: Frame, tokens: Sequence[Token]) -> dict[Place, Cards]:
    """Where a state keeps cards of the table's centre, when nobody knows how they got there."""
    used = [token for token in tokens if frame.stays[token].shown and not is_hero(name(token))]
    return {"used": names(used), "discard": names(token for token in tokens if token not in used)}


def rows_of(frame: Frame) -> dict[Place, Tokens]:
    return {place: tokens for place, tokens in frame.places.items() if tokens and kind(place) == "row"}


class PushManSpotter(Spotter):
    def teams(self, frame: Frame) -> dict[Seat, str]:
        """Those who hold cards, or have just laid all three."""
        on_board = {colour(token) for row in rows_of(frame).values() for token in row[1:]}
        teams = {}
        for seat in frame.position.chairs:
            held = frame.at(f"hand:{seat}")
            if cards := held or frame.at(f"deck:{seat}"):
                team = Counter(map(colour, cards)).most_common(1)[0][0]
                if held or team in on_board:
                    teams[seat] = team
        return teams

    def obstacle(self, frame: Frame) -> Message | None:
        teams = list(self.teams(frame).values())
        shared = [team for team in teams if teams.count(team) > 1]
        return say("pushman-shared-team", colour=shared[0]) if shared else None

    def can_begin(self, deal: Frame, now: Frame) -> bool:
        laid = [stay for stay in deal.stays.values() if kind(stay.place) == "row"]
        rows, players = {stay.place for stay in laid}, len(self.teams(now))
        is_set = len(rows) >= 2 * players and all(stay.shown for stay in laid)
        is_fresh = len(laid) <= len(rows) + 1
        return is_set and (is_fresh or deal.late) and players in PushMan.players and not self.obstacle(now)

    def board(self, frame: Frame) -> dict[Token, Place]:
        return {t: stay.place for t, stay in frame.stays.items() if kind(stay.place) in ("row", "discard")}

    def as_it_lies(self, frame: Frame) -> tuple[dict[Seat, str], Places]:
        """A team whose seat has no card left takes the one empty chair, or else goes by its colour."""
        teams, rows = self.teams(frame), rows_of(frame)
        for team in sorted({colour(token) for row in rows.values() for token in row} - set(teams.values())):
            free = [seat for seat in frame.position.chairs if seat not in teams]
            teams[free[0] if len(free) == 1 or (free and team.title() in teams) else team.title()] = team
        chairs = dict.fromkeys((*frame.position.chairs, *teams))
        teams = {seat: teams[seat] for seat in chairs if seat in teams}
        places = {place: names(tokens) for place, tokens in frame.places.items() if kind(place) != "row"}
        places |= {place: cards[::-1] for place, cards in places.items() if kind(place) == "deck"}
        places |= centre_places(frame, frame.at("discard"))
        for place, row in rows.items():
            places |= row_places(int(owner(place)), piles_of(tuple((t, frame.stays[t].on_pile) for t in row)))
        return teams, places

    def spot(self, frames: Sequence[Frame], now: Frame, landed: Sequence[Token]) -> Iterator[Mark]:
        before, at = frames[-1], now.number
        cards = {t: mark for t in landed if t not in now.public and (mark := _card_mark(t, before, now))}
        yield from cards.values()
        for token in landed if now.marks or cards else ():
            stay, was = now.stays[token], before.stays.get(token)
            if stay.on_pile and not (was and was.on_pile and was.place == stay.place):
                seat = cards[token].seat if token in cards else None
                yield Mark(token, seat, stay.place, at, at, slide=True, skip=_STRAY_SLIDE)

    def undoes(self, mark: Mark, now: Frame) -> bool:
        """A card that moves to a row is played there instead, and until the draw it may leave the rows."""
        stay = now.stays[mark.token]
        if mark.slide:
            return stay.place == mark.place and not stay.on_pile
        if mark.skip is not None:
            return kind(stay.place) == "row" or mark in now.marks[-2:]
        if stay.place == mark.place or kind(stay.place) == "row":
            return stay.place != mark.place
        has_drawn = any(now.stays[token].drawn >= mark.at for token in now.at(f"hand:{mark.seat}"))
        is_own_turn = now.last_seat == mark.seat and stay.moved_by in ("", mark.seat) and not has_drawn
        return is_own_turn and kind(mark.place) == "row" and stay.place in ("discard", LOOSE)

    def is_redone(self, mark: Mark, now: Frame) -> bool:
        """A new card lies between it and the centre."""
        row = now.at(mark.place) if kind(mark.place) == "row" and not mark.slide else ()
        return mark.token in row and any(token not in now.public for token in row[: row.index(mark.token)])

    def looks_over(self, frame: Frame, seats: Collection[Seat]) -> bool:
        left = {seat: frame.at(f"hand:{seat}") + frame.at(f"deck:{seat}") for seat in seats}
        return any(frame.teams[seat] not in map(colour, cards) for seat, cards in left.items())


def _card_mark(token: Token, before: Frame, now: Frame) -> Mark | None:
    """A hero that lies face up in the centre, or face down elsewhere, may be a discard or on its way."""
    stay, at = now.stays[token], now.number
    seat = next((seat for seat, team in now.teams.items() if team == colour(token)), None)
    is_drawn_unseen = now.position.gap and kind(before.place(token)) in ("deck", AWAY)
    is_from_hand = stay.holder or (is_drawn_unseen and not (stay.place == LOOSE and stay.face_down))
    if not seat:
        return None
    if kind(stay.place) == "row":
        is_opened = any(was.place == stay.place and other != token for other, was in before.stays.items())
        return Mark(token, seat, stay.place, at, at) if now.marks or (is_from_hand and is_opened) else None
    if not is_from_hand or not (stay.place == "discard" or (stay.place == LOOSE and now.marks)):
        return None
    signs = (stay.place == "discard") + stay.face_down if is_hero(name(token)) else 2
    return Mark(token, seat, stay.place, at, at, skip=UNUSUAL if signs == 1 else None) if signs else None
