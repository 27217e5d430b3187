"""What `check` finds in a file, for people and for programs."""

import traceback
from collections.abc import Sequence
from pathlib import Path

from engine.games import GAMES
from engine.log import GameLog, LoggedMove, Violation
from engine.message import Problem, say
from engine.secrecy import showable
from tts_bridge.cli.output import print_json, tell, warn
from tts_bridge.library.files.errors import about
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.judging import TableFollower
from tts_bridge.text import render
from tts_bridge.text.corrections import amendments_told
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import Snapshot


def checked_games(path: Path, maps: Sequence[CardMap]) -> list[GameLog]:
    file = UserFile(path)
    file.require("capture", "log", "save")
    with about(path):
        try:
            logs = [file.proven_log()] if file.kind == "log" else _games(file, maps)
        except Problem:
            raise
        except Exception as bug:
            place = traceback.extract_tb(bug.__traceback__)[-1]
            where = f"{type(bug).__name__}, {Path(place.filename).name}:{place.lineno}"
            raise Problem(say("files-bug", where=where)) from bug
    return [showable(log) for log in logs]


def print_report(path: Path, logs: list[GameLog]) -> int:
    print_json({"file": str(path), "games": [summary(log) for log in logs]})
    return _status(logs)


def show_report(path: Path, logs: list[GameLog]) -> int:
    from tts_bridge.cli.show import headline, show_caveats, show_score, show_violation

    tell(str(path), "bold underline")
    for log in logs:
        tell(headline(log), "bold")
        show_caveats(log)
        for violation in log.violations:
            show_violation(log, violation)
        if log.has_rules and not log.violations:
            tell(say("files-no-violations"), "green")
        if log.score:
            show_score(GAMES.get(log.game), log.score, log)
    tell("" if logs else say("files-no-game"))
    return _status(logs)


def _explain_no_game(file: str, last: Snapshot, maps: Sequence[CardMap]) -> None:
    """A file's last snapshot may tell why no game was found in it."""
    follower = TableFollower(maps)
    follower.see(last)
    table_status = follower.table_status()
    if why := say("files-nameless") if table_status.nameless else table_status.problem:
        warn(say("file-problem", file=file, why=why))


def summary(log: GameLog) -> dict[str, object]:
    moves = [_move(move, log) for move in log.moves]
    violations = [
        {"seat": each.seat, "rule": each.rule, "turn": each.turn, "message": _explanation(each)}
        for each in _counted(log)
    ]
    result = {"scores": log.score.totals, "winners": log.score.winners} if log.score else {}
    about_it = {"game": log.game, "finished": log.status == "finished", "status": log.status, "id": log.id}
    doubt = {"doubtful": True, "doubt": log.doubt and render(log.doubt)} if log.doubtful else {}
    changes = [render(told) for _, told in amendments_told(log)]
    amended = {"amended": changes} if changes else {}
    title = {"title": log.title} if log.title else {}
    return {**about_it, **title, "moves": moves, "violations": violations, **result, **doubt, **amended}


def _move(move: LoggedMove, log: GameLog) -> dict[str, object]:
    if log.has_rules:
        return {"seat": move.seat, "move": move.move} | ({"uncertain": True} if move.uncertain else {})
    details = move.model_dump(include={"to", "label", "count"}, exclude_defaults=True)
    return move.model_dump(include={"seat", "move", "cards"}) | details


def _games(file: UserFile, maps: Sequence[CardMap]) -> list[GameLog]:
    logs = list(file.games(maps))
    if file.last and not logs:
        _explain_no_game(file.name, file.last, maps)
    return logs


def _counted(log: GameLog) -> tuple[Violation, ...]:
    return () if log.status == "void" else log.standing_violations


def _status(logs: list[GameLog]) -> int:
    return int(any(map(_counted, logs)))


def _explanation(violation: Violation) -> str:
    return " ".join(render(message) for message in (violation.message, violation.secret) if message)
