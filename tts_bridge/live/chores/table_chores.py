"""The chores of one table, from what people press to the fields of the reply."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import Seat, kind, owner, without
from engine.game import wrong_player_count
from engine.log import chosen
from engine.message import say
from engine.spec import GameSpec
from tts_bridge.live.chores import goals
from tts_bridge.live.chores.bots import BotThinker
from tts_bridge.live.chores.latest_play import LatestPlay
from tts_bridge.live.chores.next_moves import NextMoves
from tts_bridge.live.chores.questions import PATIENCE
from tts_bridge.live.chores.tools import ChoreTools
from tts_bridge.live.chores.view import TableInView
from tts_bridge.live.notice import Notice
from tts_bridge.text.wording import with_names
from tts_bridge.tts.wire.commands import Question, TableCommand
from tts_bridge.tts.wire.snapshot import Event, Snapshot

_STALE = 5.0
"""Seconds after which a press no longer counts, as it was made while the bridge was away."""
_CLEARING_UP = 60.0
"""Seconds after a game's last move from which its cards are left alone, as people may be gathering them."""
_AFTER_TAKE_BACK = 4.0
"""Seconds for which bots hold still, so that the play before can be taken back too."""


class ChoreReply(NamedTuple):
    command: TableCommand | None = None
    ask: tuple[Question, ...] = ()
    turn: Seat | None = None
    again: float | None = None
    notices: tuple[Notice, ...] = ()


class TableChores:
    """It lasts while one game is chosen and one run of the script has chores on.

    All that it remembers can be lost at any time: what is left to do shows on the table.
    """

    def __init__(self, spec: GameSpec, run: str, thinker: BotThinker) -> None:
        self.spec, self.run, self._rng = spec, run, thinker.rng
        self._tools = ChoreTools(spec)
        self._next_moves = NextMoves(self._tools, thinker)
        self._seq = 0
        self._said_done: object = None
        self._to_take_back: tuple[object, float] | None = None
        """The play that somebody wants back, and when that was asked."""
        self._taken_back = 0
        self._turn: Seat | None = None

    def reply(self, view: TableInView, pressed: Iterable[Snapshot], language: str) -> ChoreReply:
        """`pressed` are the snapshots with events that have come since the last call."""
        tools = self._tools
        tools.begin_reply(view.time, language)
        for snapshot in pressed:
            if snapshot["run"] == self.run and snapshot["seq"] > self._seq:
                self._seq = snapshot["seq"]
                for event in snapshot.get("events") or ():
                    self._hear(event, view, is_fresh=view.time - snapshot["time"] < _STALE)
        if tools.mover.finish_task(view):
            self._go_on(view)
        if tools.mover.stuck_at is not None:
            tools.tell_once(view.turn, Notice(say("chores-stuck"), "warning"))
        turn = self._turn and view.chair(self._turn)
        return ChoreReply(
            tools.mover.command, tuple(tools.questions.asked), turn, tools.again, tuple(tools.notices)
        )

    def _hear(self, event: Event, view: TableInView, is_fresh: bool) -> None:
        latest = self._latest_play(view)
        is_own = latest is not None and event.get("seat") == view.chair(latest.seat)
        match event["type"]:
            case "command":
                self._tools.mover.note_ended(event.get("id"))
            case "answer":
                self._tools.questions.note_answer(event)
            case "done" if latest and is_own:
                self._said_done = latest.identity
            case "deal" if is_fresh:
                self._deal(view)
            case "undo" if is_fresh:
                self._ask_to_take_back(event, view, latest if is_own or event.get("host") else None)

    def _go_on(self, view: TableInView) -> None:
        tools, latest = self._tools, self._latest_play(view)
        if not view.situation or (view.turn and not latest):
            self._turn = None
        elif view.is_in_doubt:
            self._turn = None
            tools.tell_once(view.log and view.log.id, Notice(say("chores-in-doubt"), "warning"))
        elif not latest or self._is_finished(latest, view):
            self._turn = view.state.due
            if not self._taken_back or tools.has_waited("taken back", self._taken_back, _AFTER_TAKE_BACK):
                self._turn = self._next_moves.make(view.state, view)

    def _is_finished(self, latest: LatestPlay, view: TableInView) -> bool:
        return not self._takes_back(latest, view) and latest.finish(self._said_done == latest.identity)

    def _latest_play(self, view: TableInView) -> LatestPlay | None:
        """None at the deal, and once the game is over and done with."""
        situation, log = view.situation, view.log
        if not (situation and situation.play and situation.before and log):
            return None
        last_move = log.started.timestamp() + max((move.time for move in log.moves), default=0)
        has_just_ended = view.time - last_move < _CLEARING_UP
        if log.status == "running" or (log.status == "finished" and situation.state.over and has_just_ended):
            return LatestPlay(self._tools, view, situation.before, situation.play)
        return None

    def _ask_to_take_back(self, event: Event, view: TableInView, latest: LatestPlay | None) -> None:
        if not (latest and view.turn and view.log and view.log.status == "running"):
            self._tools.notices.append(Notice(say("chores-nothing-to-take-back"), "hint", event.get("seat")))
        else:
            self._to_take_back = latest.identity, view.time

    def _takes_back(self, latest: LatestPlay, view: TableInView) -> bool:
        """Whether the play is being taken back, or the host has yet to decide on that."""
        tools = self._tools
        if not self._to_take_back or self._to_take_back[0] != latest.identity:
            return False
        if (is_allowed := self._host_allows(latest.seat, view) if latest.has_drawn else True) is None:
            return True
        self._to_take_back = None
        news = "chores-taken-back" if is_allowed else "chores-not-taken-back"
        tools.notices.append(Notice(say(news, seat=latest.seat)))
        if is_allowed:
            self._taken_back += 1
            latest.take_back()
        return is_allowed

    def _host_allows(self, seat: Seat, view: TableInView) -> bool | None:
        """None while the question is open. No answer means no."""
        if self._tools.has_waited("host", self._to_take_back, PATIENCE):
            return False
        text = with_names(say("chores-take-back-ask", seat=seat), view.log)
        options = say("chores-allow"), say("chores-refuse")
        choice = self._tools.questions.option(self._to_take_back, None, text, options)
        return None if choice is None else choice == 0

    def _deal(self, view: TableInView) -> None:
        snapshot, rules = view.snapshot, self.spec.rules
        chairs = {owner(zone["name"]) for zone in snapshot["zones"] if kind(zone["name"]) == "hand"}
        seats = [one["seat"] for one in snapshot["players"] if one["seat"] in chairs]
        if len(seats) not in rules.players:
            self._tools.notices.append(Notice(wrong_player_count(rules, len(seats)), "warning"))
            return
        options = chosen(snapshot.get("options") or {}, rules.options)
        task = goals.deal(self.spec, seats, options, self._rng)
        present = [card.name for cards in view.cards.named().values() for card in cards if card.name]
        if missing := without((card for pile in task[-1].piles for card in pile.cards), present):
            self._tools.notices.append(
                Notice(say("chores-missing", count=len(missing), card=min(missing)), "warning")
            )
            return
        last_game, self._turn = view.log and view.log.id, None
        self._tools.mover.begin(
            task, lambda now: bool(now.play and now.log and now.log.id != last_game), view
        )
