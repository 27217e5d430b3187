"""A spent card that lies on a line stands for a move on that line, which the table makes.

Until then the referee takes the card for a discard. The next player need not have waited for the table.
"""

from collections.abc import Callable

from engine.cards import Card, Seat, owner, without
from engine.log import LoggedMove
from engine.message import say
from engine.state import Move, State
from tts_bridge.live.chores import goals
from tts_bridge.live.chores.tools import ChoreTools
from tts_bridge.live.chores.view import TableInView


class CardOnLine:
    """It lives for one request."""

    def __init__(self, tools: ChoreTools, view: TableInView, before: State, play: LoggedMove) -> None:
        self._tools, self._view, self._spec, self._rules = tools, view, tools.spec, tools.spec.rules
        self._before, self._play, self._move = before, play, Move.parse(play.move)
        shared = (
            place for place in view.state.places if not (owner(place) or goals.is_deck(self._spec, place))
        )
        self._piles = [place for place in shared if not self._spec.may_see(None, place)]
        """Where a discard may be."""

    def act(self) -> bool:
        """Whether such a card waits. That of the play before the latest comes first."""
        return self._acts_for_play_before() or self._acts_for_latest()

    def _acts_for_latest(self) -> bool:
        seat, cards = self._play.seat, self._move.cards
        is_discard = any(self._view.state.at(pile) != self._before.at(pile) for pile in self._piles)
        return bool(cards and is_discard) and self._acts(seat, cards[0], self._before, self._with_draws)

    def _acts_for_play_before(self) -> bool:
        before, log = self._before, self._view.log
        seat = before.due and before.next_seat(before.due, -1)
        logged = [each for each in (log.moves if log else ()) if each.turn == self._view.turn - 1]
        return any(
            self._acts(seat, card, before.transfer((card,), pile, f"hand:{seat}"), self._with_latest)
            for pile in self._piles
            for card in before.at(pile)[-1:]
            if seat and all(card in Move.parse(each.move).cards for each in logged)
        )

    def _with_draws(self, state: State) -> State:
        return self._rules.draw(state, self._play.seat, self._play.drew)

    def _with_latest(self, state: State) -> State:
        """If its card waits on a line too, that is left where it lies."""
        after = self._with_draws(self._rules.act(state, self._play.seat, self._move))
        waiting = [card for card in self._move.cards if self._view.line_under(card)]
        return after.put({pile: without(after.at(pile), waiting) for pile in self._piles})

    def _acts(self, seat: Seat, card: Card, holding: State, since: Callable[[State], State]) -> bool:
        """In `holding` the card is still in its hand. `since` does what has happened after its move."""
        view, line = self._view, self._view.line_under(card)
        if not (line and (moves := goals.moves_meant(self._spec, holding, seat, card, line))):
            return False
        if meant := self._which(seat, card, moves):
            state = since(self._rules.act(holding, seat, meant))

            def is_overtaken(now: TableInView) -> bool:
                """The move is made, or a card has been played or drawn of which the goal knows nothing."""
                if not now.play or now.state.at(line) == state.at(line):
                    return True
                return any(sorted(now.state.hand(each)) != sorted(state.hand(each)) for each in state.seats)

            self._tools.mover.begin([goals.showing(self._spec, state)], is_overtaken, view)
        return True

    def _which(self, seat: Seat, card: Card, moves: list[Move]) -> Move | None:
        if len(moves) == 1:
            return moves[0]
        options = [say("word-move", move=str(move), game=self._spec.id) for move in moves]
        chair, key = self._view.chair(seat), ("move", self._view.put_down_at(card), *moves)
        choice = self._tools.questions.option(key, chair, say("chores-which-move"), options)
        return None if choice is None else moves[choice]
