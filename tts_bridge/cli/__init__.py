"""The command line. A command is the function of the same name in a module of `commands`.

Only the command that was asked for is loaded, and it imports what is heavy inside its function.
Its module's `HELP`, and the `help` of each of its parameters, is a key of the catalogue.
"""

import io
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

import typer

from engine.message import Problem, say
from tts_bridge.cli import commands
from tts_bridge.cli.output import complain
from tts_bridge.text import LANGUAGES, set_language

PROGRAM = "tts-bridge"
PLAIN = "start"
"""The command that runs when none is named."""


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    _speak_utf8()
    try:
        status = _run(_without_language(sys.argv[1:] if arguments is None else arguments))
    except Problem as problem:
        complain(problem.message)
        status = 2
    except OSError as error:
        from tts_bridge.library.files.errors import cause

        complain(say("file-problem", file=str(error.filename or PROGRAM), why=cause(error)))
        status = 2
    sys.exit(status)


def command_modules() -> dict[str, str]:
    """The module of each command. One that is named after a keyword ends in an underscore."""
    return {module.name.rstrip("_"): module.name for module in pkgutil.iter_modules(commands.__path__)}


def load(name: str) -> tuple[ModuleType, Any]:
    """A command's module, and the parser that typer makes of its function."""
    if not (module_name := command_modules().get(name)):
        why = say("cli-no-such-command", name=name, known=tuple(command_modules()))
        raise Problem(say("cli-misuse", why=why, command=PROGRAM))
    module = import_module(f"{commands.__name__}.{module_name}")
    app = typer.Typer(add_completion=False)
    app.command(name, add_help_option=False)(getattr(module, module_name))
    return module, typer.main.get_command(app)


def _run(arguments: list[str]) -> int:
    named = bool(arguments) and not arguments[0].startswith("-")
    name, *rest = arguments if named else (PLAIN, *arguments)
    if arguments == ["--version"]:
        from importlib.metadata import version

        print(PROGRAM, version(PROGRAM))
    elif {"--help", "-h"}.intersection(rest):
        from tts_bridge.cli.usage import show_command, show_program

        if named:
            show_command(f"{PROGRAM} {name}", *load(name))
        else:
            show_program(PROGRAM, {each: load(each)[0] for each in command_modules()})
    else:
        try:
            return load(name)[1].main(rest, f"{PROGRAM} {name}", standalone_mode=False) or 0
        except typer.TyperException as error:
            from tts_bridge.cli.usage import misuse

            raise Problem(say("cli-misuse", why=misuse(error), command=f"{PROGRAM} {name}")) from None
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


def _speak_utf8() -> None:
    """A Windows console takes any character, but a pipe or a file gets the code page, which may not."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
