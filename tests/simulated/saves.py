"""A save for the fake TTS, in which the real script can record an evening."""

from engine.layout import Spot
from tts_bridge.sim.players.actions import Put
from tts_bridge.tts.build.tables import transform, trigger


def home_made_save(evening):
    """A save with the evening's zones, and all its cards in one deck."""
    placement = transform(Spot(0, 0), flip=180, size=(evening.scale, 1, evening.scale))
    sheets = {
        key: {
            "FaceURL": sheet["url"],
            "BackURL": "",
            "NumWidth": sheet["columns"],
            "NumHeight": sheet["rows"],
        }
        for key, sheet in evening.sheets.items()
    }
    copies = dict.fromkeys(put.copy for put in evening.groups[0].actions if isinstance(put, Put))
    faces = [evening.faces[copy.card] for copy in copies]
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
