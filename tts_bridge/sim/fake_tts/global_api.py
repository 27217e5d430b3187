"""TTS's global functions, Wait, WebRequest, Hands and Turns, as far as the fake TTS offers them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count

from engine.cards import Seat
from tts_bridge.sim.fake_tts.clock import FRAMES_A_SECOND
from tts_bridge.sim.fake_tts.fake_object import FakeObject
from tts_bridge.sim.fake_tts.network import Response, Send
from tts_bridge.sim.fake_tts.object_api import Caller
from tts_bridge.sim.fake_tts.player_api import PlayerManagerApi
from tts_bridge.sim.fake_tts.sandbox import Api, CallFailed
from tts_bridge.sim.fake_tts.ui import ChatLine, HandChoice
from tts_bridge.sim.fake_tts.world import World

_NO_ANSWER = Response(0, "", seconds=0.1)


class WaitApi(Api):
    """Timers go on after the script's object is deleted."""

    def __init__(self, script: Caller) -> None:
        self._script, self._clock = script, script.world.clock
        self._running: set[int] = set()
        self._ids = count(1)

    def time(self, function: Callable[[], None], seconds: float, times: int = 1) -> int:
        timer = next(self._ids)
        self._running.add(timer)

        def ring(left: int) -> None:
            if timer not in self._running:
                return
            if left == 1:
                self._running.remove(timer)
            else:
                self._clock.later(seconds, partial(ring, left - 1))
            self._script.run(function)

        self._clock.later(seconds, partial(ring, times))
        return timer

    def frames(self, function: Callable[[], None], frames: int) -> int:
        return self.time(function, frames / FRAMES_A_SECOND)

    def stop(self, timer: int) -> None:
        self._running.discard(timer)


@dataclass(eq=False)
class RequestApi(Api):
    response: Response = _NO_ANSWER
    disposed: bool = False

    def fields(self) -> dict[str, object]:
        status, text, _ = self.response
        return {"is_error": not status, "response_code": status, "text": text}

    def dispose(self) -> None:
        self.disposed = True


@dataclass(eq=False)
class WebRequestApi(Api):
    script: Caller
    send: Send

    def custom(
        self, url: str, method: str, download: bool, body: str, headers: object, callback: Callable[..., None]
    ) -> RequestApi:
        """It leaves in the next frame, and its answer comes later still."""
        request, clock = RequestApi(), self.script.world.clock

        def leave() -> None:
            status, text, seconds = self.send(url, body.encode("utf-8")) or _NO_ANSWER
            done = RequestApi(Response(status, text if download else ""))
            clock.later(seconds, lambda: request.disposed or self.script.run(callback, done))

        clock.later(0, leave)
        return request


@dataclass(eq=False)
class HandsApi(Api):
    world: World

    def fields(self) -> dict[str, object]:
        return {"enable": True}

    def assign(self, name: str, value: object) -> None:
        if name != "disable_unused":
            super().assign(name, value)
        self.world.unused_hands_off = bool(value)


class TurnsApi(Api):
    """It skips an empty seat unless it is told not to."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._switches = {"enable": False, "skip_empty_hands": True, "disable_interactations": False}

    def assign(self, name: str, value: object) -> None:
        if name in self._switches:
            self._switches[name] = bool(value)
        elif name != "turn_color":
            super().assign(name, value)
        elif value in self._world.people or not self._switches["skip_empty_hands"]:
            self._world.turn = str(value)
        if not self._switches["enable"]:
            self._world.turn = None


@dataclass(eq=False)
class InfoApi(Api):
    name: str

    def fields(self) -> dict[str, object]:
        return {"name": self.name}


class GlobalApi(Api):
    """The script's globals. `os_time` and `math_random` stand in for those of Lua's library."""

    def __init__(self, script: Caller, own: FakeObject, players: PlayerManagerApi, send: Send) -> None:
        self._world, self._run = script.world, script.run
        wait, requests = WaitApi(script), WebRequestApi(script, send)
        self._globals: dict[str, object] = {
            "self": own,
            "Player": players,
            "Info": InfoApi(script.world.mod_name),
            "Hands": HandsApi(script.world),
            "Turns": TurnsApi(script.world),
            "Wait": wait,
            "WebRequest": requests,
        }

    def fields(self) -> dict[str, object]:
        return self._globals

    def getObjects(self) -> object:
        return self._world.objects

    def getObjectFromGUID(self, guid: str) -> object:
        return next((each for each in self._world.objects if each.guid == guid and not each.spawning), None)

    def broadcastToAll(self, line: str, tint: object) -> None:
        self.broadcastToColor(line, None, tint)

    def broadcastToColor(self, line: str, seat: Seat | None, tint: object) -> None:
        if not isinstance(line, str) or (seat and seat not in self._world.people):
            raise CallFailed(f"cannot say {line!r} to {seat}")
        self._world.chat.append(ChatLine(seat, line))

    def addHotkey(self, label: str, callback: Callable[..., None]) -> None:
        self._world.hotkeys[label] = partial(self._run, callback)

    def chooseInHand(self, label: str, least: int, most: int, question: str, seats: list[Seat]) -> None:
        for seat in seats:
            self._world.hand_choices[seat] = HandChoice(label, int(least), question)

    def currentChooseInHand(self, seat: Seat) -> str:
        return choice.label if (choice := self._world.hand_choices.get(seat)) else ""

    def clearChooseInHand(self, seats: list[Seat]) -> None:
        for seat in seats:
            self._world.hand_choices.pop(seat, None)

    def print(self, line: str) -> None:
        """The script prints only errors that it has caught. Unless a call was made to fail, that is a bug."""
        if not self._world.failing:
            raise ValueError(line)
        self._world.printed.append(line)

    def os_time(self) -> float:
        return self._world.clock.now

    def math_random(self, *ends: int) -> float:
        rng = self._world.rng
        return rng.randint(*(1, *ends)[-2:]) if ends else rng.random()
