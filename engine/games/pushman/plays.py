"""The ways to read the next marks as one Push Man play, each with what it costs."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product, takewhile

from engine.cards import Seat, kind, owner, rank, value
from engine.games.pushman.rows import is_hero
from engine.games.pushman.rules import HAND, REACH, fits, group_fault
from engine.message import Message, say
from engine.referee.frame import Frame, Mark, Token, name, names
from engine.referee.reading import ILLEGAL, UNUSUAL, Play, Reading
from engine.state import Move

_NO_SLIDE = ILLEGAL + UNUSUAL
"""Dearer than an illegal play, because a slide belongs to a push before it counts as a mended cover."""
_AHEAD = 16
"""How many marks one play can reach over."""


class NextPlays:
    def __init__(self, frames: Sequence[Frame], options: frozenset[str], reading: Reading) -> None:
        self._frames, self._options, self._reading = frames, options, reading
        first = reading.left[0]
        within = sum(mark.at == first.at for mark in reading.left) if frames[first.at].position.gap else 0
        near = reading.left[: within + _AHEAD]
        self._cards = [mark for mark in near if not mark.slide]
        self._slides = [mark for mark in near if mark.slide]
        self._unlaid = {mark.token for mark in reading.left if not mark.slide}
        self._now = first.at

    def __iter__(self) -> Iterator[Play]:
        oldest: dict[Seat | None, int] = {}
        for mark in self._cards:
            is_first = oldest.setdefault(mark.seat, mark.at) == mark.at
            if is_first and mark.earliest <= self._now and self._is_next_in_row(mark):
                yield from (
                    self._priced(play) for group in self._groups([mark], True) for play in self._read(group)
                )
            elif is_first and self._reading.left[0].slide and not is_hero(name(mark.token)):
                yield from (play for play in self._pushes(mark) if play.at == self._now)

    def _is_next_in_row(self, mark: Mark, laid: Sequence[Mark] = ()) -> bool:
        if kind(mark.place) != "row" or not self._frames[mark.at].position.gap:
            return True
        row = self._frames[mark.at].at(mark.place)
        inner = row[: row.index(mark.token)]
        return not any(m.token in inner and m.at == mark.at and m not in laid for m in self._cards)

    def _groups(self, group: list[Mark], forced: bool) -> Iterator[list[Mark]]:
        """What a seat lays before it draws or another plays is one play. A pair or a run may span a draw or a gap."""
        last = group[-1]
        rest = [
            mark
            for mark in self._cards
            if mark not in group and (mark.skip is None or mark.seat != last.seat)
        ]
        following = [mark for mark in rest if mark.at == rest[0].at and mark.seat == last.seat]
        if following and last.skip is None and not self._frames[following[0].at].position.gap:
            row = self._frames[following[0].at].at(following[0].place)
            mark = min(following, key=lambda m: row.index(m.token) if m.token in row else len(row))
            if not self._drew_between(last, mark):
                yield from self._groups([*group, mark], forced)
                return
        if forced or not self._shape_fault(group):
            yield group
        for mark in following if len(group) < HAND else ():
            from_one_hand = self._frames[mark.at].position.gap or self._drawn(mark) < group[0].at
            if (
                from_one_hand
                and mark.place == last.place
                and kind(mark.place) == "row"
                and self._is_next_in_row(mark, group)
            ):
                yield from self._groups([*group, mark], forced=False)

    def _drawn(self, mark: Mark) -> int:
        stay = self._frames[mark.at].stays[mark.token]
        return stay.drawn if stay.holder else mark.at

    def _drew_between(self, first: Mark, second: Mark) -> bool:
        frame = self._frames[second.at]
        draws = [frame.stays[token].drawn for token in frame.at(f"hand:{first.seat}")]
        return first.at < second.at and max((*draws, self._drawn(second))) >= first.at

    def _shape_fault(self, group: list[Mark]) -> Message | None:
        if len(group) > 1 and (
            kind(group[0].place) != "row" or any(m.place != group[0].place for m in group)
        ):
            return say("pushman-two-actions", seat=group[0].seat or "")
        return group_fault(names(m.token for m in group), self._options) if len(group) > 1 else None

    def _read(self, group: list[Mark]) -> Iterator[Play]:
        """Of several actions at once, the move writes down the first."""
        first, flaw = group[0], self._shape_fault(group)
        if kind(first.place) == "row":
            plays = self._lays(list(takewhile(lambda mark: mark.place == first.place, group)))
        else:
            plays = self._pushes(first)
        for play in plays:
            if flaw:
                marks = (*play.marks, *(mark for mark in group if mark not in play.marks))
                tokens = tuple(mark.token for mark in group)
                play = play._replace(
                    tokens=tokens, marks=marks, cost=play.cost + ILLEGAL, flaw=play.flaw or flaw
                )
            yield play

    def _lays(self, group: list[Mark]) -> Iterator[Play]:
        first, tokens = group[0], tuple(mark.token for mark in group)
        assert first.seat
        card, row = name(first.token), int(owner(first.place))
        laid = [token for token in self._frames[first.at].at(first.place) if token not in self._unlaid]
        if not laid:
            flaw = say("pushman-new-row", card=card, row=row)
            yield Play(
                first.seat, Move("discard", (), (card,)), tokens, first.at, tuple(group), ILLEGAL, flaw
            )
            return
        end, move = name(laid[-1]), Move("play", (row,), names(tokens))
        is_equal = value(card) == value(end)
        slides = [self._slide(mark.token, mark) for mark in group]
        cover, piled = slides[:1] if slides[0] else [], [slide for slide in slides[1:] if slide]
        for covers, piles in product({(), tuple(cover)}, {(), tuple(piled)}):
            used = [slide for slide in (*covers, *piles) if slide]
            rule = (
                "equal-beside"
                if is_equal > bool(covers)
                else "neighbour-covers"
                if covers and not is_equal
                else ""
            )
            rule = rule or ("piled" if piles else "")
            flaw = say(f"pushman-{rule}", card=card, end_card=end, row=row) if rule else None
            is_legal = fits(card, end, self._options)
            cost = ILLEGAL * (bool(flaw) or not is_legal)
            for mark, slide in zip(group, slides, strict=True):
                if slide in used:
                    cost += 0 if slide.at == mark.at else 3 if is_equal and mark is first else ILLEGAL
                elif slide and slide.at == mark.at and slide.at not in self._gaps(slide):
                    cost += UNUSUAL
            yield Play(first.seat, move, tokens, first.at, (*group, *used), cost, flaw if is_legal else None)

    def _gaps(self, mark: Mark) -> tuple[int, ...]:
        return (mark.at,) if self._frames[mark.at].position.gap else ()

    def _slide(self, token: Token, card: Mark) -> Mark | None:
        """The token's slide, if it came in time to be part of that card's play."""
        slide = next((slide for slide in self._slides if slide.token == token), None)
        return slide if slide and self._turns_between(card, slide) < 2 else None

    def _turns_between(self, card: Mark, slide: Mark) -> int:
        first, last = sorted((card.at, slide.at))
        between = (m.seat for m in self._cards if first < m.at < last and m.skip is None)
        runs = [seat for seat, _ in groupby(between)]
        return len(runs) - (runs[:1] == [card.seat])

    def _pushes(self, card: Mark) -> Iterator[Play]:
        """A card that is put out: a discard, or with a slide at the end of some row a push."""
        assert card.seat
        verb, tokens = rank(name(card.token)), (card.token,)
        face_down = self._frames[card.at].stays[card.token].face_down
        if card.earliest <= self._now:
            cost = _NO_SLIDE * (verb in REACH and not face_down)
            yield Play(card.seat, Move("discard", (), names(tokens)), tokens, card.at, (card,), cost)
        for place in dict.fromkeys(slide.place for slide in self._slides) if verb in REACH else ():
            slides: list[Mark] = []
            for slide in self._end_slides(place, card):
                slides.append(slide)
                row, hidden = int(owner(place)), len(slides)
                is_legal = hidden <= REACH[verb]
                if not is_legal and slide.at != slides[0].at:
                    break
                flaw = (
                    None if is_legal else say("pushman-push-reach", row=row, most=REACH[verb], count=hidden)
                )
                mover = self._frames[slides[0].at].stays[slides[0].token].moved_by
                cost = ILLEGAL * (not is_legal) + (mover not in ("", card.seat))
                cost += (
                    sum(2 + UNUSUAL * self._turns_between(card, s) for s in slides if s.at != card.at)
                    // hidden
                )
                move = Move(verb, (row, hidden) if verb == "super" else (row,))
                yield Play(card.seat, move, tokens, min(card.at, slides[0].at), (card, *slides), cost, flaw)

    def _end_slides(self, place: str, card: Mark) -> Iterator[Mark]:
        """The slides yet to be explained that a push could make in this row, from its end inward."""
        slides = {slide.token: slide for slide in reversed(self._slides) if slide.place == place}
        frame = self._frames[min(slide.at for slide in slides.values())]
        for token in reversed(frame.at(place)):
            if token in self._unlaid:
                continue
            if (slide := slides.get(token)) and self._turns_between(card, slide) < 3:
                yield slide
            elif not frame.stays[token].on_pile:
                return

    def _priced(self, play: Play) -> Play:
        """In a gap, a card can only be played after the seat has made room for it and drawn it."""
        if not self._frames[play.at].position.gap:
            return play
        hand = list(names(self._frames[play.at - 1].at(f"hand:{play.seat}")))
        room = max(0, HAND - len(hand))
        earlier = takewhile(lambda other: other.at == play.at, reversed(self._reading.plays))
        for own in (*[other for other in earlier if other.seat == play.seat][::-1], play):
            for card in names(own.tokens):
                room -= card not in hand
                hand = [*hand[: hand.index(card)], *hand[hand.index(card) + 1 :]] if card in hand else hand
            if own is play and room < 0:
                return play._replace(cost=play.cost + UNUSUAL + 2)
            room += len(own.tokens)
        return play
