"""TTS's sandbox: a Lua interpreter in which the objects of TTS's API are answered from Python."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from tts_bridge.sim.fake_tts import moonsharp
from tts_bridge.sim.fake_tts.interpreter import ApiSide, Interpreter, ScriptError
from tts_bridge.sim.fake_tts.lua52 import Lua52

_SOURCE = Path(__file__).with_name("sandbox.lua")
_GETTER = re.compile(r"(get|is)[A-Z]")

MakeInterpreter: TypeAlias = Callable[[ApiSide], Interpreter]


class CallFailed(Exception):
    """A call fails as it could in TTS, so the script may catch that. Any other exception ends the session."""


class Api:
    """An object of TTS's API. The public methods of a subclass are offered to Lua, under TTS's own names."""

    def fields(self) -> dict[str, object]:
        """Its member variables. One named like `getName` is offered as a function, which saves a crossing."""
        return {}

    def assign(self, name: str, value: object) -> None:
        raise ValueError(f"{type(self).__name__}.{name} cannot be set")

    def lacks(self, name: str) -> None:
        raise ValueError(f"{type(self).__name__} has no member {name}")


def usual_interpreter(api: ApiSide) -> Interpreter:
    return moonsharp.MoonSharp(api) if os.environ.get(moonsharp.VARIABLE) else Lua52(api)


def vector(x: float, y: float, z: float) -> dict[str, float]:
    return {"x": x, "y": y, "z": z}


class Sandbox:
    def __init__(self, interpreter: MakeInterpreter, api_of: Callable[[Any], Api], refuse_nil: bool) -> None:
        """`api_of` says what stands in Lua for a value that is neither plain data nor an `Api`."""
        self.stale: set[Api] = set()
        """Those whose fields have changed since Lua was last told."""
        self.failing: set[str] = set()
        """The methods that fail whenever they are called."""
        self._api_of, self._refuse_nil = api_of, refuse_nil
        self._numbers: dict[Api, int] = {}
        self._owners: dict[int, Api] = {}
        self._classes: set[type] = set()
        self._fault: Exception | None = None
        self.interpreter = interpreter(self)
        self._lua = self.interpreter.execute(_SOURCE.read_text(encoding="utf-8"), "=sandbox")

    def start(self, source: str, global_api: Api) -> None:
        self.handle_of(global_api)
        if self._refuse_nil:
            self.interpreter.watch_for_nil(source)
        self.run(self._lua["run"], source)

    def call(self, name: str, *arguments: object) -> Any:
        """Call a global function, if the script has it."""
        return self.run(self._lua["call"], name, *arguments)

    def variable(self, name: str) -> Any:
        return self._lua["variable"](name)

    def run(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call a Lua function. A misuse of the API is raised even where the script has caught it."""
        self._update()
        try:
            result = function(*arguments)
        except ScriptError as error:
            raise (self._fault or error) from None
        finally:
            fault, self._fault = self._fault, None
        if fault:
            raise fault
        return result

    def answer(self, number: int, method: str, *arguments: Any) -> tuple[bool, object]:
        api = self._owners[number]
        while arguments and arguments[-1] is None:  # MoonSharp passes an empty `...` on as one nil.
            arguments = arguments[:-1]
        try:
            if (name := f"{type(api).__name__}.{method}") in self.failing:
                raise CallFailed(f"{name} failed")
            if self._refuse_nil:
                _check_for_nil(list(arguments), method)
            result = getattr(api, method)(*arguments)
            self._update()
        except CallFailed as error:
            return False, str(error)
        except Exception as error:
            self._fault = self._fault or error
            return False, str(error)
        return True, result

    def handle_of(self, value: object) -> int:
        api = value if isinstance(value, Api) else self._api_of(value)
        if api not in self._numbers:
            number = self._numbers[api] = len(self._numbers) + 1
            self._owners[number], fields = api, api.fields()
            self._lua["create"](number, self._declare(type(api), fields))
            self._lua["update"](number, fields)
        return self._numbers[api]

    def owner_of(self, number: int) -> Api:
        return self._owners[number]

    def _declare(self, cls: type, fields: dict[str, object]) -> str:
        if cls not in self._classes:
            self._classes.add(cls)
            methods = {name for name in vars(cls) if not name.startswith("_")} - set(vars(Api))
            getters = filter(_GETTER.match, fields)
            self._lua["declare"](
                cls.__name__, dict.fromkeys(methods, "method") | dict.fromkeys(getters, "getter")
            )
        return cls.__name__

    def _update(self) -> None:
        while self.stale:
            api = self.stale.pop()
            if api in self._numbers:
                self._lua["update"](self._numbers[api], api.fields())


def _check_for_nil(value: object, path: str) -> None:
    """MoonSharp keeps an entry that is nil, and TTS may read it as the text "nil"."""
    if value is None:
        raise ValueError(f"{path} is nil")
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value, 1):
            _check_for_nil(item, f"{path}.{key}")
