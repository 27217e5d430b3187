"""Parses a command's words with typer. typer's errors are in English, so mistakes are explained here."""

from pathlib import Path
from typing import Any, get_type_hints

import typer
from typer.core import TyperCommand
from typer.models import ParameterInfo

from engine.message import Message, Problem, say
from tts_bridge.cli.commands import COMMANDS
from tts_bridge.cli.output import warn
from tts_bridge.cli.wildcards import expand, require_match
from tts_bridge.text import tr

PROGRAM = "tts-bridge"


def parser_for(name: str) -> Any:
    if name not in COMMANDS:
        raise _mistake(say("cli-no-such-command", name=name, known=tuple(COMMANDS)), PROGRAM)
    function = COMMANDS[name].function
    for hint in get_type_hints(function, include_extras=True).values():
        for declared in getattr(hint, "__metadata__", ()):
            if isinstance(declared, ParameterInfo):
                declared.readable = False  # Whatever opens a file says better why it cannot.
    app = typer.Typer(add_completion=False)
    app.command(name, cls=_Parser, add_help_option=False)(function)
    return typer.main.get_command(app)


def spelling(parameter: Any) -> str:
    """How the help writes a parameter, such as `--port N` or `[FILE]`."""
    value: str = _games() if parameter.metavar == "GAME" else parameter.metavar or parameter.name.upper()
    if is_argument(parameter):
        return value if parameter.required else f"[{value}]"
    flags = ", ".join(parameter.opts + parameter.secondary_opts)
    return flags if parameter.is_flag else f"{flags} {value}"


def is_argument(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "argument")


class _Parser(TyperCommand):
    allow_extra_args = True

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            left_over = super().parse_args(ctx, args)
        except typer.TyperException as error:
            raise _mistake(_explanation(error), ctx.info_name) from None
        if left_over:
            raise _mistake(say("cli-left-over", words=" ".join(left_over)), ctx.info_name)
        for parameter in self.params:
            paths = ctx.params[parameter.name]
            if isinstance(paths, list | tuple) and all(isinstance(path, Path) for path in paths):
                ctx.params[parameter.name] = [file for path in paths for file in expand(path)]
                if not is_argument(parameter):  # Among FILE..., one that is missing stops no other.
                    for path in ctx.params[parameter.name]:
                        require_match(path)
        return []

    def invoke(self, ctx: Any) -> Any:
        """Any command may meet a game from the data folder's plugins."""
        from tts_bridge.library.folder import DataFolder
        from tts_bridge.library.plugins import load_plugins

        data = ctx.params.get("data")
        for warning in load_plugins(DataFolder(data and Path(data))):
            warn(warning)
        return super().invoke(ctx)


def _mistake(why: Message, command: str) -> Problem:
    return Problem(say("cli-misuse", why=why, command=command))


def _explanation(error: Any) -> Message:
    """typer exports only one of its errors, so the others are told apart by their fields."""
    if type(error) is typer.BadParameter:
        return _bad_value(error.param)
    if hasattr(error, "param"):
        return say("cli-missing", name=spelling(error.param), meaning=tr(error.param.help))
    if hasattr(error, "possibilities"):
        return say("cli-no-such-option", name=error.option_name)
    return say("cli-bad-option", name=getattr(error, "option_name", ""))


def _bad_value(parameter: Any) -> Message:
    name, least, most = parameter.opts[0], parameter.min, parameter.max
    if parameter.metavar == "N":
        bounds = "none" if least is None else "least" if most is None else "both"
        return say("cli-bad-number", name=name, bounds=bounds, least=str(least), most=str(most))
    if parameter.metavar == "DATE":
        return say("cli-bad-date", name=name)
    return say("cli-bad-value", name=spelling(parameter), meaning=tr(parameter.help))


def _games() -> str:
    """By their entry points, because loading them would keep `--help` waiting."""
    from importlib.metadata import entry_points

    return "|".join(sorted(entry_points(group="tts_bridge.games").names)) or "GAME"
