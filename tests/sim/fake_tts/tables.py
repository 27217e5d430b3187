"""Small saves, and a bridge that only listens, for tests at the fake TTS."""

import json
from pathlib import Path

from engine.games import GAMES
from tts_bridge.sim.fake_tts import FakeTTS, Response
from tts_bridge.tts.build.bridge_object import bridge_object
from tts_bridge.tts.build.tables import deal_recipe, ready_table
from tts_bridge.tts.wire.changes import Changes

PLAYERS = {"White": "Ann", "Red": "토끼"}


def transform(x=0, z=0, y=1, down=False, angle=0, size=(1, 1, 1)):
    names = [part + axis for part in ("pos", "rot", "scale") for axis in "XYZ"]
    return dict(zip(names, (x, y, z, 0, angle, 180 * down, *size), strict=True))


def sheet(url="http://cards.invalid/a.png"):
    return {"FaceURL": url, "BackURL": "back", "NumWidth": 10, "NumHeight": 7}


def card(name, x=0, z=0, number=100, guid="", url="http://cards.invalid/a.png", **where):
    identity = {"Nickname": name, "CardID": number, "CustomDeck": {str(number // 100): sheet(url)}}
    return {"GUID": guid, "Name": "Card", "Transform": transform(x, z, **where), **identity}


def deck(names, x=0, z=0, down=True, url="http://cards.invalid/a.png"):
    """Its cards share one GUID and leave their sheet to it, as in a new custom deck."""
    ids = [100 + slot % 70 for slot in range(len(names))]
    cards = [
        {"GUID": "aaaaaa", "Name": "Card", "Nickname": n, "CardID": i}
        for n, i in zip(names, ids, strict=True)
    ]
    contents = {"DeckIDs": ids, "CustomDeck": {"1": sheet(url)}, "ContainedObjects": cards}
    return {"Name": "Deck", "Transform": transform(x, z, down=down), **contents}


def piece(kind, x=0, z=0, **more):
    return {"Name": kind, "Transform": transform(x, z), **more}


def bag_of(*contents, x=0, z=0, name=""):
    return piece("Bag", x, z, Nickname=name, ContainedObjects=list(contents))


def zone(kind, x, z, size=(10, 6, 4), angle=0, **more):
    return {"Name": kind, "Transform": transform(x, z, y=3.5, angle=angle, size=size), **more}


def hand(seat, x, z, angle=0):
    return zone("HandTrigger", x, z, angle=angle, FogColor=seat)


def save_with(*objects):
    return {"SaveName": "test", "ObjectStates": [hand("White", 0, -20), hand("Red", 0, 20, 180), *objects]}


def ready_save(game, **options):
    save = ready_table(GAMES[game], Path("art"))
    save["ObjectStates"].append(bridge_object(game, options=options, deal=deal_recipe(GAMES[game])))
    return save


class Listener:
    """Takes what the script sends. `answers` are given first, once each, and then `reply` for good."""

    def __init__(self):
        self.requests, self.snapshots, self.answers, self.reply = [], [], [], {}

    def __call__(self, url, body):
        self.url, self.body = url, body
        request = Changes.model_validate_json(body)
        self.requests.append(request)
        answer = self.answers.pop(0) if self.answers else answering(**self.reply)
        if answer and answer.status == 200:
            self.snapshots += request.snapshots()
        return answer

    @property
    def last(self):
        return self.snapshots[-1]

    def holding(self, name):
        """The object of the last snapshot that holds this card."""
        (found,) = [thing for thing in self.last["objects"] if name in names(thing)]
        return found


def answering(code=200, seconds=0.05, **reply):
    return Response(code, json.dumps({"version": 1, **reply}, ensure_ascii=False), seconds)


def names(thing):
    return [face["name"] for face in thing["cards"]]


def start(*objects, players=PLAYERS, game="parade", save=None):
    """A table with our object that has sent its first snapshot, and its listener."""
    bridge = Listener()
    tts = FakeTTS(save or save_with(*objects, bridge_object(game)), players, bridge)
    tts.wait(1.5)
    return tts, bridge
