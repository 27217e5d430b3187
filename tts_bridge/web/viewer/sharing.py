"""A log as its owner chose to pass it on."""

from engine.log import GameLog
from engine.secrecy import log_for, showable
from tts_bridge.library.anonymous import anonymous


def for_sharing(log: GameLog, *, hands: bool, names: bool) -> GameLog:
    """It still replays. A review names cards of the hands, so it goes along only if they do."""
    log = showable(log) if hands else log_for(None, log)
    return log if names else anonymous(log)
