"""Push Man's judge: it has the plays read, and finds the players, their order and the finish."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby, islice

from engine.cards import Place, Seat, colour
from engine.games.pushman.judge.actions import Actions
from engine.games.pushman.judge.confirm import Confirmer
from engine.games.pushman.judge.costs import UNLIKELY, UNUSUAL
from engine.games.pushman.judge.deal import Opening, find_opening, seats_of_teams, team_cards
from engine.games.pushman.judge.lays import Lay, every_lay, find_lays
from engine.games.pushman.judge.placing import usual_step
from engine.games.pushman.judge.plays import Plays
from engine.games.pushman.judge.search import Explanation, ReadPlay, Search
from engine.games.pushman.judge.still import lying_heroes, numbered, read_piles
from engine.games.pushman.judge.table_row import CardIds, Rows, number_of, team_of
from engine.games.pushman.rows import row_places
from engine.message import Message, say
from engine.referee.judge import CardsByPlace, Confirm, Deal, Judge, Play, Reading, StillTable
from engine.referee.seating import Seating
from engine.state import State
from engine.timeline import Frame, faces
from engine.timeline.seats import Hands

_SETTLING = 6
"""What is amiss in so many of the last plays may be an attempt to explain a slide that is yet to come."""
_LAST_TOUCHES = 8
"""For so many more changes of the table, the last play may still be completed or mended."""


class PushManJudge(Judge):
    def read(self) -> Reading | None:
        if not (opening := self._opening):
            return None
        self._hands = Hands(self.frames, opening.frame)
        self._seats = seats_of_teams(self._hands, opening)
        decks = team_cards(self.frames, self._hands, opening)
        self._decks = {seat: decks[team] for team, seat in self._seats.items()}
        self._cards = {card for cards in self._decks.values() for card in cards}
        for card in self._hands.holdings.keys() - self._cards:
            del self._hands.holdings[card]
        for card, holdings in list(self._hands.holdings.items()):
            holdings[:] = [each for each in holdings if each.seat == self._seats[team_of(card)]]
            if not holdings:  # A card in another team's hand is only being handed on.
                del self._hands.holdings[card]
        finish, self._readings = self._until_finish()
        plays = _as_plays(self._readings[0].plays)
        seating = self._seating([(play.seat, play.at) for play in plays], finish is not None)
        if len(seating.seats) not in self.game.players:
            return None
        teams = {seat: team for team, seat in self._seats.items()}
        decks = {self.game.deck(seat): self._decks[seat] for seat in seating.seats if seat in teams}
        if len(decks) < len(seating.seats):
            return None
        at = max(1, plays[0].at - 1) if plays else self.last.number
        if _obstacle(self.frames[at]):
            return None
        deal = Deal(at, _places(opening.rows), decks, teams, opening.late)
        return Reading(deal, self._hands, seating, plays, finish)

    def confirmer(self, reading: Reading) -> Confirm:
        return Confirmer(self.frames, reading, self._readings[0].plays, self._first_doubted(reading))

    def may_be_finished(self) -> bool:
        held = {stack.hand for stack in self.last.stacks.values() if stack.hand}
        return len(held) < len({team_of(card) for card in lying_heroes(self.last)}) or len(held) < 2

    def obstacle(self) -> Message | None:
        return _obstacle(self.last)

    def located(self, reading: Reading, state: State) -> CardsByPlace:
        plays = self._readings[0].plays
        rows = plays[-1].play.rows if plays else self._readings[0].rows
        return {place: cards for place, cards in _places(rows).items() if faces(cards) == state.at(place)}

    def as_it_lies(self) -> StillTable:
        """A team whose seat has no card left takes the one empty chair, or else goes by its colour."""
        frame, teams = self.last, _held_teams(self.last)
        rows, is_clear = read_piles(frame, lying_heroes(frame))
        for team in sorted({team_of(pile[-1]) for row in rows for pile in row} - set(teams.values())):
            free = [seat for seat in frame.table.chairs if seat not in teams]
            teams[free[0] if len(free) == 1 or (free and team.title() in teams) else team.title()] = team
        teams = {seat: teams[seat] for seat in dict.fromkeys((*frame.table.chairs, *teams)) if seat in teams}
        places = _places(numbered(frame, rows)) | {f"hand:{seat}": tuple(frame.hand(seat)) for seat in teams}
        lying = {place: faces(cards) for place, cards in places.items()}
        return StillTable(teams if rows else {}, lying, None if is_clear else say("pushman-doubt-rows"))

    @cached_property
    def _opening(self) -> Opening | None:
        return find_opening(self.frames)

    def _until_finish(self) -> tuple[int | None, list[Explanation]]:
        """The first frame in which a seat's last action is complete, and the readings up to it."""
        best: tuple[int, list[Explanation]] | None = None
        for end in islice(self._possible_ends(), _LAST_TOUCHES):
            readings = self._search(end)
            is_better = not best or readings[0].cost < best[1][0].cost + self._grows(readings[0])
            if is_better and self._is_over(readings[0], end):
                best = end, readings
            if best and _is_plainly_complete(best[1][0].plays):
                break
        if best:
            return best
        readings = self._search(self.last.number)
        is_over = readings[0].plays and (self.stop == "ended" or self._is_over(readings[0], self.last.number))
        return (self.last.number if is_over else None), readings

    def _grows(self, reading: Explanation) -> int:
        return 2 * UNLIKELY * (reading.plays[-1].play.actions[0].verb == "super")

    def _possible_ends(self) -> Iterator[int]:
        """The frames with a change in which all the cards of some seat have been put down."""
        assert self._opening
        out: dict[Seat, list[Lay]] = {seat: [] for seat in self._decks}
        for lay in every_lay(self.frames, self._opening.frame, self._hands, self._seats, self._cards):
            out[lay.seat].append(lay)
        spans = []
        for seat, lays in out.items():
            if len({lay.card for lay in lays}) == len(self._decks[seat]):
                spans.append(
                    (max(min(lay.at for lay in lays if lay.card == card) for card in self._decks[seat]), seat)
                )
        for frame in self.frames[min(spans)[0] :] if spans else ():
            at = frame.number
            if (frame.moved or frame.turned or frame is self.last) and any(
                sum(lay.at <= at < (lay.until or at + 1) for lay in out[seat]) >= len(self._decks[seat])
                for _, seat in spans
            ):
                yield at

    def _is_over(self, reading: Explanation, end: int) -> bool:
        """A push card that lies face up waits for its slide, and a hero at a row for being turned over."""
        if not any(reading.spent.issuperset(cards) for cards in self._decks.values()):
            return False
        if self.stop != "open" and end == self.last.number:
            return True
        frame = self.frames[end]
        actions = [action for read in reading.plays[-2:] for action in read.play.actions]
        can_push = "optional_push" not in self.options and any(len(row.cards) > 1 for row in reading.rows)
        for action in actions:
            card = action.lay.card
            if action.verb == "play" and card not in frame.shown and not frame.table.gap:
                return False
            if action.verb == "discard" and can_push and number_of(card) is None and frame.rest[card].is_open:
                return False
        return True

    def _search(self, end: int) -> list[Explanation]:
        assert self._opening
        frames, opening = self.frames[: end + 1], self._opening
        lays = find_lays(frames, opening.frame, self._hands, self._seats, self._cards)
        step = usual_step(frames, lays, list(opening.cards))
        teams = {seat: team for team, seat in self._seats.items()}
        plays = Plays(frames, self._hands, Actions(frames, lays, self.options, step), teams, self.options)
        abandoned = self._abandoned(lays, frames[-1])
        turns = _rough_turns([lay for lay in lays if lay.until is None and lay not in abandoned])
        order = _TurnOrder(self._seating(turns, False), turns, self._hands)
        return Search(frames, plays, step, order.due, abandoned).run(lays, opening.rows)

    def _abandoned(self, lays: Sequence[Lay], frame: Frame) -> set[Lay]:
        """The last cards of a seat that has put down its whole hand and then stopped drawing."""
        found: set[Lay] = set()
        for seat, cards in self._decks.items():
            own = [lay for lay in lays if lay.seat == seat]
            if len(own) < len(cards) and not frame.hand(self._hands.chair(seat, frame.number)):
                drawn = max(
                    (each.drawn for card in cards for each in self._hands.holdings.get(card, ())), default=0
                )
                found.update(lay for lay in own if lay.at > drawn)
        return found

    def _seating(self, turns: Sequence[tuple[Seat, int]], finished: bool) -> Seating:
        deal = turns[0][1] - 1 if turns else self.last.number
        return Seating(self.frames, self._hands, deal, turns, self.leavers, finished)

    def _first_doubted(self, reading: Reading) -> int | None:
        """The first play in which a reading differs that is just as good, but gives another score."""
        best, *others = self._readings

        def totals(rows: Rows) -> Mapping[Seat, int]:
            places = {f"row:{row.number}": faces(row.cards) for row in rows}
            return self.game.score(
                State(reading.seating.seats, self.options, places, reading.deal.teams)
            ).totals

        for other in others:
            if other.cost - best.cost < UNLIKELY and totals(other.rows) != totals(best.rows):
                pairs = zip(best.plays, other.plays, strict=False)
                return next((turn for turn, (a, b) in enumerate(pairs) if a.play.move != b.play.move), None)
        return None


