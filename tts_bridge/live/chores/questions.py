"""Questions to the players. Whoever wants an answer asks again at every request until it is there."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from engine.cards import Seat
from engine.message import Message
from tts_bridge.text import render
from tts_bridge.text.escape import for_tts
from tts_bridge.tts.wire.commands import Question
from tts_bridge.tts.wire.snapshot import Event

PATIENCE = 20.0
"""Seconds after which a dialog is shown again. TTS does not say when one is cancelled."""


@dataclass
class _Open:
    id: str
    since: float
    answer: Event | None = None


class Questions:
    def __init__(self) -> None:
        self.asked: list[Question] = []
        """For the reply that is being made."""
        self._open: dict[Hashable, _Open] = {}
        self._wanted: set[Hashable] = set()
        self._time, self._language = 0.0, "en"

    def begin(self, time: float, language: str) -> None:
        """Begin a reply. A question that was not asked in the last one is withdrawn."""
        self._open = {key: each for key, each in self._open.items() if key in self._wanted or each.answer}
        self.asked, self._wanted, self._time, self._language = [], set(), time, language

    def note_answer(self, event: Event) -> None:
        for each in self._open.values():
            if each.id == event.get("id"):
                each.answer = event

    def option(self, key: Hashable, to: Seat | None, text: Message, options: Sequence[Message]) -> int | None:
        """The index of the option that was chosen."""
        if (known := self._open.get(key)) and not known.answer and self._time - known.since > PATIENCE:
            self.forget(key)
        answer = self._ask(key, to, text, options, 0)
        return (
            (answer.get("choice") or 0) - 1
            if answer and answer.get("choice") in range(1, len(options) + 1)
            else None
        )

    def hand_cards(self, key: Hashable, to: Seat, text: Message, count: int) -> list[str] | None:
        """The GUIDs of the cards that were chosen."""
        answer = self._ask(key, to, text, (), count)
        return answer.get("guids") or [] if answer else None

    def forget(self, key: Hashable) -> None:
        self._open.pop(key, None)

    def _ask(
        self, key: Hashable, to: Seat | None, text: Message, options: Sequence[Message], count: int
    ) -> Event | None:
        self._wanted.add(key)
        known = self._open.setdefault(key, _Open(f"{to or 'host'} {self._time:.2f}", self._time))
        if not known.answer:
            text_shown, *shown = (for_tts(render(each, self._language)) for each in (text, *options))
            self.asked.append(
                Question(id=known.id, text=text_shown, to=to, options=tuple(shown), count=count)
            )
        return known.answer
