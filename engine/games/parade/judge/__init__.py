"""Parade's judge: it finds the plays and the keeps, and has each play compared with the table."""

from collections.abc import Sequence
from functools import cached_property

from engine.cards import Seat
from engine.games.parade.judge.confirm import Confirmer
from engine.games.parade.judge.keeps import Keeps
from engine.games.parade.judge.plays import PlayFinder
from engine.games.parade.rules import HAND, KEEP
from engine.games.parade.judge.still import read_table
from engine.message import say
from engine.referee.judge import Confirm, Deal, Finding, Judge, Play, Reading, StillTable
from engine.referee.seating import Seating
from engine.state import State
from engine.timeline import CardId, Frame, Stack, face, faces
from engine.timeline.seats import Hands


class ParadeJudge(Judge):
    def read(self) -> Reading | None:
        finder = self._finder
        if not finder.opening:
            return None
        plays, finish = self._until_finish(finder.plays)
        seating = self._seating(plays, finished=finish is not None)
        if len(seating.seats) not in self.game.players:
            return None
        self._keeps = self._keeps_at(finish or self.last.number, plays, seating.remaining)
        stop = self.stop if finish == self.last.number else "open"
        closings = {seat: self._keeps.closing(seat, stop) for seat in seating.remaining}
        return Reading(self._deal(plays, seating, closings), self._hands, seating, plays, finish, closings)

    def confirmer(self, reading: Reading) -> Confirm:
        return Confirmer(self.frames, reading, self._finder.after(reading.plays)[1])

    def closing_findings(self, reading: Reading, closing: Play, before: State) -> list[Finding]:
        seat, count, keeps = closing.seat, len(closing.cards), self._keeps
        if reading.finish is None:
            is_too_many = count > KEEP and keeps.has_area(seat)
            return [
                Finding(seat, "wrong-keep", say("parade-clear-others", seat=seat, count=count))
            ] * is_too_many
        is_unknowable = count < KEEP and not keeps.has_area(seat)
        if count == min(KEEP, len(before.hand(seat))) or is_unknowable:
            return []
        return [Finding(seat, "wrong-keep", say("parade-wrong-keep", seat=seat, count=count))]

    def may_be_finished(self) -> bool:
        return sum(len(self.last.hand(chair)) >= HAND for chair in self.last.table.chairs) < 2

    def as_it_lies(self) -> StillTable:
        frame, (places, unclear) = self.last, read_table(self.last)
        seats = [chair for chair in frame.table.chairs if f"area:{chair}" in places]
        lying = {**places, **{f"hand:{seat}": frame.hand(seat) for seat in seats}}
        placed = {card for cards in lying.values() for card in cards}
        rest = sorted((each for each in frame.stacks.values() if placed.isdisjoint(each.cards)), key=self._as_deck)
        lying["deck"] = rest.pop(0).cards[::-1] if rest and self._as_deck(rest[0])[0] < 1 else ()
        lying["discard"] = [card for stack in rest if len(stack.cards) < len(self.game.cards) for card in stack.cards]
        cards = {place: tuple(dict.fromkeys(faces(cards))) for place, cards in lying.items()}
        doubt = say("parade-doubt-cards", count=len(unclear)) if unclear else None
        return StillTable(dict.fromkeys(seats, ""), cards, doubt)

    def _as_deck(self, stack: Stack) -> tuple[int, int]:
        """The likeliest deck sorts first: the stack in its zone, or else the biggest that is no spare."""
        inside = [name for name, zone in self.last.table.zones.items() if not zone.distance(stack.point)]
        is_spare = len(stack.cards) == len(self.game.cards)
        return -1 if "deck" in inside else int("discard" in inside or is_spare), -len(stack.cards)

    @cached_property
    def _hands(self) -> Hands:
        """Players are followed from chair to chair once a card from a hand has been shown."""
        hands = Hands(self.frames, len(self.frames))
        laid = (at for card, at in self.last.shown.items() if hands.owner(card, at))
        start = min(laid, default=len(self.frames))
        is_still = all(
            len({each.seat for each in own if each.drawn <= self.last.shown.get(card, len(self.frames))}) < 2
            for card, own in hands.holdings.items()
        )
        is_same = all(frame.table.people == self.last.table.people for frame in self.frames[start:])
        return hands if is_still and is_same else Hands(self.frames, start)

    @cached_property
    def _finder(self) -> PlayFinder:
        """Who is expected next helps to find the plays, and the plays tell the order. So it may take two looks."""
        hands, shown = self._hands, self.last.shown
        showing = {hands.owner(card, at) for card, at in shown.items()}
        holding = [
            chair for chair in self.last.table.chairs if len(hands.owned(chair, self.last.number)) >= HAND - 1
        ]
        seats = tuple(
            holding
            if len(showing) < len(holding) + 1 and len(shown) < 2 * len(holding) + 6
            else [chair for chair in self.last.table.chairs if chair in showing]
        )
        finders = [PlayFinder(self.frames, hands, seats)]
        found = self._seating(finders[0].plays).seats
        if found and not _is_same_circle(found, seats):
            finders.insert(0, PlayFinder(self.frames, hands, found))
        if finders[0].misfit > 20 and len(found) > 2:
            finders.append(PlayFinder(self.frames, hands, found[::-1]))
        return min(finders, key=lambda finder: finder.misfit)

    def _seating(self, plays: Sequence[Play], finished: bool = False) -> Seating:
        deal = plays[0].at - 1 if plays else self.last.number
        turns = [(play.seat, play.at) for play in plays]
        return Seating(self.frames, self._hands, deal, turns, self.leavers, finished)

    def _until_finish(self, plays: Sequence[Play]) -> tuple[Sequence[Play], int | None]:
        """The plays up to the first frame in which all have shown their keeps, and that frame."""
        if not plays or self.stop == "ended":
            return plays, self.last.number if plays else None
        shown, hands = self.last.shown, self._hands
        played = {card for play in plays for card in play.cards}
        unplayed = [at for card, at in shown.items() if card not in played and hands.owner(card, at)]
        seats = self._seating(plays, finished=True).remaining
        for frame in self.frames[min(unplayed, default=plays[-1].at) :]:
            made = [play for play in plays if play.at <= frame.number]
            is_changed = frame.moved or frame.turned
            if is_changed and all(
                len(frame.hand(hands.chair(seat, frame.number))) < HAND - 1 for seat in seats
            ) and (
                made
                and self._keeps_at(frame.number, made, seats).are_shown()
                and self._is_an_end(frame.number, made, seats)
            ):
                return made, frame.number
        if self.stop == "swept":
            return self._until_sweep(plays, seats)
        return plays, None

    def _is_an_end(self, at: int, plays: Sequence[Play], seats: Sequence[Seat]) -> bool:
        """Hands that are laid open when a game is given up, or for a pause, are no keeps."""
        keeps = self._keeps_at(at, plays, seats)
        return 2 * sum(len(keeps.shown(seat)) > KEEP + 1 for seat in seats) < len(seats)

    def _until_sweep(self, plays: Sequence[Play], seats: Sequence[Seat]) -> tuple[Sequence[Play], int | None]:
        """Once the cards are gathered, nothing is waited for: a seat may have shown fewer than two."""
        for frame in reversed(self.frames[plays[-1].at :]):
            keeps = self._keeps_at(frame.number, plays, seats)
            counts = [len(keeps.shown(seat)) for seat in seats]
            if counts and min(counts) > 0 and max(counts) == KEEP and not any(map(keeps.held, seats)):
                return plays, frame.number
        return plays, None

    def _keeps_at(self, at: int, plays: Sequence[Play], seats: Sequence[Seat]) -> Keeps:
        finder, hands, frame = self._finder, self._hands, self.frames[at]
        line, collected = finder.after(plays)
        public = {*line, *(card for card in collected if collected[card] in seats)}
        left = {}
        for seat in seats:
            since = max((play.at for play in plays if play.seat == seat), default=at)
            own = {**hands.owned(seat, since), **hands.owned(seat, at)}
            left[seat] = [
                card for card in own if card not in public and hands.owner(card, at) in (seat, None)
            ]
        for card, stack in frame.rest.items() if seats else ():
            if (
                stack.is_open
                and card not in public
                and card not in hands.holdings
                and self.frames[frame.since[card]].table.gap
            ):
                nearest = min(
                    seats, key=lambda seat: frame.table.chairs[hands.chair(seat, at)].distance(stack.point)
                )
                left[nearest].append(card)  # It was drawn and kept unseen.
        return Keeps(self.frames, at, hands, left, collected, line)

    def _deal(self, plays: Sequence[Play], seating: Seating, closings: dict[Seat, Play]) -> Deal:
        opening = self._finder.opening
        assert opening
        board = {"parade": opening.line} | {
            f"area:{seat}": [card for card, whose in opening.collected.items() if whose == seat]
            for seat in seating.seats
        }
        at = max(1, plays[0].at - 1) if plays else self.last.number
        used = [card for play in (*plays, *closings.values()) for card in play.cards]
        return Deal(
            at,
            board,
            {"deck": self._deck(at, [*opening.line, *opening.collected], used, plays, seating)},
            late=opening.late,
        )

    def _deck(
        self,
        at: int,
        board: Sequence[CardId],
        used: Sequence[CardId],
        plays: Sequence[Play],
        seating: Seating,
    ) -> list[CardId]:
        """Every card that the players could draw or were dealt. Copies, strays and a watcher's hand are left out."""
        hands, deal = self._hands, self.frames[at]
        end = self.frames[plays[-1].at] if plays else deal
        drawn = [
            card
            for card, own in hands.holdings.items()
            if any(each.seat in seating.seats and (each.until or at + 1) > at for each in own)
        ]
        in_game = {*used, *drawn}
        undrawn = [
            card for card in end.rest if card not in in_game and self._is_stock(card, end, in_game, plays)
        ]
        cards = {}
        for card in (
            *board,
            *used,
            *drawn,
            *sorted(undrawn, key=lambda card: len(end.rest[card].cards) >= len(self.game.cards)),
        ):
            cards.setdefault(face(card), card)
        order = sorted(set(cards.values()).difference(board), key=lambda card: (-_level(deal, card), card))
        return order

    def _is_stock(self, card: CardId, end: Frame, in_game: set[CardId], plays: Sequence[Play]) -> bool:
        """Whether a card that no player has drawn lay ready to be, as of the latest play."""
        stack = end.rest[card]
        if not end.is_on_table(card) or self._hands.owner(card, end.number):
            return False
        came = self.frames[end.since[card]]
        was_in_deck = any(
            other in in_game
            for frame in (came, self.frames[came.number - 1], end)
            for other in frame.rest.get(card, stack).cards
        )
        if len(came.rest[card].cards) > 1 and not in_game.isdisjoint(came.rest[card].cards):
            return True
        last_draw = max(
            (each.drawn for c in in_game for each in self._hands.holdings.get(c, ())[:1]), default=0
        )
        is_passed_over = sum(play.at > last_draw for play in plays) > 1
        return (len(stack.cards) > 1 and not is_passed_over) or (was_in_deck and not is_passed_over and False)


def _level(frame: Frame, card: CardId) -> int:
    stack = frame.rest.get(card)
    return stack.cards.index(card) if stack and card in stack.cards else -1


def _is_same_circle(first: Sequence[Seat], second: Sequence[Seat]) -> bool:
    return any([*first[index:], *first[:index]] == list(second) for index in range(len(first)))
