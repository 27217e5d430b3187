"""Push Man's marks: a card laid in a row, a card slid onto its neighbour, and a card put out."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias

from engine.cards import Cards, Place, Places, Seat, colour, kind, owner
from engine.games.pushman.rows import is_hero, row_places
from engine.games.pushman.rules import PushMan
from engine.message import Message, say
from engine.position import LOOSE
from engine.referee.frame import Frame, Mark, Token, Tokens, name, names
from engine.referee.ledger import Spotter
from engine.referee.reading import ILLEGAL, UNUSUAL

STRAY_SLIDE = ILLEGAL + 5


Row: TypeAlias = tuple[tuple[Token, bool], ...]
"""From the centre outward, each card with whether it lies on the one before."""


def piles_of(row: Row) -> list[Cards]:
    laid: list[Tokens] = []
    for token, on_pile in row:
        laid.append((*laid.pop(), token) if on_pile and laid else (token,))
    return list(map(names, laid))


def rows_of(frame: Frame) -> dict[Place, Tokens]:
    return {place: tokens for place, tokens in frame.places.items() if tokens and kind(place) == "row"}


class PushManSpotter(Spotter):
    def teams(self, frame: Frame) -> dict[Seat, str]:
        """Those who hold cards, or have just laid all three."""
        on_board = {colour(token) for row in rows_of(frame).values() for token in row[1:]}
        teams = {}
        for seat in frame.position.chairs:
            held = frame.at(f"hand:{seat}")
            if cards := held + frame.at(f"deck:{seat}"):
                team = Counter(map(colour, cards)).most_common(1)[0][0]
                if held or team in on_board:
                    teams[seat] = team
        return teams

    def obstacle(self, frame: Frame) -> Message | None:
        teams = list(self.teams(frame).values())
        shared = [team for team in teams if teams.count(team) > 1]
        return say("pushman-shared-team", colour=shared[0]) if shared else None

    def can_begin(self, before: Frame, now: Frame) -> bool:
        rows, players = rows_of(before).values(), len(self.teams(now))
        is_set = len(rows) >= 2 * players and all(before.stays[row[0]].shown for row in rows)
        is_fresh = sum(map(len, rows)) <= len(rows) + 1
        return is_set and (is_fresh or before.late) and players in PushMan.players and not self.obstacle(now)

    def board(self, frame: Frame) -> dict[Token, Place]:
        return {t: stay.place for t, stay in frame.stays.items() if kind(stay.place) in ("row", "discard")}

    def as_it_lies(self, frame: Frame) -> tuple[dict[Seat, str], Places]:
        """A team whose seat has no card left goes by its colour, or else takes the first empty chair."""
        teams, rows = self.teams(frame), rows_of(frame)
        for team in sorted({colour(token) for row in rows.values() for token in row} - set(teams.values())):
            free = [seat for seat in frame.position.chairs if seat not in teams]
            teams[team.title() if team.title() not in teams or not free else free[0]] = team
        places = {place: names(tokens) for place, tokens in frame.places.items() if kind(place) != "row"}
        places |= {place: cards[::-1] for place, cards in places.items() if kind(place) == "deck"}
        out = places.get("discard", ())
        places |= {
            "used": tuple(card for card in out if not is_hero(card)),
            "discard": tuple(filter(is_hero, out)),
        }
        for place, row in rows.items():
            places |= row_places(int(owner(place)), piles_of(tuple((t, frame.stays[t].on_pile) for t in row)))
        return teams, places

    def spot(self, frames: Sequence[Frame], now: Frame, shifted: Sequence[Token]) -> Iterator[Mark]:
        before, at = frames[-1], now.number
        seats = {team: seat for seat, team in now.teams.items()}
        has_begun = bool(now.marks)
        for token in shifted:
            stay, seat = now.stays[token], seats.get(colour(token))
            if token in now.public or not seat:
                continue
            from_hand = stay.holder or (now.position.gap and kind(before.place(token)) == "deck")
            if kind(stay.place) == "row":
                if now.marks or (from_hand and before.at(stay.place) not in ((), (token,))):
                    has_begun = True
                    yield Mark(token, seat, stay.place, at, at)
            elif from_hand and (stay.place == "discard" or (stay.place == LOOSE and now.marks)):
                is_out = not is_hero(name(token)) or (stay.place == "discard" and stay.face_down)
                if is_out or (now.marks and (stay.face_down or stay.place == "discard")):
                    has_begun = True
                    yield Mark(token, seat, stay.place, at, at, skip=None if is_out else UNUSUAL)
        for token in shifted if has_begun else ():
            stay, was = now.stays[token], before.stays.get(token)
            if stay.on_pile and not (was and was.on_pile and was.place == stay.place):
                yield Mark(token, None, stay.place, at, at, slide=True, skip=STRAY_SLIDE)

    def undoes(self, mark: Mark, now: Frame) -> bool:
        stay = now.stays[mark.token]
        if mark.slide:
            return stay.place == mark.place and not stay.on_pile
        if stay.place == mark.place:
            return mark.skip is not None and stay.face_down and stay.place == "discard"
        if kind(mark.place) != "row":
            return kind(stay.place) == "row" or (mark.skip is not None and stay.place in ("discard", LOOSE))
        has_drawn = any(now.stays[token].drawn >= mark.at for token in now.at(f"hand:{mark.seat}"))
        return kind(stay.place) == "row" or (now.last_seat == mark.seat and not has_drawn)

    def looks_over(self, frame: Frame, seats: Collection[Seat]) -> bool:
        return any(not (frame.at(f"hand:{seat}") or frame.at(f"deck:{seat}")) for seat in seats)
