"""The object's script: the files of `lua/` joined into one, with a block of data baked in."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from engine.cards import kind, owner
from engine.games import GAMES, spec_of
from engine.log import ANY
from tts_bridge.text import LANGUAGES, tr
from tts_bridge.text.catalogue import topic_text
from tts_bridge.text.escape import lua_string
from tts_bridge.tts.objects import SEATS
from tts_bridge.tts.resources import shipped
from tts_bridge.tts.wire.changes import SCRIPT

_VALUE = "{}"
"""Where the script puts a value into a text."""
_REQUIRE = """local sources, modules = {}, {}
local function require(name)
  modules[name] = modules[name] or sources[name]()
  return modules[name]
end
"""


def script(choices: Mapping[str, Any]) -> str:
    """The script of an object that starts with these choices."""
    games = {game.id: {"options": game.options, "places": _places(game.id)} for game in GAMES.values()}
    games[ANY] = {"options": (), "places": ()}
    texts = {lang: _texts(lang) for lang in LANGUAGES}
    lists = {"game_order": tuple(games), "any_game": ANY, "languages": LANGUAGES}
    baked = {"script": SCRIPT, **choices, **lists, "games": games, "texts": texts}
    files = {path.stem: path.read_text(encoding="utf-8") for path in sorted(shipped("lua").glob("*.lua"))}
    sources = {"baked": f"return {_literal(baked)}\n", **files}
    modules = (f"\nfunction sources.{name}()\n{source}end\n" for name, source in sources.items())
    return f'{_REQUIRE}{"".join(modules)}\nrequire("main")\n'


def _place_name(zone: str) -> str:
    """A place that each seat has is named by its kind and a colon."""
    return f"{kind(zone)}:" if owner(zone) in SEATS else zone


@cache
def _places(game: str) -> list[dict[str, Any]]:
    """What the host can mark: the zones of our own table, of which a long one is a line of cards."""
    zones = spec_of(game).table().places()
    lines = {_place_name(zone["name"]): zone["width"] > 3 * zone["depth"] for zone in zones}
    return [{"name": name, "line": lines[name]} for name in sorted(lines, key=lambda name: not lines[name])]


@cache
def _texts(lang: str) -> dict[str, str]:
    keys = re.findall(r"^object-panel-(\S+)", topic_text("object", lang), re.MULTILINE)
    texts = {key: tr(f"object-panel-{key}", lang, value=_VALUE) for key in keys}
    texts |= {f"seat-{seat}": tr("word-seat", lang, seat=seat) for seat in SEATS}
    texts[f"name-{ANY}"] = tr("word-game", lang, game=ANY)
    for game in GAMES.values():
        texts[f"name-{game.id}"] = tr("word-game", lang, game=game.id)
        texts |= {f"{game.id}-{name}": tr(f"{game.id}-option-{name}", lang) for name in game.options}
        for name in ("hand:", *(place["name"] for place in _places(game.id))):
            start, colon, _ = name.partition(":")
            texts[f"place-{start}{colon}"] = tr("word-place", lang, place=start + (colon and colon + _VALUE))
    return texts


def _literal(value: object) -> str:
    if isinstance(value, Mapping):
        fields = (f"[{lua_string(key)}]={_literal(item)}" for key, item in value.items() if item is not None)
        return "{" + ",".join(fields) + "}"
    if isinstance(value, list | tuple):
        return "{" + ",".join(map(_literal, value)) + "}"
    return lua_string(value) if isinstance(value, str) else str(value).lower()
