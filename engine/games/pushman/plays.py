"""The ways to read the next marks as one Push Man play, each with what it costs."""

from collections.abc import Iterator
from itertools import groupby, product, takewhile

from engine.cards import Card, Place, Seat, kind, owner, rank, value
from engine.games.pushman.groups import Groups
from engine.games.pushman.rules import HAND, REACH, fits
from engine.message import Message, say
from engine.old_referee.frame import Mark, name, names
from engine.old_referee.judge import Judge
from engine.old_referee.reading import ILLEGAL, UNUSUAL, Play, Reading
from engine.state import Move

_NO_SLIDE = ILLEGAL + UNUSUAL
"""Dearer than an illegal play, because a slide belongs to a push before it counts as a mended cover."""
_MENDED = 3
_APART = 4
"""A push card and its slide cost 1 for each frame between them, up to this."""
_AHEAD = 16
"""How many marks of later frames one play can reach over."""


class NextPlays:
    def __init__(self, judge: Judge, reading: Reading) -> None:
        self._frames, self._options, self._lost = judge.frames, judge.options, judge.lost
        self._reading, self._horizon = reading, reading.horizon(judge.short_gaps)
        self._now = reading.left[0].at
        together = sum(mark.at == self._now for mark in reading.left) if self._is_gap(self._now) else 0
        near = reading.left[: together + _AHEAD]
        self._cards = [mark for mark in near if not mark.slide]
        self._slides = [mark for mark in near if mark.slide]
        self._unlaid = {mark.token for mark in reading.left if not mark.slide}
        self._groups = Groups(self._frames, self._options, self._cards)

    def __iter__(self) -> Iterator[Play]:
        oldest: dict[Seat, int] = {}
        for card in self._cards:
            seat = card.seat or ""
            if oldest.setdefault(seat, card.at) != card.at:
                continue
            if card.earliest <= self._horizon:
                for group in self._groups.starting(card):
                    yield from map(self._priced, self._plays(seat, group))
            elif self._reading.left[0].slide:  # The slide has come before its push card.
                yield from (play for play in self._pushes(seat, card) if play.at == self._now)

    def _plays(self, seat: Seat, group: list[Mark]) -> Iterator[Play]:
        """Of several actions at once, the move writes down the first."""
        first, flaw = group[0], self._groups.fault(group)
        if kind(first.place) == "row":
            plays = list(self._lays(seat, list(takewhile(lambda mark: mark.place == first.place, group))))
        else:
            plays = [self._discard(seat, first), *self._pushes(seat, first)]
        for play in plays:
            if flaw:
                marks = (*play.marks, *(mark for mark in group if mark not in play.marks))
                tokens = tuple(mark.token for mark in group)
                play = play._replace(
                    tokens=tokens, marks=marks, cost=play.cost + ILLEGAL, flaw=play.flaw or flaw
                )
            yield play

    def _lays(self, seat: Seat, group: list[Mark]) -> Iterator[Play]:
        """Heroes in a row. A slide of one of them may be a part of this play, or of a later push."""
        first, tokens = group[0], tuple([mark.token for mark in group])
        card, row = name(first.token), int(owner(first.place))
        laid = [token for token in self._frames[first.at].at(first.place) if token not in self._unlaid]
        end = name(laid[-1]) if laid else None
        is_fitting = end is not None and fits(card, end, self._options)
        slides = {slide: mark for mark in group if (slide := self._slide_of(mark))}
        covers = tuple(slide for slide, mark in slides.items() if mark is first)
        others = tuple(slide for slide, mark in slides.items() if mark is not first)
        for cover, piled in product(dict.fromkeys([covers, ()]), dict.fromkeys([(), others])):
            flaw = _flaw(card, end, row, bool(cover), bool(piled)) if end and is_fitting else None
            cost = ILLEGAL * bool(flaw or not is_fitting)
            for slide, mark in slides.items():
                if slide not in cover + piled:
                    cost += UNUSUAL * (slide.at == mark.at and not self._is_gap(slide.at))
                elif slide.at != mark.at:
                    cost += ILLEGAL if flaw else _MENDED
            yield Play(
                seat,
                Move("play", (row,), names(tokens)),
                tokens,
                first.at,
                (*group, *cover, *piled),
                cost,
                flaw,
            )

    def _discard(self, seat: Seat, mark: Mark) -> Play:
        card = name(mark.token)
        cost = _NO_SLIDE * (rank(card) in REACH and self._frames[-1].stays[mark.token].shown)
        return Play(seat, Move("discard", (), (card,)), (mark.token,), mark.at, (mark,), cost)

    def _pushes(self, seat: Seat, card: Mark) -> Iterator[Play]:
        """A push card, with one or more slides at the end of some row."""
        verb = rank(name(card.token))
        for place in dict.fromkeys(slide.place for slide in self._slides) if verb in REACH else ():
            row, slides = int(owner(place)), list(self._end_slides(place, card))
            for hidden, innermost in enumerate(slides, 1):
                end, is_too_far = slides[0], hidden > REACH[verb]
                if is_too_far and innermost.at != end.at:
                    break
                is_by_another = self._is_gap(end.at) and self._frames[end.at].stays[
                    end.token
                ].moved_by not in ("", seat)
                cost = ILLEGAL * is_too_far + is_by_another
                delay = self._turns_between(card, innermost) * (2 if innermost.at < card.at else 1)
                cost += min(abs(innermost.at - card.at), _APART) + UNUSUAL * (
                    delay + (innermost.at != end.at)
                )
                yield Play(
                    seat,
                    Move(verb, (row, hidden) if verb == "super" else (row,)),
                    (card.token,),
                    min(card.at, end.at),
                    (card, *slides[:hidden]),
                    cost,
                    say("pushman-push-reach", row=row, most=REACH[verb], count=hidden)
                    if is_too_far
                    else None,
                )

    def _slide_of(self, card: Mark) -> Mark | None:
        """The card's slide onto its neighbour, if it came in time to be a part of that card's play."""
        slide = next((slide for slide in self._slides if slide.token == card.token), None)
        return slide if slide and self._turns_between(card, slide) < 2 else None

    def _end_slides(self, place: Place, card: Mark) -> Iterator[Mark]:
        """The slides yet to be explained that this push card could have made, from the row's end inward."""
        slides = {slide.token: slide for slide in reversed(self._slides) if slide.place == place}
        frame = self._frames[min(slide.at for slide in slides.values())]
        patience = 0 if card.at in self._lost else 1 if self._is_gap(card.at) else 2
        for token in reversed(frame.at(place)):
            if token in self._unlaid:
                continue
            if (slide := slides.get(token)) and self._turns_between(card, slide) <= patience:
                yield slide
            elif not frame.stays[token].on_pile:
                return

    def _turns_between(self, card: Mark, slide: Mark) -> int:
        first, last = sorted((card.at, slide.at))
        if last - first < 2:
            return 0
        between = (mark.seat for mark in self._cards if first < mark.at < last and mark.skip is None)
        seats = [seat for seat, _ in groupby(between)]
        return len(seats) - (seats[:1] == [card.seat])

    def _priced(self, play: Play) -> Play:
        """In a gap, a reading costs more if it needs a card to be drawn before a draw was due."""
        if not self._is_gap(play.at):
            return play
        before = self._frames[play.at - 1]
        earlier = self._reading.closing_plays(play.at)
        played = [token for other in earlier if other.seat == play.seat for token in other.tokens]
        draws = max(0, HAND - len(before.at(f"hand:{play.seat}"))) + len(played)
        unseen = sum(kind(before.place(token)) == "deck" for token in (*played, *play.tokens))
        then = self._frames[play.at]
        begun = sum(token in then.public for token in play.tokens)
        drew_early = begun < len(play.tokens) and len(then.at(f"hand:{play.seat}")) + begun > HAND
        return play._replace(cost=play.cost + UNUSUAL + _MENDED) if unseen > draws or drew_early else play

    def _is_gap(self, frame: int) -> bool:
        return self._frames[frame].position.gap


def _flaw(card: Card, end: Card, row: int, covers: bool, is_piled: bool) -> Message | None:
    """What is wrong with the way that fitting cards lie."""
    if covers != (value(card) == value(end)):
        key = "pushman-neighbour-covers" if covers else "pushman-equal-beside"
        return say(key, card=card, end_card=end, row=row)
    return say("pushman-piled", row=row) if is_piled else None
