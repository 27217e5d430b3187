"""MoonSharp, the interpreter that TTS uses, in a process of its own.

That process is `tests/moonsharp/Host.cs`, compiled on first use. It keeps a numbered Lua state for each
instance here. A message is a letter and a list of values: `C` calls a function, `R` returns from a call,
`E` reports its error, and `D` drops the state. Ours name the state after the letter. Calls nest.
"""

import atexit
import hashlib
import os
import shutil
import struct
import subprocess
import sys
import weakref
from functools import cache, partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, cast

from platformdirs import user_cache_path

from tts_bridge.sim.fake_tts.interpreter import ApiSide, Interpreter, ScriptError, entries, list_or_dict

VARIABLE = "TTS_BRIDGE_MOONSHARP"
"""Names `MoonSharp.Interpreter.dll`."""
_SOURCE = Path(__file__).parents[3] / "tests" / "moonsharp" / "Host.cs"
_LOAD = 0
"""The number of the function that runs a source."""

_state_numbers = count()
_unused_states: list[int] = []


class MoonSharp(Interpreter):
    """Lua's global `allocated_bytes()` tells how much memory the process has allocated so far."""

    def __init__(self, api: ApiSide) -> None:
        super().__init__(api)
        self._output, self._input = _pipes(Path(os.environ[VARIABLE]).resolve())
        self._state = next(_state_numbers)
        while _unused_states:
            self._output.write(struct.pack("<cii", b"D", _unused_states.pop(), 0))
        weakref.finalize(self, _unused_states.append, self._state)

    def execute(self, source: str, name: str = "=chunk") -> Any:
        return self._call(_LOAD, source, name)

    def _call(self, function: int, *arguments: object) -> Any:
        self._send(b"C", function, *arguments)
        while True:
            kind = self._read(1)
            values = [self._decode() for _ in range(self._integer())]
            if kind == b"R":
                return values[0]
            if kind == b"E":
                raise ScriptError(values[0])
            self._send(b"R", *self._api.answer(*values))

    def _send(self, kind: bytes, *values: object) -> None:
        body = b"".join(map(self._encode, values))  # It may make calls of its own.
        self._output.write(struct.pack("<cii", kind, self._state, len(values)) + body)
        self._output.flush()

    def _encode(self, value: object) -> bytes:
        match value:
            case None:
                return b"n"
            case bool():
                return struct.pack("<ci", b"b", value)
            case int() | float():
                return struct.pack("<cd", b"d", value)
            case str():
                units = value.encode("utf-16-le", "surrogatepass")
                return struct.pack("<ci", b"s", len(units)) + units
            case dict() | list() | tuple():
                pairs = [self._encode(key) + self._encode(item) for key, item in entries(value)]
                return struct.pack("<ci", b"t", len(pairs)) + b"".join(pairs)
        return struct.pack("<ci", b"h", self._api.handle_of(value))

    def _decode(self) -> Any:
        match self._read(1):
            case b"b":
                return bool(self._integer())
            case b"d":
                (number,) = struct.unpack("<d", self._read(8))
                return int(number) if number.is_integer() and abs(number) <= 2**53 else number
            case b"s":
                return self._read(self._integer()).decode("utf-16-le", "surrogatepass")
            case b"f":
                return partial(self._call, self._integer())
            case b"h":
                return self._api.owner_of(self._integer())
            case b"t":
                return list_or_dict({self._decode(): self._decode() for _ in range(self._integer())})
        return None

    def _integer(self) -> int:
        return int.from_bytes(self._read(4), "little", signed=True)

    def _read(self, size: int) -> bytes:
        data = self._input.read(size)
        if len(data) < size:
            raise ScriptError("MoonSharp's process has ended")
        return data


@cache
def _pipes(dll: Path) -> tuple[IO[bytes], IO[bytes]]:
    """To and from the process, which ends with ours."""
    runner = [] if sys.platform == "win32" else [_program("mono")]
    command = [*runner, str(_compiled(dll)), str(dll.parent)]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    atexit.register(process.communicate)
    return cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)


def _compiled(dll: Path) -> Path:
    if not dll.is_file():
        raise FileNotFoundError(f"{VARIABLE} must name MoonSharp.Interpreter.dll, and there is no {dll}")
    if not _SOURCE.is_file():
        raise FileNotFoundError(
            f"{VARIABLE} works only in a checkout of the source, which has {_SOURCE.name}"
        )
    digest = hashlib.sha256(_SOURCE.read_bytes() + dll.read_bytes()).hexdigest()[:16]
    program = user_cache_path("tts-bridge", ensure_exists=True) / f"moonsharp-host-{digest}.exe"
    if not program.exists():
        compiler = _program("csc" if sys.platform == "win32" else "mcs")
        with TemporaryDirectory(dir=program.parent) as folder:
            built = Path(folder, program.name)
            subprocess.run([compiler, "-nologo", f"-r:{dll}", f"-out:{built}", _SOURCE], check=True)
            built.replace(program)
    return program


def _program(name: str) -> str:
    """Windows has a C# compiler, though not on its PATH."""
    framework = Path(os.environ.get("WINDIR", ""), "Microsoft.NET", "Framework64", "v4.0.30319")
    if found := shutil.which(name) or shutil.which(name, path=framework):
        return found
    raise FileNotFoundError(f"{VARIABLE} is set, but the program {name} is not installed")
