"""What the fake TTS needs of a Lua interpreter.

Values cross as copies: a table is a list or a dict in Python, and a Lua function is a callable. Only the
objects of TTS's API keep their identity. Each crosses as its number in Lua's global table `handles`.
"""

from abc import ABC, abstractmethod
from typing import Any, Protocol


class ScriptError(Exception):
    """Lua raised an error, and nothing caught it."""


class ApiSide(Protocol):
    """Python's side of the interpreter."""

    def answer(self, number: int, method: str, *arguments: Any) -> tuple[bool, object]:
        """Lua's global `python`. Returns True and the result, or False and an error's text."""

    def handle_of(self, value: object) -> int: ...

    def owner_of(self, number: int) -> object: ...


class Interpreter(ABC):
    def __init__(self, api: ApiSide) -> None:
        self._api = api

    @abstractmethod
    def execute(self, source: str, name: str = "=chunk") -> Any:
        """Run the source with Lua's whole standard library, and return its result."""

    def watch_for_nil(self, source: str) -> None:  # noqa: B027
        """From now on, a dict has None wherever a table constructor of this source gave a key nil."""


def entries(value: dict[str, Any] | list[Any] | tuple[Any, ...]) -> list[tuple[int | str, Any]]:
    """As a Lua table has them. The keys of a CustomDeck become numbers, as they are in TTS."""
    if isinstance(value, dict):
        return [
            (int(key) if key.isdecimal() else key, item) for key, item in value.items() if item is not None
        ]
    return list(enumerate(value, 1))


def list_or_dict(items: dict[Any, Any]) -> list[Any] | dict[str, Any]:
    """A Lua table in Python. One that is empty is a list."""
    if all(index + 1 in items for index in range(len(items))):
        return [items[index + 1] for index in range(len(items))]
    return {str(key): item for key, item in items.items()}
