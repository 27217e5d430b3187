"""Puts our object into somebody's save, or renews it there, and leaves all else as it was."""

from cmath import rect
from itertools import combinations, count
from math import radians
from statistics import median

from engine.games import GAMES
from engine.log import ANY
from engine.message import Problem, say
from tts_bridge.tts.build.bridge_object import BuildOptions, bridge_object, installed
from tts_bridge.tts.mod_title import game_named_in, mod_title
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
    objects, title = save["ObjectStates"], mod_title(save)
    if not any(map(is_bridge_object, objects)):
        return save | {"ObjectStates": [*objects, _placed(bridge_object(game, port=port, title=title), save)]}
    return save | {
        "ObjectStates": [_renewed(o, game, port, title) if is_bridge_object(o) else o for o in objects]
    }


def default_game(save: Data) -> str:
    """The game that our object in it is set to, or else the one that the mod is named after, or else any."""
    chosen = [each.game for each in installed(save) if each.game in GAMES]
    return chosen[0] if chosen else game_named_in(mod_title(save)) or ANY


def _renewed(old: Data, game: str, port: int, title: str) -> Data:
    made = BuildOptions.of(old)
    title = (made and made.title) or title
    if made and made.script > SCRIPT:
        raise Problem(say("object-newer", version=made.script))
    if made and made.game == game:
        new = bridge_object(
            game,
            port=port,
            options=made.options.get(game),
            deal=made.deal,
            simulated=made.simulated,
            title=title,
        )
    else:
        new = bridge_object(game, port=port, title=title)
    state = without_choices(text(old.get("LuaScriptState")), "game", "port")
    return old | {"LuaScript": new["LuaScript"], "LuaScriptState": state, "XmlUI": ""}


def _placed(thing: Data, save: Data) -> Data:
    taken = {text(other.get("GUID")) for other in walk(save)}
    guid = next(guid for number in count(int(thing["GUID"], 16)) if (guid := f"{number:06x}") not in taken)
    return thing | {"GUID": guid, "Transform": thing["Transform"] | _free_spot(save)}


def _free_spot(save: Data) -> dict[str, float]:
    """A clear spot far out, and a size to suit. Points are complex numbers, x + zj."""
    solid = [thing for thing in on_table(save) if not text(thing.get("Name")).endswith("Trigger")]
    things = [at for at in map(Placement.of, solid) if at.in_world]
    hands = hand_zones(save)
    outline = _table_outline(list(dict(reversed(hands)).values())[: len(SEATS)])
    middle = sum(outline) / len(outline)
    scale = round(min(1, max(0.4, max(abs(corner - middle) for corner in outline) / _LARGE_TABLE)), 1)
    spots = [0.75 * (one + other) / 2 + 0.25 * middle for one, other in combinations(outline, 2)]

    def merit(spot: complex) -> tuple[bool, float, float]:
        """In no hand, and with room. Then not before a seat or in the middle, where the cards will lie."""
        in_hand = any(zone.covers(spot.real, spot.imag) for _, zone in hands)
        room = min([_ROOM * scale, *(abs(complex(at.x, at.z) - spot) for at in things)])
        return not in_hand, room, min(abs(spot - busy) for busy in (*outline, middle))

    best = max(spots, key=merit)
    y = max(1.0, median([at.y for at in things] or [1.0])) + _DROP
    position = {"posX": round(best.real, 2), "posY": round(y, 2), "posZ": round(best.imag, 2)}
    return position | {f"scale{axis}": float(scale) for axis in "XYZ"}


def _table_outline(hands: list[Placement]) -> list[complex]:
    """Points around the table. A save does not give its size, but the hands line its edge and face it.

    Seats that do not surround it are mirrored through the origin, where TTS puts its own tables. If they
    face away from that, the table is taken to be a narrow one just ahead of them.
    """
    if len(hands) < 3:
        return [complex(x, z) for x in (-_SMALL_TABLE, _SMALL_TABLE) for z in (-_SMALL_TABLE, _SMALL_TABLE)]
    seats = [complex(hand.x, hand.z) for hand in hands]
    middle = sum(seats) / len(seats)
    facing = sum(rect(1, radians(90 - hand.angle)) for hand in hands) / len(hands)
    depths = [hand.local(middle.real, middle.imag)[1] for hand in hands]
    if min(depths) > _SMALL_TABLE:
        return seats
    if all(hand.local(0, 0)[1] > 0 for hand in hands):
        return [*seats, *(-seat for seat in seats)]
    if max(map(abs, depths)) < _SMALL_TABLE:
        return [*seats, *(seat + 2 * _SMALL_TABLE * facing for seat in seats)]
    return seats
