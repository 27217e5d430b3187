"""Hold the table to Push Man's plays."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from engine.cards import Cards, Place, Places, Seat, colour, kind, owner, without
from engine.games.pushman.plays import NextPlays
from engine.games.pushman.rows import is_hero, piles, row_places, with_piles
from engine.games.pushman.rules import PushMan
from engine.games.pushman.spotter import PushManSpotter, Row, piles_of
from engine.message import say
from engine.position import LOOSE, Lying, Position
from engine.referee.frame import Frame, Token, Tokens, name, names
from engine.referee.judge import Finding, Judge, Turn, moved_card
from engine.referee.reading import Play, Reading
from engine.state import State


class PushManJudge(Judge):
    game = rules = PushMan()
    spotter = PushManSpotter()

    def __init__(self, frames: Sequence[Frame], options: frozenset[str]) -> None:
        super().__init__(frames, options)
        self._unplayed = {mark.token for mark in self.last.marks if not mark.slide}
        self._dealt = self.last.public.keys() - self._unplayed
        still = frames[self.deal.number :: -1]
        self._rows: dict[Place, Row] = {
            place: self._view(next(frame for frame in still if not frame.is_disturbed(place)), place)
            for place in sorted({self.last.public[token] for token in self._dealt} - {"discard"})
        }
        """The rows as the plays so far have left them."""
        self._opening = dict(self._rows)
        self._amiss: set[Token] = set()
        """Cards that lie wrongly and have been counted once. Mending them is no second mistake."""

    def board(self) -> Places:
        out = names(token for token in self.deal.at("discard") if token in self._dealt)
        places = {"used": tuple(c for c in out if not is_hero(c)), "discard": tuple(filter(is_hero, out))}
        for place, row in self._opening.items():
            places |= row_places(int(owner(place)), piles_of(row))
        return places

    def plays_missed(self) -> int:
        colours = [colour(token) for row in self._opening.values() for token, _ in row[1:]]
        out = [
            token
            for token in self.deal.at("discard")
            if token in self._dealt and self.deal.stays[token].shown
        ]
        return (len(colours) + 1) // 2 + (len(out) if colours else 0)

    def guess_deal(self) -> Position:
        """A row's starter stays at the bottom of its first pile."""
        starters = {row[0][0]: place for place, row in self._opening.items() if row}
        places: dict[Place, tuple[Lying, ...]] = {place: (Lying(name(t)),) for t, place in starters.items()}
        decks = {team: f"deck:{seat}" for seat, team in self.last.teams.items()}
        for token in self.deal.stays:
            if token not in starters:
                is_aside = self.deal.place(token) == LOOSE and self.deal.stays[token].face_down
                place = LOOSE if is_aside else decks.get(colour(token), LOOSE)
                places[place] = (*places.get(place, ()), Lying(name(token), face_down=True))
        return self.deal.position._replace(places=places, gap=False)

    def next_plays(self, reading: Reading, due: Seat | None) -> Iterator[Play]:
        return iter(NextPlays(self.frames, self.options, reading))

    def audit(self, turn: Turn, before: State, ruled: State) -> tuple[list[Finding], State]:
        play, seat = turn.play, turn.play.seat
        findings = self._audit_action(play, before)
        touched = self._apply(play)
        self._amiss.update(mark.token for mark in play.marks if findings)
        later = {mark.token for other in turn.later[:12] for mark in other.marks if mark.slide}
        if not turn.later or turn.later[0].at > play.at:
            for place in self._rows:
                if place in touched or self._has_changed(place, turn):
                    findings += self._audit_row(place, turn, later, touched)
        if not (findings or touched - {mark.place for mark in play.marks} or play.flaw or play.uncertain):
            return findings, ruled
        return findings, self._adopt(ruled, play, seat, touched)

    def _audit_action(self, play: Play, before: State) -> list[Finding]:
        seat, move = play.seat, play.move
        if move.verb == "discard" and not play.flaw:
            forced = self.rules.forced(before, seat)
            secret = forced and say("pushman-must-play-secret", seat=seat, move=str(forced))
            return (
                [Finding(seat, "must-play", say("pushman-must-play", seat=seat), secret=secret)]
                if forced
                else []
            )
        fault = self.rules.fault(before, seat, move) if move.verb != "discard" else None
        if why := play.flaw or fault:
            laid = names(mark.token for mark in play.marks if not mark.slide and kind(mark.place) == "row")
            laid = laid if not self.is_secret(play) else ()
            return [Finding(seat, "illegal-play", say("pushman-illegal-play", seat=seat, why=why), laid)]
        return []

    def _apply(self, play: Play) -> set[Place]:
        """Do to the rows what the play's marks did. Returns the rows concerned."""
        self._unplayed.difference_update(play.tokens)
        marks = [mark for mark in play.marks if kind(mark.place) == "row"]
        for mark in marks:
            row = self._rows.get(mark.place, ())
            slid = tuple((token, on or token == mark.token) for token, on in row)
            self._rows[mark.place] = slid if mark.slide else (*row, (mark.token, False))
        return {mark.place for mark in marks}

    def _has_changed(self, place: Place, turn: Turn) -> bool:
        row, frame = self._rows[place], turn.seen
        lying = frame.position.places.get(place, ())
        return frame.at(place) != tuple([token for token, _ in row]) or any(
            card.on_pile != on for card, (_, on) in zip(lying, row, strict=True)
        )

    def _view(self, frame: Frame, place: Place, unslid: frozenset[Token] | set[Token] = frozenset()) -> Row:
        """A row as it lies, without what later plays have done to it."""
        tokens = [t for t in frame.at(place) if t not in self._unplayed and t in self.last.public]
        return tuple(
            [(t, index > 0 and frame.stays[t].on_pile and t not in unslid) for index, t in enumerate(tokens)]
        )

    def _audit_row(self, place: Place, turn: Turn, later: set[Token], touched: set[Place]) -> list[Finding]:
        """Adopt a row that was amiss before the next play and is the same at the deadline."""
        ours = self._rows[place]
        seen, standing = (self._view(frame, place, later) for frame in (turn.seen, turn.deadline))
        if (
            seen == ours
            or seen != standing
            or turn.seen.is_disturbed(place)
            or turn.deadline.is_disturbed(place)
        ):
            return []
        self._rows[place] = seen
        touched.add(f"{place}:adopted")
        touched.add(place)
        gone = {token for token, _ in ours} - {token for token, _ in seen}
        moved = gone or {token for token, _ in set(seen) - set(ours)} or {seen[-1][0]}
        strays = sorted(moved - self._amiss)
        self._amiss |= moved
        if not strays or (not gone and _visible(seen) == _visible(ours)):
            return []
        stay = turn.deadline.stays[strays[0]]
        owners = {team: seat for seat, team in self.last.teams.items()}
        blamed = (
            stay.moved_by if stay.moved_by in self.seats else owners.get(colour(strays[0]), turn.play.seat)
        )
        return [moved_card(blamed, names(strays), place, turn.deadline)]

    def _adopt(self, ruled: State, play: Play, seat: Seat, touched: set[Place]) -> State:
        """Put the rows as they lie. A card that has left them is loose, and one that is back is not."""
        unwritten = without(names(play.tokens), play.move.cards or names(play.tokens[:1]))
        state = ruled.put({f"hand:{seat}": without(ruled.hand(seat), unwritten)})
        astray = state.at(LOOSE) + unwritten
        if play.move.verb == "discard" and kind(play.marks[0].place) == "row":
            astray += play.move.cards
            state = state.put({"discard": state.at("discard")[:-1]})
        rows = [int(owner(place)) for place in self._rows]
        astray += tuple(card for row in rows for pile in piles(state, row) for card in pile)
        for number, row in zip(rows, self._rows.values(), strict=True):
            state = with_piles(state, number, piles_of(row))
            astray = without(astray, names(token for token, _ in row))
        return state.put({LOOSE: astray})

    def is_finished(self, state: State, plays: Sequence[Play], swept: bool) -> bool:
        """A push card that is put out face up waits for its slide."""
        last = plays[-1]
        awaits_slide = last.move.verb == "discard" and last.cost > 0 and not last.flaw
        return state.over and (swept or not awaits_slide)


def _visible(row: Row) -> list[str]:
    return [pile[-1] for pile in piles_of(row)]
