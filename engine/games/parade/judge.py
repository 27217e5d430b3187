"""Find Parade's plays and keeps among the marks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.cards import Cards, Places, Seat, kind, without
from engine.games.parade.audit import Audit
from engine.games.parade.row import grows_backwards, oriented
from engine.games.parade.rules import KEEP, OPENING_PARADE, Parade, taken_by
from engine.games.parade.spotter import ParadeSpotter, have_kept, laid_to_keep, shown_keep
from engine.message import say
from engine.position import Lying, Position
from engine.referee.frame import Frame, Mark
from engine.referee.judge import Finding, Judge, Turn
from engine.referee.reading import ILLEGAL, Play, Reading
from engine.state import Move, State


class ParadeJudge(Judge):
    game = Parade()
    spotter = ParadeSpotter()

    def __init__(self, frames: Sequence[Frame], options: frozenset[str]) -> None:
        super().__init__(frames, options)
        self._backwards = grows_backwards(frames, self.dealt)
        self._audit = Audit(frames, self._backwards)

    def marks(self) -> Sequence[Mark]:
        """A card that is never shown may be a discard, and is one if no play follows."""
        marks = list(self.last.marks)
        while marks and not self.last.stays[marks[-1].token].shown:
            marks.pop()
        return [mark if self.last.stays[mark.token].shown else replace(mark, skip=ILLEGAL) for mark in marks]

    def board(self) -> Places:
        still = next(f for f in reversed(self.frames[: self.deal.number + 1]) if not f.is_disturbed("parade"))
        lying = {f"area:{seat}": self.deal.at(f"area:{seat}") for seat in self.seats}
        lying["parade"] = oriented(still, self._backwards)
        return {
            place: tuple(card for card in cards if card in self.dealt and self.last.public[card] == place)
            for place, cards in lying.items()
        }

    def plays_missed(self) -> int:
        has_collections = any(kind(self.last.public[card]) == "area" for card in self.dealt)
        return max(has_collections, len(self.dealt) - OPENING_PARADE) if self.deal.late else has_collections

    def guess_deal(self) -> Position:
        """The newest cards were played. The collected ones are put where they would be the least safe."""
        board = self.board()
        collected = [card for place, cards in board.items() if place != "parade" for card in cards]
        row = [*collected, *board["parade"]][:OPENING_PARADE]
        rest = without(self.deal.stays, row)
        places = {
            "parade": tuple(map(Lying, reversed(row) if self._backwards else row)),
            "deck": tuple(Lying(card, face_down=True) for card in rest),
        }
        return self.deal.position._replace(places=places, gap=False)

    def next_plays(self, reading: Reading, due: Seat | None) -> Iterator[Play]:
        """Plays that are first seen together are ordered by where they lie."""
        horizon = reading.horizon(self.short_gaps)
        ready = [mark for mark in reading.left if mark.earliest <= horizon]
        for mark in ready:
            row = oriented(self.frames[mark.at], self._backwards) if len(ready) > 1 else ()
            ahead = row[: row.index(mark.token)] if mark.token in row else ()
            if not any(other.token in ahead and other.at <= mark.at for other in ready):
                for seat in [mark.seat] if mark.seat else [due] if due else self.seats:
                    play = Play(seat, Move("play", (), (mark.token,)), (mark.token,), mark.at, (mark,))
                    yield play._replace(cost=self._cost(play, reading)) if mark.at in self.gaps else play

    def _cost(self, play: Play, reading: Reading) -> int:
        """How badly the plays of one gap, in this order, explain the cards that were taken within it."""
        (mark,) = play.marks
        if play.at in self.lost:  # Take the collected cards first, and of those the ones from a known hand.
            return 2 if mark.place == "parade" else mark.seat is None
        frame, row = self.frames[play.at], Cards()
        earlier = reading.closing_plays(play.at)
        for other in earlier:
            row = without(row, taken_by(other.tokens[0], row)) + other.tokens
        taken = taken_by(mark.token, row)
        unseen = {m.token: m.place for p in (*earlier, play) for m in p.marks if m.place != "parade"}
        cost = sum(
            ILLEGAL * (unseen[card] != f"area:{play.seat}")
            if card in unseen
            else frame.place(card) == "parade"
            for card in taken
        )
        if not any(m.at == play.at and m.place == "parade" and m is not mark for m in reading.left):
            cost += ILLEGAL * sum(card in unseen for card in without((*row, mark.token), taken))
        return cost

    def audit(self, turn: Turn, before: State, ruled: State) -> tuple[list[Finding], State]:
        return self._audit.judge(turn, before, ruled)

    def closing(self, seat: Seat) -> Play:
        laid = laid_to_keep(self.last, seat)
        kept = tuple(sorted(shown_keep(self.last, seat) or (laid if len(laid) >= KEEP else ())))
        at = min((self.last.stays[card].out for card in kept), default=self.last.number)
        return Play(seat, Move("keep", (), kept), kept, at)

    def audit_closing(self, play: Play, before: State) -> list[Finding]:
        seat, count = play.seat, len(play.tokens)
        is_unknowable = count < KEEP and f"area:{seat}" not in self.last.position.zoned
        if count == min(KEEP, len(before.hand(seat))) or is_unknowable:
            return []
        return [Finding(seat, "wrong-keep", say("parade-wrong-keep", seat=seat, count=count))]

    def closing_hints(self, play: Play) -> list[Finding]:
        seat, count = play.seat, len(laid_to_keep(self.last, play.seat))
        if count <= KEEP:
            return []
        return [Finding(seat, "wrong-keep", say("parade-clear-others", seat=seat, count=count))]

    def is_finished(self, state: State, plays: Sequence[Play], swept: bool) -> bool:
        return have_kept(self.last, state.seats, swept)
