"""Parade's judge. `plays` takes the plays from the hands, `confirm` compares each with the table, and
`ending` finds the keeps."""

from collections.abc import Iterator, Sequence

from engine.cards import Seat
from engine.games.parade.judge.confirm import Confirmer
from engine.games.parade.judge.deal import Opening
from engine.games.parade.judge.deck import deck_at_deal
from engine.games.parade.judge.ending import Ending
from engine.games.parade.judge.evidence import Look
from engine.games.parade.judge.expected import PublicCards
from engine.games.parade.judge.gaps import OUT_OF_TURN
from engine.games.parade.judge.plays import PlayFinder
from engine.games.parade.judge.single_frame import still_table
from engine.games.parade.rules import HAND, KEEP, OPENING_PARADE
from engine.message import say
from engine.referee.judge import Confirm, Deal, Finding, Judge, Play, Reading, StillTable
from engine.referee.seating import Seating
from engine.state import State
from engine.timeline import AWAY, CardId, Frame
from engine.timeline.seats import Hands


class ParadeJudge(Judge):
    _opening: Opening | None = None

    def read(self) -> Reading | None:
        hands = _hands(self.frames)
        finder = self._find_plays(hands)
        self._opening = finder.opening
        return self._reading(hands, finder.plays)

    def without(self, reading: Reading, play: Play) -> Reading:
        """Its card may be of a keep."""
        rest = super().without(reading, play)
        return self._reading(reading.hands, rest.plays) or rest

    def _reading(self, hands: Hands, found: Sequence[Play]) -> Reading | None:
        if not (opening := self._opening):
            return None
        remaining = self._seating(hands, found, finished=True).remaining
        finish = Ending(self.frames, hands, opening.cards, remaining).finish(found, self.stop)
        plays = [play for play in found if finish is None or play.at <= finish]
        seating = self._seating(hands, plays, finished=finish is not None)
        if len(seating.seats) not in self.game.players:
            return None
        ending = Ending(self.frames, hands, opening.cards, seating.remaining)
        keeps = ending.keeps_at(finish or self.last.number, plays)
        stop = self.stop if finish == self.last.number else "open"
        closings = {seat: keeps.closing(seat, stop) for seat in seating.remaining}
        unclear = [seat for seat, keep in closings.items() if keep.uncertain and finish]
        at = max(1, plays[0].at - 1) if plays else self.last.number
        line, collected = opening.cards
        areas = {f"area:{seat}": cards for seat, cards in opening.cards.by_seat(seating.seats).items()}
        deck = deck_at_deal(
            self.frames, hands, at, (*line, *collected), [*plays, *closings.values()], seating.seats
        )
        deal = Deal(at, {"parade": line, **areas}, {"deck": deck}, late=opening.late)
        doubt = say("parade-doubt-keep", seat=unclear[0]) if unclear else None
        return Reading(deal, hands, seating, plays, finish, closings, doubt)

    def confirmer(self, reading: Reading) -> Confirm:
        board = reading.deal.board
        collected = {card: seat for seat in reading.seating.seats for card in board[f"area:{seat}"]}
        return Confirmer(
            Look(self.frames, reading, PublicCards(board["parade"], collected).after(reading.plays))
        )

    def closing_findings(self, reading: Reading, closing: Play, before: State) -> list[Finding]:
        """Without a drawn area an unturned keep looks like a discard, so keeping too few is not judged."""
        seat, count = closing.seat, len(closing.cards)
        has_area = f"area:{reading.hands.chair(seat, self.last.number)}" in self.last.table.zones
        if reading.finish is None:
            is_wrong, key = count > KEEP and has_area, "parade-clear-others"
        else:
            is_wrong = count > KEEP or (has_area and count < min(KEEP, len(before.hand(seat))))
            key = "parade-wrong-keep"
        return [Finding(seat, "wrong-keep", say(key, seat=seat, count=count))] if is_wrong else []

    def may_be_finished(self) -> bool:
        unseen = [sum(card not in self.last.shown for card in hand) for hand in self.last.hands.values()]
        return sum(count >= HAND for count in unseen) < 2

    def as_it_lies(self) -> StillTable:
        return still_table(self.last)

    def _find_plays(self, hands: Hands) -> PlayFinder:
        """The order of turns helps to find the plays, and they tell the order, so this may look again."""
        guess = self._likely_seats(hands)
        finders = [PlayFinder(self.frames, hands, guess)]
        seats = self._seating(hands, finders[0].plays).seats
        if seats and seats not in [guess[index:] + guess[:index] for index in range(len(guess))]:
            finders.insert(0, PlayFinder(self.frames, hands, seats))
        if finders[0].misfit > 2 * OUT_OF_TURN and len(seats) > 2:
            finders.append(PlayFinder(self.frames, hands, seats[::-1]))
        return min(finders, key=lambda finder: finder.misfit)

    def _likely_seats(self, hands: Hands) -> tuple[Seat, ...]:
        """Those who hold cards, and once everybody has had time to play, those who have shown one."""
        last, chairs = self.last, self.last.table.chairs
        holding = tuple(chair for chair in chairs if len(hands.owned(chair, last.number)) >= HAND - 1)
        showing = {hands.owner(card, at) for card, at in last.shown.items()}
        is_early = len(last.shown) < OPENING_PARADE + 2 * len(holding)
        return holding if is_early else tuple(chair for chair in chairs if chair in showing)

    def _seating(self, hands: Hands, plays: Sequence[Play], finished: bool = False) -> Seating:
        deal = plays[0].at - 1 if plays else self.last.number
        return Seating(
            self.frames, hands, deal, [(play.seat, play.at) for play in plays], self.leavers, finished
        )


def _hands(frames: Sequence[Frame]) -> Hands:
    """Players are followed from chair to chair once a card has come from a hand to the open table."""
    shown = frames[-1].shown.items()
    laid = (
        at for card, at in shown if any(frames[n].rest.get(card, AWAY).hand for n in _rests(frames, card, at))
    )
    return Hands(frames, next(laid, len(frames)))


def _rests(frames: Sequence[Frame], card: CardId, at: int) -> Iterator[int]:
    """A frame of each place where a card has rested before this one, the latest first."""
    while (at := frames[at].since.get(card, 1) - 1) > 0:
        yield at
