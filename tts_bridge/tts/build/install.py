"""Puts our object into somebody's save, or renews it there, and leaves all else as it was."""

from itertools import combinations, count
from math import dist
from statistics import median

from engine.message import Problem, say
from tts_bridge.tts.build.bridge_object import Made, bridge_object
from tts_bridge.tts.objects import SEATS, Data, Placement, text
from tts_bridge.tts.saves import hand_zones, is_bridge_object, on_table, walk
from tts_bridge.tts.wire import PORT
from tts_bridge.tts.wire.changes import SCRIPT, without_choices

_SMALL_TABLE, _LARGE_TABLE = 8.0, 45.0
"""How far from the centre every one of TTS's tables reaches, and one that has room for the full panel."""
_ROOM = 8.0
"""The free space that the panel would like around the object."""
_DROP = 2.0
"""The object starts this far above what lies on the table, and falls into place."""


def install(save: Data, game: str, port: int = PORT) -> Data:
    """A copy of the save. An object of ours on its table keeps its place, its marks and its backlog."""
    objects = save["ObjectStates"]
    if not any(map(is_bridge_object, objects)):
        return save | {"ObjectStates": [*objects, _placed(bridge_object(game, port=port), save)]}
    return save | {"ObjectStates": [_renewed(o, game, port) if is_bridge_object(o) else o for o in objects]}


def _renewed(old: Data, game: str, port: int) -> Data:
    made = Made.of(old)
    if made and made.script > SCRIPT:
        raise Problem(say("object-newer", version=made.script))
    if made and made.game == game:
        new = bridge_object(
            game, port=port, options=made.options.get(game), deal=made.deal, simulated=made.simulated
        )
    else:
        new = bridge_object(game, port=port)
    state = without_choices(text(old.get("LuaScriptState")), "game", "port")
    return old | {"LuaScript": new["LuaScript"], "LuaScriptState": state, "XmlUI": ""}


def _placed(thing: Data, save: Data) -> Data:
    taken = {text(other.get("GUID")) for other in walk(save)}
    guid = next(guid for number in count(int(thing["GUID"], 16)) if (guid := f"{number:06x}") not in taken)
    return thing | {"GUID": guid, "Transform": thing["Transform"] | _free_spot(save)}


def _free_spot(save: Data) -> dict[str, float]:
    """A clear spot far out, and a size to suit. A table fills the ring of its hands, which is all we know."""
    solid = [thing for thing in on_table(save) if not text(thing.get("Name")).endswith("Trigger")]
    things = [at for at in map(Placement.of, solid) if at.in_world]
    ring = [(zone.x, zone.z) for zone in dict(hand_zones(save)).values()][: len(SEATS)]
    if len(ring) < 3:
        ring = [(x, z) for x in (-_SMALL_TABLE, _SMALL_TABLE) for z in (-_SMALL_TABLE, _SMALL_TABLE)]
    middle = (sum(x for x, _ in ring) / len(ring), sum(z for _, z in ring) / len(ring))
    scale = round(min(1, max(0.4, max(dist(seat, middle) for seat in ring) / _LARGE_TABLE)), 1)
    between = [((x1 + x2) / 2, (z1 + z2) / 2) for (x1, z1), (x2, z2) in combinations(ring, 2)]
    spots = [(0.75 * x + 0.25 * middle[0], 0.75 * z + 0.25 * middle[1]) for x, z in between]

    def merit(spot: tuple[float, float]) -> tuple[float, float]:
        """Room first. Then not before a seat or in the middle, where the cards will lie."""
        room = min([_ROOM * scale, *(dist((at.x, at.z), spot) for at in things)])
        return room, min(dist(spot, busy) for busy in (*ring, middle))

    x, z = max(spots, key=merit)
    y = max(1.0, median([at.y for at in things] or [1.0])) + _DROP
    position = {"posX": round(x, 2), "posY": round(y, 2), "posZ": round(z, 2)}
    return position | {f"scale{axis}": float(scale) for axis in "XYZ"}
