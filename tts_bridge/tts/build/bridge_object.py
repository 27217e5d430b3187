"""The object that the host puts on the table, as it stands in a save."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from engine.games import find_game
from engine.log import ANY
from tts_bridge.text import language, tr
from tts_bridge.tts.build.script import script
from tts_bridge.tts.objects import Data, text
from tts_bridge.tts.saves import MARK, bridge_objects, saved_state
from tts_bridge.tts.wire import PORT
from tts_bridge.tts.wire.changes import SCRIPT


class BuildOptions(BaseModel):
    """What an object was made with. The first line of its script says so, for whoever reads the save."""

    script: int
    game: str
    port: int
    language: str
    options: dict[str, dict[str, bool]] = {}
    deal: Data | None = None
    simulated: bool = False
    title: str | None = None
    """The mod's name."""

    @classmethod
    def of(cls, thing: Data) -> "BuildOptions | None":
        """None if somebody has edited that line."""
        with suppress(ValidationError):
            return cls.model_validate_json(text(thing.get("LuaScript")).partition("\n")[0].removeprefix(MARK))
        return None


class Installed(NamedTuple):
    """One of our objects in a save, as it would start when loaded."""

    version: int
    game: str
    port: int
    options: dict[str, bool]


def bridge_object(
    game: str,
    *,
    port: int = PORT,
    options: Mapping[str, bool] | None = None,
    deal: Data | None = None,
    simulated: bool = False,
    title: str = "",
) -> Data:
    """A new object. It has no saved state, so it names its table when it is first loaded."""
    chosen = {} if game == ANY else {find_game(game).id: dict(options or {})}
    made = BuildOptions(
        script=SCRIPT,
        game=game,
        port=port,
        language=language(),
        options=chosen,
        deal=deal,
        simulated=simulated,
        title=title or None,
    ).model_dump()
    position, rotation = {"posX": 0.0, "posY": 1.5, "posZ": 0.0}, {"rotX": 0.0, "rotY": 0.0, "rotZ": 0.0}
    return {
        "GUID": "b41d9e",
        "Name": "BlockSquare",
        "Transform": {**position, **rotation, "scaleX": 1.0, "scaleY": 1.0, "scaleZ": 1.0},
        "Nickname": tr("object-name"),
        "Description": tr("object-description"),
        "ColorDiffuse": {"r": 0.89, "g": 0.76, "b": 0.48},
        "Locked": False,
        "Hands": False,
        "LuaScript": f"{MARK} {json.dumps(made, separators=(',', ':'))}\n{script(made)}",
        "LuaScriptState": "",
        "XmlUI": "",
    }


def installed(save: Data) -> list[Installed]:
    return [_in_use(made, thing) for thing in bridge_objects(save) if (made := BuildOptions.of(thing))]


def _in_use(made: BuildOptions, thing: Data) -> Installed:
    """What the host has chosen on the panel comes before what the object was made with."""
    state = saved_state(thing)
    now = made.model_copy(update=state.model_dump(exclude_none=True)) if state else made
    return Installed(made.script, now.game, now.port, now.options.get(now.game, {}))
