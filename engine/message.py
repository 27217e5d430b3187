"""What the program has to say, kept as data until it is shown in the reader's language."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias


@dataclass(frozen=True)
class Message:
    """A key of the catalogue, and the values that its sentence needs."""

    key: str
    values: dict[str, str | int | float | tuple[str, ...] | Message] = field(default_factory=dict)


Value: TypeAlias = str | int | float | tuple[str, ...] | Message


def say(key: str, /, **values: Value) -> Message:
    return Message(key, values)


class Problem(Exception):
    """Something that the user can put right. It is shown as its message, without a traceback."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class IllegalMove(Problem):
    """A move that the rules refuse."""
