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
from tts_bridge.web.viewer.bg_stats import bg_stats
from tts_bridge.web.viewer.frames import replay_of
from tts_bridge.web.viewer.positions import Json

_HERE = Path(__file__).parent
_TABLE_VIEW = _HERE.with_name("table_view")
_TOPICS = ("review", "amend", "tableview")


def replay_page(
    log: GameLog,
    review: Review | None = None,
    damage: Message | None = None,
    *,
    table: Json | None = None,
    served: bool = False,
) -> str:
    """The game in the viewer. A file holds the `table` that it is given. A served page asks for its own."""
    replay = replay_of(log, review, damage)
    replay["hasTable"] &= served or table is not None
    data = {
        "frames": _packed(replay.pop("frames")),
        "replay": replay,
        "table": table and _packed(table),
        "bgStats": replay["result"] and bg_stats(log),
    }
    games = [log.game] if log.has_rules else []
    scripts = (*_boards(games), _HERE / "replay.js")
    topics = [*_TOPICS, *games]
    return page("viewer-title", *scripts, data=data, topics=topics, folders=[_TABLE_VIEW], served=served)


def live_page() -> str:
    """It holds no game: it asks the bridge for the one that is running."""
    scripts = (*_boards(GAMES), _HERE.with_name("live") / "live.js")
    return page("viewer-live-title", *scripts, topics=[*_TOPICS, *GAMES], folders=[_HERE, _TABLE_VIEW])


def _packed(value: object) -> str:
    """Compressed, which keeps the longest game fit for a mail."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return b64encode(gzip.compress(text.encode(errors="replace"), 6, mtime=0)).decode()


def _boards(games: Iterable[str]) -> list[Path]:
    default = Path(__file__).with_name("default_board.js")
    return list(dict.fromkeys(spec_of(game).board.script or default for game in games))
