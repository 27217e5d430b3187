"""`--help`, in the user's language. typer's own is in English only."""

from collections.abc import Iterable
from typing import Any

from rich.padding import Padding
from rich.table import Table

from engine.message import say
from tts_bridge.cli.commands import COMMANDS
from tts_bridge.cli.output import console, tell
from tts_bridge.cli.parser import PROGRAM, is_argument, parser_for, spelling
from tts_bridge.text import tr

_EVERYWHERE = {"--lang en|ko": "cli-option-lang", "--help": "cli-option-help"}


def show_program_help() -> None:
    console().print(tr("cli-about"))
    tell(say("cli-usage", line=f"{PROGRAM} [COMMAND] [OPTIONS]"), "bold")
    _section("cli-commands", ((name, tr(each.help).split("\n")[0]) for name, each in COMMANDS.items()))
    options = _EVERYWHERE | {"--version": "cli-option-version"}
    _section("cli-options", ((flag, tr(key)) for flag, key in options.items()))


def show_command_help(name: str) -> None:
    parameters = parser_for(name).params
    required = [spelling(each) for each in parameters if each.required or is_argument(each)]
    console().print(tr(COMMANDS[name].help))
    tell(say("cli-usage", line=" ".join([PROGRAM, name, *required, "[OPTIONS]"])), "bold")
    rows = [(spelling(each), _meaning(each)) for each in parameters if not each.hidden]
    _section("cli-options", rows + [(flag, tr(key)) for flag, key in _EVERYWHERE.items()])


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
