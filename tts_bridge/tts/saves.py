"""What a parsed TTS save holds: its cards, its hands, and our object with its backlog."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import count

from engine.cards import Seat
from engine.message import Problem
from tts_bridge.tts.objects import (
    CARDS,
    DECKS,
    Data,
    Face,
    Placement,
    cards_of,
    face_of,
    listed,
    mapping,
    nicknames,
    text,
)
from tts_bridge.tts.wire.changes import SavedState, backlog_in
from tts_bridge.tts.wire.snapshot import CARD_WIDTH, CardFace, Sheet, Snapshot, TableObject, Zone

MARK = "-- tts-bridge object"
"""How our object's script begins. JSON leaves this text as it is, so a file can be searched for it."""
HIDDEN_ZONES = ("FogOfWarTrigger", "FogOfWar")


def save_bytes(save: Data) -> bytes:
    """As a file. NaN and Infinity stay bare, as TTS writes them. Indenting would take many times as long."""
    return json.dumps(save, ensure_ascii=False, check_circular=False).encode("utf-8", "backslashreplace")


def on_table(save: Data) -> list[Data]:
    return listed(save.get("ObjectStates"))


def walk(save: Data) -> Iterator[Data]:
    """Every object, those in bags and attached ones too. A deck is one object; other states are none."""
    waiting = on_table(save)[::-1]
    while waiting:
        thing = waiting.pop()
        yield thing
        if thing.get("Name") not in (*CARDS, *DECKS):
            waiting += listed(thing.get("ContainedObjects"))[::-1]
        waiting += listed(thing.get("ChildObjects"))[::-1]


def hand_zones(save: Data) -> list[tuple[Seat, Placement]]:
    """A seat may have several. Its main one comes first."""
    return [(seat, zone) for seat, zone in _hand_zones(save) if zone.in_world]


def drawn_zones(save: Data) -> list[Zone]:
    """The scripting zones that have a name."""
    return [at.zone(name) for name, at in _drawn_zones(save) if at.in_world]


def zones_without_position(save: Data) -> list[str]:
    """The names of the zones that the two above leave out, because a coordinate is no number."""
    hands = [(f"hand:{seat}", zone) for seat, zone in _hand_zones(save)]
    return [name for name, at in (*hands, *_drawn_zones(save)) if not at.in_world]


def _hand_zones(save: Data) -> list[tuple[Seat, Placement]]:
    new = [(thing.get("FogColor"), thing) for thing in on_table(save) if thing.get("Name") == "HandTrigger"]
    old = [*listed(mapping(save.get("Hands")).get("HandTransforms")), *listed(save.get("HandTransforms"))]
    zones = new or [(zone.get("Color"), zone) for zone in old]
    return [(text(seat), Placement.of(zone)) for seat, zone in zones if text(seat)]


def _drawn_zones(save: Data) -> list[tuple[str, Placement]]:
    scripting = [thing for thing in on_table(save) if thing.get("Name") == "ScriptingTrigger"]
    return [(name, Placement.of(thing)) for thing in scripting if (name := text(thing.get("Nickname")))]


def loose_cards(save: Data) -> Iterator[tuple[Data, Seat | None]]:
    """The cards and decks outside bags, each with the seat whose hand holds it."""
    zones = hand_zones(save) if mapping(save.get("Hands")).get("Enable", True) else []
    for thing in filter(nicknames, on_table(save)):
        at, free = Placement.of(thing), thing.get("Hands", True) and not thing.get("Locked")
        holders = [
            (abs(zone.local(at.x, at.z)[0]) - zone.width / 2, seat) for seat, zone in zones if zone.holds(at)
        ]
        yield thing, min(holders)[1] if holders and free else None


def hand_sizes(save: Data) -> dict[Seat, int]:
    """Of the seats that hold cards."""
    sizes: Counter[Seat] = Counter()
    for thing, seat in loose_cards(save):
        if seat:
            sizes[seat] += len(nicknames(thing))
    return dict(sizes)


def is_bridge_object(thing: object) -> bool:
    return text(mapping(thing).get("LuaScript")).startswith(MARK)


def bridge_objects(save: Data) -> list[Data]:
    return list(filter(is_bridge_object, walk(save)))


def saved_state(thing: Data) -> SavedState | None:
    """What the host chose on our object's panel. None if it was never loaded, or cannot be read."""
    try:
        return SavedState.read(text(thing.get("LuaScriptState")))
    except Problem:
        return None


def backlog(save: Data) -> Iterator[Snapshot]:
    """The snapshots that our object had not delivered when the game was saved, oldest first."""
    for thing in bridge_objects(save):
        yield from backlog_in(text(thing.get("LuaScriptState")))


def snapshot_of(save: Data, game: str) -> Snapshot:
    """The table as the script would export it. A save tells neither who was there nor who moved what."""
    sheets = _Sheets()
    fog = [Placement.of(thing) for thing in on_table(save) if thing.get("Name") in HIDDEN_ZONES]
    objects = []
    for thing, seat in loose_cards(save):
        at = Placement.of(thing)
        x, y, z = (at.x, at.y, at.z) if at.in_world else (None, None, None)
        cards = [sheets.number(face_of(card)) for card in cards_of(thing)][:: 1 if at.face_down else -1]
        guid, hidden = text(thing.get("GUID")), any(zone.contains(at) for zone in fog)
        lying = TableObject(guid=guid, x=x, y=y, z=z, face_down=at.face_down, cards=cards)
        lying.update({"hand": seat, "hidden": hidden, "width": CARD_WIDTH * at.width})
        objects.append(lying)
    return Snapshot(
        format="tts-snapshot",
        version=1,
        table="save",
        run="save",
        seq=1,
        time=0,
        game=game,
        players=[],
        zones=_zones(save, game),
        objects=objects,
        sheets=sheets.by_key,
    )


def _zones(save: Data, game: str) -> list[Zone]:
    """The places that the host marked replace the drawn ones of their names."""
    states = filter(None, map(saved_state, bridge_objects(save)))
    marks = {name: mark for state in states for name, mark in state.marks.get(game, {}).items()}
    drawn = [zone for zone in drawn_zones(save) if zone["name"] not in marks]
    hands = [at.zone(f"hand:{seat}") for seat, at in dict(reversed(hand_zones(save))).items()]
    return [*(Zone(name=name, **mark) for name, mark in marks.items()), *drawn, *hands]


class _Sheets:
    """Gives each picture one key. In a save two pictures may share a key, and one may have several."""

    def __init__(self) -> None:
        self.by_key: dict[str, Sheet] = {}
        self._keys: dict[str, int] = {}

    def number(self, face: Face) -> CardFace:
        if face.id is None:
            return CardFace(id=None, name=face.name)
        wanted, slot = divmod(face.id, 100)
        picture = face.sheet["url"] if face.sheet else f"#{wanted}"
        if picture not in self._keys:
            taken = set(self._keys.values())
            self._keys[picture] = key = next(key for key in count(wanted) if key not in taken)
            if face.sheet:
                self.by_key[str(key)] = face.sheet
        return CardFace(id=100 * self._keys[picture] + slot, name=face.name)
