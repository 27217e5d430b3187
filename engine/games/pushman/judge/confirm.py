"""Tell the referee what was wrong with each play of a reading, and how the rows lay after it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from engine.cards import Seat, kind, without
from engine.games.pushman.judge.readings import ReadPlay
from engine.games.pushman.judge.strays import RowChange
from engine.games.pushman.judge.table_row import team_of
from engine.games.pushman.rows import row_numbers, with_piles
from engine.games.pushman.rules import PushMan
from engine.message import Message, say
from engine.referee.judge import Finding, Outcome, Reading, Turn, mover
from engine.state import State
from engine.timeline import AWAY, Frame, face, faces

_RULES = PushMan()
LOOSE = "loose"
"""The place of the cards that a mistake has taken out of the game."""


class RowConfirmer:
    def __init__(
        self, frames: Sequence[Frame], reading: Reading, read: Sequence[ReadPlay], doubted: int | None
    ) -> None:
        """From the `doubted` play on, another reading with another score is just as good."""
        self._frames, self._reading = frames, reading
        self._read = {(play.cards, play.at): each for play, each in zip(reading.plays, read, strict=True)}
        self._doubted = None if doubted is None else read[doubted]
        self._seats = {team: seat for seat, team in reading.deal.teams.items()}

    def __call__(self, turn: Turn, before: State, ruled: State) -> Outcome:
        read = self._read[turn.play.cards, turn.play.at]
        strays = [stray for stray in read.strays if stray.is_news]
        flaws = (flaw for stray in strays if (flaw := self._flaw(stray, read)))
        findings = list(self._play_findings(turn, before, read.play.flaw or next(flaws, None)))
        findings += [self._stray_finding(stray, turn) for stray in strays if not self._flaw(stray, read)]
        differs = read.rows and (read.uncertain or read.strays or read.play.is_illegal)
        doubt = say("pushman-doubt-play", seat=turn.play.seat) if read is self._doubted else None
        doubt = say("pushman-doubt-rows") if read.is_unclear else doubt
        return Outcome(findings, _as_read(before, ruled, read) if differs else ruled, doubt)

    def _flaw(self, stray: RowChange, read: ReadPlay) -> Message | None:
        """A card that has covered another ever since it was laid is a fault of its play."""
        if stray.how != "laid-on":
            return None
        if stray.moved != read.play.cards[0]:
            return say("pushman-piled", row=stray.row.number)
        return say(
            "pushman-neighbour-covers",
            card=face(stray.moved),
            end_card=face(stray.cards[-1]),
            row=stray.row.number,
        )

    def _play_findings(self, turn: Turn, before: State, flaw: Message | None) -> Iterator[Finding]:
        seat, move, shown = turn.play.seat, turn.play.move, self._frames[-1].shown
        if move.verb == "discard" and not flaw:
            if forced := _RULES.forced(before, seat):
                secret = say("pushman-must-play-secret", seat=seat, move=str(forced))
                yield Finding(seat, "must-play", say("pushman-must-play", seat=seat), secret=secret)
        elif why := flaw or _RULES.fault(before, seat, move):
            cards = faces(card for card in turn.play.cards if card in shown)
            yield Finding(seat, "illegal-play", say("pushman-illegal-play", seat=seat, why=why), cards)

    def _stray_finding(self, stray: RowChange, turn: Turn) -> Finding:
        loser: Seat = self._seats.get(team_of(stray.moved), turn.play.seat)
        loser = loser if loser in self._reading.seating.seats else turn.play.seat
        stack, cards = turn.seen.rest[stray.moved], faces(stray.cards)
        where = "away" if stack is AWAY else "hand" if stack.hand else "table"
        message = say(
            f"pushman-stray-{stray.how}",
            cards=cards,
            card=face(stray.moved),
            row=stray.row.number,
            where=where,
        )
        return Finding(mover(stray.moved, turn.seen, self._reading, loser), "moved-card", message, cards)


def _as_read(before: State, ruled: State, read: ReadPlay) -> State:
    """The state with the rows as they lie. A card that has left the hand or a row for nowhere is loose."""
    play, hand = read.play, f"hand:{read.play.seat}"
    unwritten = without(faces(play.cards), play.move.cards or faces(play.cards[:1]))
    state = ruled.put({hand: without(ruled.at(hand), unwritten)})
    laid = {row.number: list(map(faces, row.piles())) for row in read.rows}
    for number in {*row_numbers(state), *laid}:
        state = with_piles(state, number, laid.get(number, []))
    had, has = (Counter(chain.from_iterable(each.places.values())) for each in (before, state))
    state, doubled = state.put({LOOSE: (*state.at(LOOSE), *(had - has).elements())}), has - had
    for place in sorted(state.places, key=lambda place: (place != LOOSE, kind(place) == "hand")):
        if kind(place) not in ("row", "under") and (taken := doubled & Counter(state.at(place))):
            state, doubled = state.put({place: without(state.at(place), taken.elements())}), doubled - taken
    return state