class _TurnOrder:
    def __init__(self, seating: Seating, turns: Sequence[tuple[Seat, int]], hands: Hands) -> None:
        self._seating, self._hands = seating, hands
        self._joined = {
            seat: min(
                (each.drawn for own in hands.holdings.values() for each in own if each.seat == seat),
                default=0,
            )
            for seat in seating.seats
        }

    def due(self, previous: Seat, at: int) -> Sequence[Seat]:
        """The next seat, and those after it while people who come or go may be passed over."""
        seats, leavers = self._seating.seats, self._seating.leavers
        if previous not in seats:
            return seats
        if self._hands.chair_changes and self._hands.chair_changes[0][0] <= at and len(seats) > 2:
            return [seat for seat in seats if seat != previous]
        index, due = seats.index(previous) + 1, []
        for seat in (*seats[index:], *seats[:index]):
            due.append(seat)
            if self._joined[seat] < at <= leavers.get(seat, at):
                break
        return due


def _rough_turns(lays: Sequence[Lay]) -> list[tuple[Seat, int]]:
    """Who played when, before the plays are read. Within one frame, the order is not known."""
    return [(seat, next(turn).at) for seat, turn in groupby(lays, lambda lay: lay.seat)]


def _as_plays(read: Sequence[ReadPlay]) -> list[Play]:
    """A mended play keeps its turn, so it counts from when the next one showed."""
    plays: list[Play] = []
    for each in reversed(read):
        play, first = each.play, each.play.actions[0]
        at = min(first.at, plays[-1].at) if plays else first.at
        is_secret = first.verb != "play"
        first_try = first.lay.began if first.lay.began < first.lay.at else None
        plays.append(
            Play(
                play.seat, play.move, play.cards, at, each.uncertain, face_down=is_secret, first_try=first_try
            )
        )
    return plays[::-1]


def _is_plainly_complete(plays: Sequence[ReadPlay]) -> bool:
    is_amiss = any(
        read.play.cost >= UNUSUAL or read.play.is_illegal or read.strays for read in plays[-_SETTLING:]
    )
    return not is_amiss and plays[-1].play.actions[0].verb != "super"


def _places(rows: Rows) -> dict[Place, CardIds]:
    return {place: cards for row in rows for place, cards in row_places(row.number, row.piles()).items()}


def _obstacle(frame: Frame) -> Message | None:
    hands = [set(map(team_of, frame.hand(chair))) for chair in frame.table.chairs]
    if sum(len(colours) > 1 for colours in hands) > 1:
        return say("pushman-mixed-hands")
    teams = list(_held_teams(frame).values())
    shared = [team for team in teams if teams.count(team) > 1]
    return say("pushman-shared-team", colour=shared[0]) if shared else None


def _held_teams(frame: Frame) -> dict[Seat, str]:
    hands = {chair: frame.hand(chair) for chair in frame.table.chairs}
    return {
        chair: Counter(map(colour, cards)).most_common(1)[0][0] for chair, cards in hands.items() if cards
    }
