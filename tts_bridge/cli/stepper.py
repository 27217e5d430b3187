"""Steps through a game in the terminal."""

import sys
from bisect import bisect_left
from contextlib import suppress

import typer

from engine.any_game.steps import steps_of
from engine.games import spec_of
from engine.log import GameLog
from engine.message import say
from tts_bridge.cli.output import console, tell
from tts_bridge.cli.show import headline, show_caveats, show_move, show_score, show_state, show_violation
from tts_bridge.text import render, tr
from tts_bridge.text.wording import override_told, player_name, with_names
from tts_bridge.web.viewer.replayed_game import ReplayedGame, replay_log

_FAR = sys.maxsize
_JUMPS = {
    **dict.fromkeys(("\x1b[C", "\x1bOC", "àM", "\0M", " ", "\r", "\n"), 1),
    **dict.fromkeys(("\x1b[D", "\x1bOD", "àK", "\0K", "b"), -1),
    **dict.fromkeys(("\x1b[H", "\x1bOH", "\x1b[1~", "àG", "\0G"), -_FAR),
    **dict.fromkeys(("\x1b[F", "\x1bOF", "\x1b[4~", "àO", "\0O"), _FAR),
}
"""Right, Left, Home and End, as terminals and Windows send them."""
_QUIT = ("q", "Q", "ㅂ", "\x1b", "")


def step_through(log: GameLog, turn: int) -> None:
    """From that turn on: key by key at a terminal, or else all at once."""
    if not log.has_rules:
        _list_steps(log, turn)
        return
    replayed = replay_log(log)
    last = len(replayed.steps)
    at = min(bisect_left(replayed.turns, turn), last)
    if not _at_terminal():
        tell(headline(log), "bold")
        for index in range(at, last + 1):
            _show(log, replayed, index)
        return
    with suppress(KeyboardInterrupt, EOFError):
        while True:
            console().clear()
            tell(headline(log), "bold")
            _show(log, replayed, at)
            tell(say("replay-keys", at=at, last=last), "dim")
            if (key := typer.getchar()) in _QUIT:
                return
            at = max(0, min(at + _JUMPS.get(key, 0), last))


def _list_steps(log: GameLog, first: int) -> None:
    """With no rules there is no position to show."""
    tell(headline(log), "bold")
    for step in steps_of(log)[max(0, first - 1) :]:
        tell(step.message)


def _at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _show(log: GameLog, replayed: ReplayedGame, index: int) -> None:
    game, state = replayed.game, replayed.state(index)
    tell("")
    if index:
        show_move(log, replayed.steps[index - 1].move)
    else:
        tell(say("viewer-joined-late" if log.joined_late else "viewer-deal"))
    show_state(spec_of(log.game).cards, state)
    for violation in log.violations:
        if replayed.index_of(violation) == index:
            show_violation(log, violation)
    for override in log.overrides:
        if replayed.index_of(override) == index:
            tell(with_names(override_told(override, log), log), "yellow")
    if log.score and not replayed.fault and index == len(replayed.steps):
        show_caveats(log)
        show_score(game, log.score, log)
    else:
        totals = (
            f"{render(player_name(log, seat))} {total}" for seat, total in game.score(state).totals.items()
        )
        tell(f"{tr('viewer-score')}: {', '.join(totals)}")
