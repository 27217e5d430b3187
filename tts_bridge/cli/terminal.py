"""The running bridge's window: each game as the public sees it, while it is played."""

import queue
import time
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Thread

from engine.any_game.steps import steps_of
from engine.cards import UNKNOWN, Seat
from engine.games import GAMES
from engine.log import GameLog, LoggedMove
from engine.message import say
from tts_bridge.cli.output import tell
from tts_bridge.cli.show import players, show_figures, show_move
from tts_bridge.library.folder import DataFolder
from tts_bridge.live import Notice, Recorder
from tts_bridge.setup.saves_folder import watching_saves
from tts_bridge.text.escape import one_line
from tts_bridge.tts.folders import find_folders
from tts_bridge.web.server import serving

_STYLES = {"news": "bold", "violation": "red", "warning": "yellow"}
_REPEAT = 60
"""Seconds before the same warning is given again."""


def run_bridge(port: int, data: Path | None, saves: Path | None, page: str | None) -> None:
    """Serve until the host presses Ctrl+C, with a `page` such as "/" opened in the browser."""
    recorder = Recorder(DataFolder(data))
    find_folders(saves)  # A wrong --saves ends it here.
    with suppress(KeyboardInterrupt), printing_games(recorder), ExitStack() as stack:
        home = stack.enter_context(serving(recorder, port, saves))
        tell(say("serve-listening", url=home, folder=str(recorder.folder.root)))
        follow_saves_folder = stack.enter_context(watching_saves(recorder, saves))
        if page:
            Thread(target=webbrowser.open, args=(home + page,), daemon=True).start()
        while True:
            time.sleep(1)
            recorder.warn_of_silent_tables()
            follow_saves_folder()


@contextmanager
def printing_games(recorder: Recorder) -> Iterator[None]:
    """Print in a thread of its own, because a console can block, as when text is selected in it."""
    inbox: queue.Queue[GameLog | Notice | None] = queue.Queue(10_000)

    def post(item: GameLog | Notice | None) -> None:
        with suppress(queue.Full):
            inbox.put_nowait(item)

    def print_all() -> None:
        printer = _GamePrinter()
        while item := inbox.get():
            if isinstance(item, Notice):
                printer.notice(item)
            else:
                printer.game(item)

    recorder.on_log.append(post)
    recorder.on_notice.append(post)
    thread = Thread(target=print_all, name="terminal", daemon=True)
    thread.start()
    try:
        yield
    finally:
        post(None)
        thread.join(5)


class _GamePrinter:
    def __init__(self) -> None:
        self._shown: dict[str, GameLog] = {}
        """The latest game of each table."""
        self._shown_moves: dict[str, dict[int | Seat, LoggedMove]] = {}
        """Its moves as they were shown, by their turn, or by their seat if they are no turn."""
        self._table = ""
        self._warning: tuple[Notice | None, float] = (None, 0)

    def notice(self, notice: Notice) -> None:
        if notice.tone == "warning":
            if notice == self._warning[0] and time.monotonic() < self._warning[1] + _REPEAT:
                return
            self._warning = notice, time.monotonic()
        if notice.message.key != "bridge-began":  # The game has its heading already.
            tell(notice.message, _STYLES[notice.tone])

    def game(self, log: GameLog) -> None:
        before = self._shown.get(log.table)
        before = before if before and before.id == log.id else None
        if self._table and log.table != self._table:
            tell(say("serve-table", table=one_line(log.table)), "dim")
        self._shown[log.table], self._table = log, log.table
        if not before:
            tell(say("serve-game", game=log.game_name, players=players(log)), "bold")
            self._shown_moves[log.table] = {}
        if not log.has_rules:
            self._steps(log, before)
        elif before or log.status == "running":  # Of a game that arrives whole, the result is enough.
            self._moves(log, self._shown_moves[log.table])
        if log.score and not (before and before.score == log.score):
            show_figures(GAMES.get(log.game), log.score, log)

    def _steps(self, log: GameLog, before: GameLog | None) -> None:
        if before or log.status == "running":
            shown = len(before.moves) if before else 0
            for step in steps_of(log.model_copy(update={"moves": log.moves[shown:]})):
                tell(step.message)

    def _moves(self, log: GameLog, shown: dict[int | Seat, LoggedMove]) -> None:
        """The latest play alone may be gone for a moment, while the rest of its cards are laid."""
        turns = {move.turn for move in log.moves}
        if len(undone := sorted(turn for turn in shown if isinstance(turn, int) and turn not in turns)) > 1:
            tell(say("serve-taken-back", turn=undone[0]), "dim")
            for turn in undone:
                del shown[turn]
        for move in log.moves:
            old, shown[move.turn or move.seat] = shown.get(move.turn or move.seat), move
            if not old or old.seat != move.seat or (old.move != move.move and UNKNOWN not in old.move):
                show_move(log, move, changed=bool(old))
