"""Act an evening out at the stand-in table, where the real script records it."""

from collections import Counter
from collections.abc import Iterator
from math import dist

from engine.cards import Card
from engine.layout import Spot
from tts_bridge.sim.simulation import Evening
from tts_bridge.sim.fake_tts import FakeObject, FakePlayer, FakeTTS
from tts_bridge.sim.fake_tts.table import LIFTED
from tts_bridge.sim.players.actions import Beat, Connect, Gesture, Piece, Put, Rewind, Save, Shuffle
from tts_bridge.tts.build.bridge_object import bridge_object
from tts_bridge.tts.build.tables import transform, trigger
from tts_bridge.tts.objects import Data
from tts_bridge.tts.wire import PORT

_MARK = "GMNotes"
"""The field of a card in which the bots note which piece it is. The script doesn't read it."""
_SLOW_FLIGHT, _LOADING = 3.0, 2.0
"""Seconds."""


def home_made(evening: Evening) -> Data:
    """A save with the evening's zones, and all its cards in one deck."""
    props, size = evening.props, (evening.scale, 1, evening.scale)
    placement = transform(Spot(0, 0), flip=180, size=size)
    sheets = {
        key: {
            "FaceURL": sheet["url"],
            "BackURL": "",
            "NumWidth": sheet["columns"],
            "NumHeight": sheet["rows"],
        }
        for key, sheet in props.sheets.items()
    }
    faces = [props.faces[put.piece.card] for put in _unpacked(evening)]
    cards = [
        {
            "Name": "Card",
            "Nickname": face["name"],
            "CardID": face["id"],
            "Hands": True,
            "Transform": placement,
        }
        | {"GUID": "c0ffee" if "guids" in evening.habits else f"c{index:05x}"}
        for index, face in enumerate(faces)
    ]
    deck = {"Name": "Deck", "Transform": placement, "CustomDeck": sheets, "ContainedObjects": cards}
    zones = [trigger(zone, f"f{index:05x}") for index, zone in enumerate(evening.zones)]
    return {"SaveName": "Bots", "ObjectStates": [*zones, deck | {"DeckIDs": [face["id"] for face in faces]}]}


class Stage:
    def __init__(self, evening: Evening, table: FakeTTS, port: int = PORT) -> None:
        """Set the table, which has the evening's cards and players, and put the bridge's object on it."""
        self.evening, self.table = evening, table
        self._saved: dict[str, Data] = {}
        names: dict[int | None, Card] = {face["id"]: card for card, face in evening.props.faces.items()}
        copies = Counter[Card]()
        for thing in table.cards:
            for data, number in zip(thing.top_down, thing.ids, strict=True):
                data[_MARK] = str(Piece(card := names[number], copies[card]))
                copies[card] += 1
        self._act(evening.beats[0])
        options = dict.fromkeys(evening.options, True)
        table.add(bridge_object(evening.game.id, port=port, options=options, simulated=True))
        table.wait(_LOADING)

    def beats(self) -> Iterator[Beat]:
        """Each beat, once it has been acted."""
        for beat in self.evening.beats[1:]:
            self._act(beat)
            yield beat

    def _act(self, beat: Beat) -> None:
        for gesture in beat.gestures:
            self._make(gesture)
        self.table.wait(beat.seconds)

    def _make(self, gesture: Gesture) -> None:
        match gesture:
            case Put():
                self._put(self.table.player(gesture.seat), gesture)
            case Shuffle(seat, piece):
                self.table.player(seat).shuffle(self._find(piece)[0])
            case Connect(seat, True):
                self.table.join(seat, self.evening.props.names[seat])
            case Connect(seat, False):
                self.table.leave(seat)
            case Save(point):
                self._saved[point] = self.table.save()
            case Rewind(point):
                self.table.load(self._saved.pop(point))
                self.table.wait(_LOADING)

    def _put(self, player: FakePlayer, put: Put) -> None:
        (thing, index), (x, z) = self._find(put.piece), put.spot[:2]
        there = [other for other in self.table.cards if not other.held_by and _lies_at(other, put.spot)]
        if put.pose == "resting" and thing in there and not put.hand:
            if thing.face_down != put.face_down:
                player.flip(thing)
            return
        if put.hand == player.seat and thing.type == "Deck" and index == 0:
            player.draw(thing)
            return
        card = player.take(thing, index)
        if card.face_down != put.face_down:
            player.flip(card)
        if put.pose == "held":
            player.carry(card, x, z)
        elif put.pose == "flying":
            player.drop(card, card.x, card.z, merge=False)
            self.table.leave_hand(card)
            self.table.fly(card, (x, LIFTED, z), _SLOW_FLIGHT, lambda: None)
        else:
            player.drop(card, x, z, merge=False)
            if there and not put.hand:
                stack = player.group([there[0], card])
                if (
                    stack.y >= LIFTED - 1 and not stack.flight
                ):  # It was made of cards that were still falling.
                    self.table.fall(stack, merge=False)

    def _find(self, piece: Piece) -> tuple[FakeObject, int]:
        """The object that holds the piece, and how far down it lies."""
        mark = str(piece)
        return next(
            (thing, index)
            for thing in self.table.cards
            for index, card in enumerate(thing.top_down)
            if card.get(_MARK) == mark
        )


def _unpacked(evening: Evening) -> list[Put]:
    return list({put.piece: put for put in evening.beats[0].gestures if isinstance(put, Put)}.values())


def _lies_at(thing: FakeObject, spot: Spot) -> bool:
    return not thing.hand and dist((thing.x, thing.z), spot[:2]) < 1e-6
