"""Lua 5.2 with TTS's sandbox, and the crossing of values between it and Python."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from lupa.lua52 import LuaRuntime, lua_type

_SANDBOX = Path(__file__).with_name("sandbox.lua")


class Runtime:
    def __init__(self, handles: Mapping[type, Callable[[Any], Any]]) -> None:
        """`handles` says what stands in Lua for an instance of each of these classes."""
        self._handles = handles
        self.lua = LuaRuntime(register_eval=False, register_builtins=False)
        self.sandbox = self.lua.execute(_SANDBOX.read_text(encoding="utf-8"), name="=sandbox")

    def strict(self, name: str, members: dict[str, Any]) -> Any:
        """An object of TTS's API, which has these members and no others."""
        return self.sandbox.strict(name, self.to_lua(members))

    def to_lua(self, value: object) -> Any:
        """The keys of a CustomDeck become numbers, as they are in TTS."""
        if handle := self._handles.get(type(value)):
            return handle(value)
        if isinstance(value, dict):
            items = {int(key) if key.isdecimal() else key: self.to_lua(item) for key, item in value.items()}
            return self.lua.table_from(items)
        if isinstance(value, list | tuple):
            return self.lua.table_from([self.to_lua(item) for item in value])
        if callable(value) and lua_type(value) is None:
            return self.sandbox.callable(self._converting(value))
        return value

    def _converting(self, function: Callable[..., object]) -> Callable[..., Any]:
        return lambda *arguments: self.to_lua(function(*arguments))


def vector(x: float, y: float, z: float) -> dict[str, float]:
    return {"x": x, "y": y, "z": z}


def to_python(value: Any, name: str = "") -> Any:
    """A Lua table as a list or a dict. One that is empty is a list, unless it is a CustomDeck."""
    if lua_type(value) != "table":
        return value
    items = dict(value.items())
    if name != "CustomDeck" and all(index + 1 in items for index in range(len(items))):
        return [to_python(items[index + 1]) for index in range(len(items))]
    return {str(key): to_python(item, key) for key, item in items.items()}
