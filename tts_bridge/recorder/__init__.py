"""From a table's snapshots to its capture, its logs and the answer that it gets."""

from tts_bridge.recorder.conversation import TableView
from tts_bridge.recorder.notice import Notice
from tts_bridge.recorder.recorder import Recorder

__all__ = ["Notice", "Recorder", "TableView"]
