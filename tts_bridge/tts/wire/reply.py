"""The bridge's answer to the script: ready-made text, because the script knows no rules."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from tts_bridge.tts.wire.commands import Question, TableCommand
from tts_bridge.tts.wire.snapshot import Event, Zone


class _ReplyPart(BaseModel):
    model_config = ConfigDict(frozen=True)


class ReplyLine(_ReplyPart):
    """A line for the chat."""

    text: str
    tone: Literal["news", "hint", "violation"] = "news"
    to: str | None = None
    """The one seat that gets it. Without one, everybody does."""
    light: tuple[str, ...] = ()
    """The GUIDs of public cards to light up."""


class Reply(_ReplyPart):
    """Fields left at their default are not sent, as TTS decodes JSON slowly."""

    version: Literal[1]
    status: str = ""
    """For the panel: whose turn it is, or what the table lacks."""
    say: tuple[ReplyLine, ...] = ()
    board: str | None = None
    """The score to show on the table. Sent when it changes; an empty text clears it."""
    dismiss: Event | None = None
    """What the panel's dismiss button sends: the latest violation that stands."""
    places: tuple[Zone, ...] | None = None
    """The places as the bridge understands them, while the host has them shown. Sent when they change."""
    resync: bool = False
    """The bridge has no snapshot of this table, and asks for one."""
    command: TableCommand | None = None
    """Only a script that says that chores are on gets this field and the ones below."""
    ask: tuple[Question, ...] = ()
    turn: str | None = None
    """The seat to show as having the turn."""
    again: float | None = None
    """Seconds after which to call again, if that is sooner than the next heartbeat."""
