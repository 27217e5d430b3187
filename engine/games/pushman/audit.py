"""Hold the rows to what Push Man's plays should have done to them."""

from collections.abc import Sequence, Set
from itertools import chain

from engine.cards import Place, colour, kind, owner, without
from engine.games.pushman.rows import piles, with_piles
from engine.games.pushman.spotter import Row, piles_of
from engine.old_referee.frame import Frame, Token, names
from engine.old_referee.judge import Finding, Turn, moved_card
from engine.old_referee.reading import Play
from engine.position import LOOSE
from engine.state import State


class Audit:
    """Keeps the rows card by card, as the plays so far have left them."""

    def __init__(self, frames: Sequence[Frame], deal: Frame, dealt: Set[Token]) -> None:
        self._laid = {token for token in dealt if kind(frames[-1].public[token]) == "row"}
        self.rows: dict[Place, Row] = {}
        for place in sorted({frames[-1].public[token] for token in self._laid}):
            still = next(frame for frame in frames[deal.number :: -1] if not frame.is_disturbed(place))
            self.rows[place] = self._view(still, place)
        self._amiss: set[Token] = set()
        """Cards that have been counted once. Mending them is no second mistake."""

    def judge(self, turn: Turn, ruled: State, is_illegal: bool) -> tuple[list[Finding], State]:
        """A row is adopted if it was amiss before the next play, and is the same at the deadline."""
        play, later = turn.play, turn.later
        self._make(play)
        if is_illegal:
            self._amiss.update(mark.token for mark in play.marks)
        findings, differs = [], is_illegal or play.uncertain
        slid_later = {mark.token for other in later[:12] for mark in other.marks if mark.slide}
        for place in self.rows if not later or later[0].at > play.at else ():
            ours, seen = self.rows[place], self._view(turn.seen, place, slid_later)
            if seen != ours and self._stands(seen, place, turn, slid_later):
                findings += self._blame(ours, seen, place, turn)
                self._put(place, seen)
                differs = True
        return findings, self._adopt(ruled, play) if differs else ruled

    def _make(self, play: Play) -> None:
        self._laid.update(mark.token for mark in play.marks if kind(mark.place) == "row" and not mark.slide)
        for mark in play.marks:
            if kind(mark.place) == "row":
                row = self.rows.get(mark.place, ())
                slid = tuple([(token, on_pile or token == mark.token) for token, on_pile in row])
                self.rows[mark.place] = slid if mark.slide else (*row, (mark.token, False))

    def _put(self, place: Place, row: Row) -> None:
        """A card that has come from another row is no longer there."""
        tokens = {token for token, _ in row}
        for other, cards in self.rows.items():
            self.rows[other] = (
                row if other == place else tuple(card for card in cards if card[0] not in tokens)
            )

    def _view(self, frame: Frame, place: Place, slid_later: Set[Token] = frozenset()) -> Row:
        """A row as it lies, without what later plays have done to it."""
        stays, laid = frame.stays, self._laid
        row = [(t, stays[t].on_pile and t not in slid_later) for t in frame.at(place) if t in laid]
        return ((row[0][0], False), *row[1:]) if row else ()

    def _stands(self, seen: Row, place: Place, turn: Turn, slid_later: Set[Token]) -> bool:
        is_disturbed = turn.seen.is_disturbed(place) or turn.deadline.is_disturbed(place)
        return not is_disturbed and seen == self._view(turn.deadline, place, slid_later)

    def _blame(self, ours: Row, seen: Row, place: Place, turn: Turn) -> list[Finding]:
        gone = {token for token, _ in ours} - {token for token, _ in seen}
        moved = gone or {token for token, _ in set(seen) - set(ours)} or {seen[-1][0]}
        strays = sorted(moved - self._amiss)
        self._amiss |= moved
        looks_the_same = [pile[-1] for pile in piles_of(seen)] == [pile[-1] for pile in piles_of(ours)]
        if not strays or (looks_the_same and not gone):
            return []
        seats = {team: seat for seat, team in turn.deadline.teams.items()}
        loser = seats.get(colour(strays[0]), turn.play.seat)
        return [moved_card(strays[0], names(strays), place, loser, turn.deadline)]

    def _adopt(self, ruled: State, play: Play) -> State:
        """Put the rows as they lie. A card that has left the hand or a row for no other is loose."""
        unwritten = without(names(play.tokens), play.move.cards or names(play.tokens[:1]))
        state = ruled.put({f"hand:{play.seat}": without(ruled.hand(play.seat), unwritten)})
        loose = state.at(LOOSE) + unwritten
        for place, row in self.rows.items():
            loose += tuple(chain.from_iterable(piles(state, int(owner(place)))))
            state = with_piles(state, int(owner(place)), piles_of(row))
        in_rows = names(token for row in self.rows.values() for token, _ in row)
        return state.put({LOOSE: without(loose, in_rows)})
