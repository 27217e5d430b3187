"""What the players see of the script: the chat, dialogs, and its object's panel and drawings."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.cards import Seat
from tts_bridge.tts.objects import Data

_LAYOUT = "id visibility color position width height preferredWidth preferredHeight raycastTarget"
_TEXT = "text alignment horizontalOverflow resizeTextForBestFit resizeTextMinSize resizeTextMaxSize"
_ATTRIBUTES = {
    "VerticalLayout": f"{_LAYOUT} padding spacing",
    "HorizontalLayout": f"{_LAYOUT} padding spacing",
    "Text": f"{_LAYOUT} {_TEXT}",
    "Button": f"{_LAYOUT} {_TEXT} onClick interactable colors textColor",
}
"""The part of TTS's XML that the fake TTS knows."""


class ChatLine(NamedTuple):
    to: Seat | None
    """None for everybody."""
    text: str


class Dialog(NamedTuple):
    question: str
    choices: list[str]
    answer: Callable[[str], None]


class HandChoice(NamedTuple):
    """A player is asked to select cards in the hand."""

    label: str
    size: int
    question: str


@dataclass
class ObjectUI:
    """What a script has hung on its own object."""

    call: Callable[..., object]
    """Calls a function of that script by its name."""
    xml: list[Data] = field(default_factory=list)
    lines: list[Data] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)

    def elements(self, host: bool = True) -> dict[str, Data]:
        """The attributes of what the host, or a guest, sees, by id."""
        return {each["id"]: each for each in _attributes(self.xml, host) if "id" in each}


def check_xml(xml: list[Data]) -> None:
    for element in xml:
        if strange := set(element["attributes"]) - set(_ATTRIBUTES[element["tag"]].split()):
            raise ValueError(f"<{element['tag']}> has no attribute {min(strange)}")
        for value in element["attributes"].values():
            if set(str(value)) & set('&"<'):
                raise ValueError(f"{value!r} would break the XML")
        check_xml(element.get("children", []))


def _attributes(xml: list[Data], host: bool) -> Iterator[dict[str, Any]]:
    for element in xml:
        if host or element["attributes"].get("visibility") != "Host":
            yield element["attributes"]
            yield from _attributes(element.get("children") or [], host)
