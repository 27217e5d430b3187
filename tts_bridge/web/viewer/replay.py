"""The viewer's pages: one game, served or as a file on its own, and the running game."""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

from engine.games import GAMES, spec_of
from engine.log import GameLog
from engine.message import Message
from engine.review.report import Review
from tts_bridge.web.page import page
from tts_bridge.web.viewer.frames import replay_of


def replay_page(
    log: GameLog, review: Review | None = None, damage: Message | None = None, *, served: bool = False
) -> str:
    """The game in the viewer. Its frames are compressed, which keeps the longest game fit for a mail."""
    replay = replay_of(log, review, damage)
    frames = json.dumps(replay.pop("frames"), ensure_ascii=False, separators=(",", ":")).encode()
    data = {"replay": replay, "frames": b64encode(gzip.compress(frames, 6, mtime=0)).decode()}
    scripts = (*_boards([log.game]), Path(__file__).with_name("replay.js"))
    return page("viewer-title", *scripts, data=data, topics=["review", "amend", log.game], served=served)


def live_page() -> str:
    """It holds no game: it asks the bridge for the one that is running."""
    script = Path(__file__).parents[1] / "live" / "live.js"
    return page(
        "viewer-live-title",
        *_boards(GAMES),
        script,
        topics=["review", "amend", *GAMES],
        folders=[Path(__file__).parent],
    )


def _boards(games: Iterable[str]) -> list[Path]:
    default = Path(__file__).with_name("default_board.js")
    return list(dict.fromkeys(spec_of(game).board.script or default for game in games))
