"""The command line: finds the command, runs it, and turns a Problem into a message and an exit status."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence
from typing import NoReturn

from engine.message import Problem, say
from tts_bridge.cli.output import complain
from tts_bridge.cli.parser import PROGRAM, parser_for
from tts_bridge.text import LANGUAGES, set_language

_DEFAULT_COMMAND = "start"
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    _use_utf8()
    _collect_less_garbage()
    try:
        status = _run(_without_language(sys.argv[1:] if arguments is None else arguments))
    except Problem as problem:
        complain(problem.message)
        status = 2
    except OSError as error:
        from tts_bridge.library.files.errors import disk_failure

        complain(disk_failure(error))
        status = 2
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    named = bool(arguments) and not arguments[0].startswith("-")
    name, *rest = arguments if named else (_DEFAULT_COMMAND, *arguments)
    if arguments == ["--version"]:
        from importlib.metadata import version

        print(PROGRAM, version(PROGRAM))
    elif {"--help", "-h"}.intersection(rest):
        from tts_bridge.cli.help import show_command_help, show_program_help

        if named:
            show_command_help(name)
        else:
            show_program_help()
    else:
        return parser_for(name).main(rest, f"{PROGRAM} {name}", standalone_mode=False) or 0
    return 0


def _without_language(arguments: Sequence[str]) -> list[str]:
    """`--lang` may stand anywhere, and takes effect before anything is said."""
    words, rest = iter(arguments), []
    for word in words:
        flag, joined, code = word.partition("=")
        if flag != "--lang":
            rest.append(word)
        elif (code := code if joined else next(words, "")) in LANGUAGES:
            set_language(code)
        else:
            raise Problem(say("cli-no-such-language", name=code, known=LANGUAGES))
    return rest


def _collect_less_garbage() -> None:
    """Hardly any of our data has cycles, so Python's search for them is rarely of use, and at exit never."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def _use_utf8() -> None:
    """A Windows console takes any character, but a pipe or a file gets the code page, which may not."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
