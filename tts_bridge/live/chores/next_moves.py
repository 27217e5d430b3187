"""The moves that the table makes for a seat: a bot's, and those that all choose in secret."""

from collections.abc import Hashable
from concurrent.futures import Future

from engine.cards import Seat
from engine.message import say
from engine.state import Move, State
from tts_bridge.live.chores import goals
from tts_bridge.live.chores.bots import LEVELS, BotThinker
from tts_bridge.live.chores.tools import ChoreTools
from tts_bridge.live.chores.view import TableInView

BOT_PACE = (1.2, 2.4)
"""The least and the most seconds that a bot takes over a move."""
_ASK_BOT_AGAIN = 0.3
"""Seconds."""


class NextMoves:
    def __init__(self, tools: ChoreTools, thinker: BotThinker) -> None:
        self._tools, self._thinker, self._rules = tools, thinker, tools.spec.rules
        self._thoughts: dict[Seat, tuple[Hashable, Future[Move]]] = {}

    def make(self, state: State, view: TableInView) -> Seat | None:
        """Returns the seat whose turn it is."""
        for _ in state.seats:
            if not (passed := self._make_or_pass(state, view)):
                break
            state = passed
        return state.due

    def _make_or_pass(self, state: State, view: TableInView) -> State | None:
        """Returns the state after a pass, which moves no card: the referee learns of it by the next play."""
        movers = [seat for seat in self._rules.movers(state) if self._rules.legal_moves(state, seat)]
        if not movers:
            return None
        seat, moves, move = movers[0], self._rules.legal_moves(state, movers[0]), None
        if not state.due and not self._rules.is_play(state, seat, moves[0]):
            self._all_at_once(state, movers, view)
        elif state.due and not view.bot(seat):
            move = (
                moves[0]
                if len(moves) == 1 and self._is_pass(state, seat, moves[0])
                else self._laid_astray(state, seat, view)
            )
        elif state.due or all(map(view.bot, movers)):  # Where anyone may play, bots leave it to people.
            move, pace = self._bot_move(state, seat, view), self._thinker.rng.uniform(*BOT_PACE)
            move = (
                move
                if self._tools.has_waited("bots", (view.play and view.play.time, view.turn), pace)
                else None
            )
        if move and self._is_pass(state, seat, move):
            return self._rules.play(state, seat, move)
        if move:
            self._lay(state, seat, move, view)
        return None

    def _is_pass(self, state: State, seat: Seat, move: Move) -> bool:
        return self._rules.draw(self._rules.act(state, seat, move), seat).places == state.places

    def _lay(self, state: State, seat: Seat, move: Move, view: TableInView) -> None:
        def is_played(now: TableInView) -> bool:
            if now.play is None or now.turn <= view.turn:
                return False
            return now.play.seat != seat or now.play.move == str(move)

        self._tools.mover.begin([goals.laying(self._tools.spec, state, seat, move)], is_played, view)

    def _laid_astray(self, state: State, seat: Seat, view: TableInView) -> Move | None:
        """A line may close up while the next card is on its way, which then lands far beyond its end."""
        hand = view.lying.get(f"hand:{seat}", ())
        shown = [card for card in hand if not (card.hand or card.in_transit or card.face_down)]
        if len(shown) != 1:
            return None
        lines = [place for place, box in self._tools.mover.lines.items() if not box.distance(shown[0].point)]
        moves = [
            move
            for move in self._rules.legal_moves(state, seat)
            if move.cards == (shown[0].name,)
            and any(self._rules.act(state, seat, move).at(line) != state.at(line) for line in lines)
        ]
        return moves[0] if len(moves) == 1 else None

    def _all_at_once(self, state: State, seats: list[Seat], view: TableInView) -> None:
        """Nothing moves until everybody has chosen."""
        choices = {
            seat: (self._bot_move if view.bot(seat) else self._chosen)(state, seat, view) for seat in seats
        }
        moves = {seat: move for seat, move in choices.items() if move}
        if len(moves) == len(seats):
            goal = goals.all_at_once(self._tools.spec, state, moves)
            self._tools.mover.begin([goal], lambda now: now.has_play_after(view), view)

    def _chosen(self, state: State, seat: Seat, view: TableInView) -> Move | None:
        moves, questions = self._rules.legal_moves(state, seat), self._tools.questions
        key, count = ("cards", seat, *sorted(state.hand(seat))), len(moves[0].cards)
        if not any(one["seat"] == view.chair(seat) for one in view.snapshot["players"]):
            return None
        text = say("chores-choose", verb=moves[0].verb, count=count)
        if (guids := questions.hand_cards(key, view.chair(seat), text, count)) is None:
            return None
        names = tuple(view.cards.stacks[guid][0].name or "" for guid in guids if guid in view.cards.stacks)
        if not (move := next((each for each in moves if each.is_like(each._replace(cards=names))), None)):
            questions.forget(key)
            self._tools.call_again_in(0)
        return move

    def _bot_move(self, state: State, seat: Seat, view: TableInView) -> Move | None:
        """None while it thinks."""
        level = view.bot(seat)
        about = level, view.play and view.play.time, tuple(sorted(state.hand(seat)))
        if level not in LEVELS:
            return None
        if seat not in self._thoughts or self._thoughts[seat][0] != about:
            log = view.log if view.play else None
            self._thoughts[seat] = about, self._thinker.think(self._rules, state, log, seat, level)
        if not (thought := self._thoughts[seat][1]).done():
            self._tools.call_again_in(_ASK_BOT_AGAIN)
            return None
        return thought.result()
