"""The chores that follow a play: tidy it, refill the hand, or send it back."""

from engine.log import LoggedMove
from engine.message import IllegalMove, Message, say
from engine.state import Move, State
from tts_bridge.live.chores import goals
from tts_bridge.live.chores.card_on_line import CardOnLine
from tts_bridge.live.chores.tools import ChoreTools
from tts_bridge.live.chores.view import TableInView
from tts_bridge.live.notice import Notice

TIME_TO_MEND = 6.0
"""Seconds for which an illegal play that is not sent back is left as it lies."""
TIME_TO_LOOK = 1.5
"""Seconds for which cards lie open before they are taken away or turned."""


class LatestPlay:
    """It lives for one request."""

    def __init__(self, tools: ChoreTools, view: TableInView, before: State, play: LoggedMove) -> None:
        self._tools, self._view, self._spec = tools, view, tools.spec
        self._before, self._state, self._logged = before, view.state, play
        self.seat, self._move = play.seat, Move.parse(play.move)
        self.identity = play.turn, play.seat, play.time
        """Stays the same while cards are added to the play."""
        decks = map(self._spec.rules.deck, before.seats)
        self.has_drawn = any(len(self._state.at(deck)) < len(before.at(deck)) for deck in decks)
        """Somebody has seen a new card since."""

    def finish(self, said_done: bool) -> bool:
        """Do the next of its chores, and say whether all are done."""
        tools, view, state = self._tools, self._view, self._state
        is_open = not said_done and self._may_grow()
        if CardOnLine(tools, view, self._before, self._logged).act() or self._is_held_back(is_open):
            return False
        if is_open:
            tools.mover.reach(goals.showing(self._spec, state), view)
            return False
        if extra := goals.without_extra_draw(self._spec, state, self.seat, self._logged.drew):
            self._begin(extra)
            tools.notices.append(Notice(say("chores-extra-draw"), "hint", self.seat))
            return False
        if look := self._worth_a_look():
            tools.mover.reach(look, view)
            return False
        if state.over:
            return tools.mover.reach(goals.final(self._spec, state), view)
        have_moved = {self.seat, *(move.seat for move in (view.log.moves if view.log else ()))}
        refilled = goals.refilled(self._spec, state, self.seat, have_moved)
        return tools.mover.reach(goals.showing(self._spec, refilled), view)

    def take_back(self) -> None:
        self._begin(goals.take_back(self._spec, self._before, self.seat, self._move, self.has_drawn))

    def _begin(self, task: list[goals.Goal]) -> None:
        self._tools.mover.begin(task, lambda now: now.has_play_after(self._view), self._view)

    def _may_grow(self) -> bool:
        """A person gets the same wait whatever is left in the hand, or the wait would give that away."""
        wait, view = self._spec.chores.wait, self._view
        if not wait or self._logged.drew or self._state.over or view.bot(self.seat):
            return False
        if not self._tools.has_waited("more cards", (self.identity, self._move), wait):
            return True
        return view.holds_card(self.seat) and not self._tools.has_waited("next card", self.identity, 3 * wait)

    def _is_held_back(self, is_open: bool) -> bool:
        """An illegal play gets no chores until its player has had time to mend it."""
        if self._logged.drew or not (fault := self._fault()):
            return False
        if is_open:
            return True
        if (self._view.snapshot.get("settings") or {}).get("send_back") and self._logged.turn:
            self._tools.notices.append(Notice(say("chores-sent-back", why=fault), "hint", self.seat))
            self.take_back()
            return True
        return not self._tools.has_waited("mending", (self.identity, self._move), TIME_TO_MEND)

    def _fault(self) -> Message | None:
        try:
            self._spec.rules.check(self._before, self.seat, self._move)
        except IllegalMove as fault:
            return fault.message
        return None

    def _worth_a_look(self) -> goals.Goal | None:
        """What stays a moment for all to see: a trick, or the last cards before any is turned."""
        spec, state = self._spec, self._state
        played = spec.rules.act(self._before, self.seat, self._move)
        lines = [place for place in played.places if goals.is_line(spec, place)]
        if any(played.at(line) and not state.at(line) for line in lines):
            shown = played
        elif state.over and spec.chores.turned_at_end:
            shown = state
        else:
            return None
        has_waited = self._tools.has_waited("look", self.identity, TIME_TO_LOOK)
        return None if has_waited else goals.showing(spec, shown, reveals=shown.over)
