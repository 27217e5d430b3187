"""Push Man's judge: it has the lays explained, and tells the referee the deal, the plays and the finish."""

from collections.abc import Mapping, Sequence

from engine.cards import Place, Seat
from engine.games.pushman.judge.actions import Actions
from engine.games.pushman.judge.confirm import RowConfirmer
from engine.games.pushman.judge.costs import UNLIKELY
from engine.games.pushman.judge.deal import Starters, find_opening
from engine.games.pushman.judge.finish import is_complete, until_finish
from engine.games.pushman.judge.lays import Lay, every_lay, standing_lays
from engine.games.pushman.judge.memory import SearchMemory, facts_of
from engine.games.pushman.judge.placing import usual_step
from engine.games.pushman.judge.plays import Plays
from engine.games.pushman.judge.readings import PartialReading, ReadPlay
from engine.games.pushman.judge.search import Search
from engine.games.pushman.judge.single_frame import lying_heroes, numbered, read_piles
from engine.games.pushman.judge.table_row import CardIds, Rows, team_of
from engine.games.pushman.judge.teams import Teams, seated, team_fault
from engine.games.pushman.judge.turn_order import TurnOrder
from engine.games.pushman.rows import row_places
from engine.message import Message, say
from engine.referee.judge import CardsByPlace, Confirm, Deal, Judge, Play, Reading, StillTable
from engine.referee.seating import Seating
from engine.state import State
from engine.timeline import faces


class PushManJudge(Judge):
    _readings: Sequence[PartialReading] = ()
    """The one that is believed, and its close rivals."""

    def read(self) -> Reading | None:
        if not (opening := find_opening(self.frames)):
            return None
        teams = Teams(self.frames, opening, self.memory)
        finish, self._readings = self._until_finish(opening, teams)
        plays = _as_plays(self._readings[0].plays)
        if finish is None and plays and self.stop == "ended":
            finish = self.last.number
        at = max(1, plays[0].at - 1) if plays else self.last.number
        turns = [(play.seat, play.at) for play in plays]
        seating = Seating(self.frames, teams.hands, at, turns, self.leavers, finish is not None)
        if len(seating.seats) not in self.game.players or team_fault(self.frames[at]):
            return None
        decks = {self.game.deck(seat): teams.decks[seat] for seat in seating.seats}
        deal = Deal(at, _places(opening.rows), decks, teams.by_seat, opening.late)
        return Reading(deal, teams.hands, seating, plays, finish)

    def confirmer(self, reading: Reading) -> Confirm:
        return RowConfirmer(self.frames, reading, self._readings[0].plays, self._first_doubted(reading))

    def may_be_finished(self) -> bool:
        holding = {stack.hand for stack in self.last.stacks.values() if stack.hand}
        return len(holding) < max(2, len(set(map(team_of, lying_heroes(self.last)))))

    def obstacle(self) -> Message | None:
        return team_fault(self.last)

    def located(self, reading: Reading, state: State) -> CardsByPlace:
        best = self._readings[0]
        rows = best.plays[-1].play.rows if best.plays else best.rows
        return {place: cards for place, cards in _places(rows).items() if faces(cards) == state.at(place)}

    def as_it_lies(self) -> StillTable:
        frame = self.last
        rows, is_clear = read_piles(frame, lying_heroes(frame))
        teams = (
            seated(frame, {team_of(card) for row in rows for pile in row for card in pile}) if rows else {}
        )
        places = _places(numbered(frame, rows)) | {f"hand:{seat}": tuple(frame.hand(seat)) for seat in teams}
        lying = {place: faces(cards) for place, cards in places.items()}
        return StillTable(teams, lying, None if is_clear else say("pushman-doubt-rows"))

    def _until_finish(self, opening: Starters, teams: Teams) -> tuple[int | None, list[PartialReading]]:
        every = every_lay(self.frames, opening.frame, teams)

        def explain(end: int) -> list[PartialReading]:
            return self._explain(opening, teams, standing_lays(every, self.frames[: end + 1], teams), end)

        def is_over(reading: PartialReading, end: int) -> bool:
            if not any(map(reading.spent.issuperset, teams.decks.values())):
                return False
            is_stopped = self.stop != "open" and end == self.last.number
            return is_stopped or is_complete(reading, self.frames[end], self.options)

        return until_finish(self.frames, teams, every, explain, is_over)

    def _explain(
        self, opening: Starters, teams: Teams, lays: Sequence[Lay], end: int
    ) -> list[PartialReading]:
        frames = self.frames[: end + 1]
        actions = Actions(frames, lays, self.options, usual_step(frames, lays, sorted(opening.cards)))
        plays = Plays(frames, teams.hands, actions, teams.by_seat, self.options)
        order = TurnOrder(frames, teams.hands, lays, self.leavers)
        memory: SearchMemory = self.memory.setdefault(SearchMemory, SearchMemory())
        setting = actions.step, teams.by_seat, order.setting()
        start = memory.begin(opening.rows, setting, set(facts_of(lays, teams.hands, end)))
        return Search(frames, lays, plays, order).run(start, memory)

    def _first_doubted(self, reading: Reading) -> int | None:
        """The first play in which a reading differs that is just as good, but gives another score."""
        best, *others = self._readings

        def totals(rows: Rows) -> Mapping[Seat, int]:
            places = {f"row:{row.number}": faces(row.cards) for row in rows}
            state = State(reading.seating.seats, self.options, places, reading.deal.teams)
            return self.game.score(state).totals

        for other in others:
            if other.cost - best.cost < UNLIKELY and totals(other.rows) != totals(best.rows):
                pairs = enumerate(zip(best.plays, other.plays, strict=False))
                return next((turn for turn, (a, b) in pairs if a.play.written != b.play.written), None)
        return None


def _as_plays(read: Sequence[ReadPlay]) -> list[Play]:
    """A mended play keeps its turn, so it counts from when the next one showed."""
    plays: list[Play] = []
    for each in reversed(read):
        play, first = each.play, each.play.actions[0]
        laid = max(first.at, first.lay.at)  # A slide may come before its push card, with a draw in between.
        at = min(laid, plays[-1].at) if plays else laid
        made = Play(play.seat, play.move, play.cards, at, each.uncertain, face_down=first.verb != "play")
        began = min(first.at, first.lay.began)
        plays.append(made._replace(first_try=began) if began < first.lay.at else made)
    return plays[::-1]


def _places(rows: Rows) -> dict[Place, CardIds]:
    return {place: cards for row in rows for place, cards in row_places(row.number, row.piles()).items()}
