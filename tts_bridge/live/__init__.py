"""From a table's snapshots to its capture, its logs and the answer that it gets."""

from tts_bridge.live.notice import Notice
from tts_bridge.live.recorder import Recorder
from tts_bridge.live.session import TableView

__all__ = ["Notice", "Recorder", "TableView"]
