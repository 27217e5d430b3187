"""Lua 5.2 in this process: the usual interpreter of the fake TTS."""

import re
from functools import lru_cache, partial
from typing import Any

from lupa.lua52 import LuaError, LuaRuntime, lua_type

from tts_bridge.sim.fake_tts.interpreter import ApiSide, Interpreter, ScriptError, entries, list_or_dict

_SCALARS = frozenset({type(None), bool, int, float, str})
_NIL_KEYS = """function(table, keys)
  local found = {}
  for _, key in ipairs(keys) do found[key] = table[key] == nil and pcall(next, table, key) or nil end
  return found
end"""
"""Lua 5.2 hides an entry that is nil, but `next` still takes its key, and raises on any other."""
_PYTHON = """function(answer)
  local resume, QUESTION = coroutine.resume, {}
  local function serve(thread, succeeded, first, ...)
    if first ~= QUESTION then return succeeded, first, ... end
    return serve(thread, resume(thread, answer(...)))
  end
  function coroutine.resume(thread, ...) return serve(thread, resume(thread, ...)) end
  function python(...)
    local _, is_main = coroutine.running()
    if is_main then return answer(...) end
    return coroutine.yield(QUESTION, ...)
  end
end"""
"""lupa cannot call back into Lua from within a coroutine, so the main thread puts each question to Python."""


class Lua52(Interpreter):
    def __init__(self, api: ApiSide) -> None:
        super().__init__(api)
        self._lua = lua = LuaRuntime(
            register_eval=False, register_builtins=False, unpack_returned_tuples=True
        )
        self._globals: Any = lua.globals()
        self._handles: dict[int, Any] = {}
        lua.eval(_PYTHON)(self._answer)
        self._load = lua.eval("function(source, name) return assert(load(source, name))() end")
        self._nil_keys, self._keys = lua.eval(_NIL_KEYS), lua.table()

    def execute(self, source: str, name: str = "=chunk") -> Any:
        return self._call(self._load, source, name)

    def watch_for_nil(self, source: str) -> None:
        self._keys = self._lua.table_from(_keys_that_may_be_nil(source))

    def _call(self, function: Any, *arguments: object) -> Any:
        try:
            return self._to_python(function(*map(self._to_lua, arguments)))
        except LuaError as error:
            raise ScriptError(str(error)) from None

    def _answer(self, *arguments: Any) -> tuple[bool, Any]:
        succeeded, result = self._api.answer(*map(self._to_python, arguments))
        return succeeded, self._to_lua(result)

    def _to_lua(self, value: object) -> Any:
        if type(value) in _SCALARS:
            return value
        if isinstance(value, dict):
            return self._lua.table_from({key: self._to_lua(item) for key, item in entries(value)})
        if isinstance(value, list | tuple):
            return self._lua.table_from(list(map(self._to_lua, value)))
        if (number := self._api.handle_of(value)) not in self._handles:
            self._handles[number] = self._globals.handles[number]
        return self._handles[number]

    def _to_python(self, value: Any) -> Any:
        if type(value) in _SCALARS:
            return value
        if lua_type(value) == "function":
            return partial(self._call, value)
        if metatable := self._globals.getmetatable(value):
            return self._api.owner_of(metatable.handle)
        items = {key: self._to_python(item) for key, item in value.items()}
        if 1 not in items:
            items |= dict.fromkeys(self._nil_keys(value, self._keys))
        return list_or_dict(items)


@lru_cache(maxsize=4)
def _keys_that_may_be_nil(source: str) -> list[str]:
    """Those that a table constructor sets to anything but a literal."""
    return sorted(set(re.findall(r"[{,]\s*(\w+) = [a-z]", source)))
