"""Find Push Man's plays among the marks, and judge each action."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.cards import Place, Places, Seat, colour, kind, owner
from engine.games.pushman.audit import Audit
from engine.games.pushman.plays import NextPlays
from engine.games.pushman.rows import is_hero, row_places
from engine.games.pushman.rules import PushMan
from engine.games.pushman.spotter import PushManSpotter, centre_places, piles_of
from engine.message import say
from engine.old_referee.frame import Frame, name, names
from engine.old_referee.judge import Finding, Judge, Turn
from engine.old_referee.reading import Play, Reading
from engine.position import LOOSE, Lying, Position
from engine.state import State

_RULES = PushMan()


class PushManJudge(Judge):
    game = _RULES
    spotter = PushManSpotter()

    def __init__(self, frames: Sequence[Frame], options: frozenset[str]) -> None:
        super().__init__(frames, options)
        self._audit = Audit(frames, self.deal, self.dealt)
        self._opening = dict(self._audit.rows)
        self._centre = [token for token in self.deal.at("discard") if token in self.dealt]

    def board(self) -> Places:
        places = centre_places(self.deal, self._centre)
        for place, row in self._opening.items():
            places |= row_places(int(owner(place)), piles_of(row))
        return places

    def plays_missed(self) -> int:
        laid = sum(len(row[1:]) for row in self._opening.values())
        pushed = sum(self.deal.stays[token].shown for token in self._centre)
        return (laid + 1) // 2 + pushed if laid else 0

    def guess_deal(self) -> Position:
        """A row's starter stays at the bottom of its first pile."""
        starters = {row[0][0]: place for place, row in self._opening.items() if row}
        decks = {team: f"deck:{seat}" for seat, team in self.last.teams.items()}
        places: dict[Place, tuple[Lying, ...]] = defaultdict(tuple)
        for token, stay in self.deal.stays.items():
            is_aside = stay.place == LOOSE and stay.face_down
            place = starters.get(token) or (LOOSE if is_aside else decks.get(colour(token), LOOSE))
            places[place] += (Lying(name(token), face_down=token not in starters),)
        return self.deal.position._replace(places=dict(places), gap=False)

    def next_plays(self, reading: Reading, due: Seat | None) -> Iterator[Play]:
        return iter(NextPlays(self, reading))

    def audit(self, turn: Turn, before: State, ruled: State) -> tuple[list[Finding], State]:
        action = self._audit_action(turn.play, before)
        is_illegal = any(finding.rule == "illegal-play" for finding in action)
        strays, lying = self._audit.judge(turn, ruled, is_illegal)
        return action + strays, lying

    def _audit_action(self, play: Play, before: State) -> list[Finding]:
        seat, move = play.seat, play.move
        if not (why := play.flaw or _RULES.fault(before, seat, move)):
            return []
        if move.verb == "discard" and not play.flaw:
            secret = say("pushman-must-play-secret", seat=seat, move=str(_RULES.forced(before, seat)))
            return [Finding(seat, "must-play", why, secret=secret)]
        laid = [mark.token for mark in play.marks if not mark.slide and kind(mark.place) == "row"]
        shown = names(token for token in laid if self.last.stays[token].shown)
        return [Finding(seat, "illegal-play", say("pushman-illegal-play", seat=seat, why=why), shown)]

    def is_finished(self, state: State, plays: Sequence[Play], swept: bool) -> bool:
        """A push card that was put out face up in the last two plays waits for its slide."""
        can_push = any(len(piles_of(row)) > 1 for row in self._audit.rows.values())
        slideless = [p for p in plays[-2:] if p.move.verb == "discard" and not is_hero(p.move.cards[0])]
        is_waiting = (
            can_push and "optional_push" not in self.options and not all(map(self.is_secret, slideless))
        )
        return state.over and (swept or not is_waiting)
