"""What every chore has to hand: a way to move cards, to ask, to tell and to wait."""

from collections.abc import Hashable

from engine.spec import GameSpec
from tts_bridge.live.chores.mover import Mover
from tts_bridge.live.chores.questions import Questions
from tts_bridge.live.notice import Notice


class ChoreTools:
    def __init__(self, spec: GameSpec) -> None:
        self.spec, self.mover, self.questions = spec, Mover(spec), Questions()
        self.notices: list[Notice] = []
        """For the reply that is being made."""
        self.again: float | None = None
        """For that reply too: the seconds until the next wait is over."""
        self._time = 0.0
        self._waits: dict[str, tuple[Hashable, float]] = {}
        self._told: dict[str, Hashable] = {}

    def begin_reply(self, time: float, language: str) -> None:
        self._time, self.notices, self.again, self.mover.command = time, [], None, None
        self.questions.begin(time, language)

    def has_waited(self, name: str, about: Hashable, seconds: float) -> bool:
        """Whether the seconds have passed that were asked when this wait was first about this thing."""
        if name not in self._waits or self._waits[name][0] != about:
            self._waits[name] = about, self._time + seconds
        left = self._waits[name][1] - self._time
        if left > 0:
            self.call_again_in(left)
        return left <= 0

    def call_again_in(self, seconds: float) -> None:
        self.again = round(min(seconds + 0.02, self.again or seconds + 0.02), 2)

    def tell_once(self, about: Hashable, notice: Notice) -> None:
        """Unless the last notice of its kind was about the same thing."""
        if self._told.get(notice.message.key) != about:
            self._told[notice.message.key] = about
            self.notices.append(notice)
