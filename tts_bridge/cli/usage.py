"""`--help` and mistakes in a command line, in the user's language. typer's own are in English only."""

import pkgutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from rich.padding import Padding
from rich.table import Table

import engine
from engine.message import Message, say
from tts_bridge.cli.output import console, tell
from tts_bridge.text import tr

_EVERYWHERE = {"--lang en|ko": "cli-option-lang", "--help": "cli-option-help"}


def show_program(program: str, commands: Mapping[str, ModuleType]) -> None:
    console().print(tr("cli-about"))
    tell(say("cli-usage", line=f"{program} [COMMAND] [OPTIONS]"), "bold")
    _section("cli-commands", ((name, tr(module.HELP).split("\n")[0]) for name, module in commands.items()))
    options = _EVERYWHERE | {"--version": "cli-option-version"}
    _section("cli-options", ((flag, tr(key)) for flag, key in options.items()))


def show_command(name: str, module: ModuleType, command: Any) -> None:
    required = [_spelling(each) for each in command.params if each.required or _is_argument(each)]
    console().print(tr(module.HELP))
    tell(say("cli-usage", line=" ".join([name, *required, "[OPTIONS]"])), "bold")
    rows = [(_spelling(each), _meaning(each)) for each in command.params if not each.hidden]
    _section("cli-options", rows + [(flag, tr(key)) for flag, key in _EVERYWHERE.items()])


def misuse(error: Exception) -> Message:
    """typer does not export its kinds of error, so they are told by what they carry."""
    if parameter := getattr(error, "param", None):
        if type(error).__name__ == "MissingParameter":
            return say("cli-missing", name=_spelling(parameter), meaning=tr(parameter.help or ""))
        return _bad_value(parameter, error)
    if flag := getattr(error, "option_name", None):
        return say("cli-no-such-option" if hasattr(error, "possibilities") else "cli-bad-option", name=flag)
    return say("cli-left-over", words=str(error).removeprefix("Got unexpected extra argument(s) "))


def _bad_value(parameter: Any, error: Exception) -> Message:
    name, least, most = parameter.opts[0], parameter.min, parameter.max
    if parameter.metavar == "N":
        bounds = "none" if least is None else "least" if most is None else "both"
        return say("cli-bad-number", name=name, bounds=bounds, least=str(least), most=str(most))
    if parameter.metavar == "DATE":
        return say("cli-bad-date", name=name)
    return say("cli-bad-value", name=_spelling(parameter), detail=str(error))


def _is_argument(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "argument")


def _spelling(parameter: Any) -> str:
    value: str = _games() if parameter.metavar == "GAME" else parameter.metavar or parameter.name.upper()
    if _is_argument(parameter):
        return value if parameter.required else f"[{value}]"
    flags = ", ".join(parameter.opts + parameter.secondary_opts)
    return flags if parameter.is_flag else f"{flags} {value}"


def _games() -> str:
    """By their folders, because loading them would keep `--help` waiting."""
    folders = pkgutil.iter_modules([str(Path(engine.__file__).with_name("games"))])
    return "|".join(folder.name for folder in folders if folder.ispkg)


def _meaning(parameter: Any) -> str:
    text, default = tr(parameter.help or ""), parameter.default
    shown = type(default) in (int, float, str) and default != ""
    return tr("cli-default", text=text, value=str(default)) if shown else text


def _section(title: str, rows: Iterable[tuple[str, str]]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="cyan", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    tell(f"\n{tr(title)}", "bold")
    console().print(Padding(table, (0, 2), expand=False))
