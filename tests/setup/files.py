"""A host's files: a mod with nameless cards, and its card map."""

import io
import json
import re
from pathlib import Path

from PIL import Image

from engine.games import GAMES
from tts_bridge.tts.build import sheets
from tts_bridge.tts.build.tables import ready_table
from tts_bridge.tts.wire.cardmap import CardMap

URL = "http://cloud-3.steamusercontent.com/ugc/1000000000000000001/00000000000000000000000000000000000000AA/"
"""The picture of the nameless cards in the sample captures."""


def put(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document, ensure_ascii=False, indent=2), encoding="utf-8")
    return path


def read(path):
    return json.loads(path.read_bytes())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def without_names(save):
    """One of our own tables, made into a stranger's mod."""
    save = json.loads(json.dumps(save))
    for thing in save["ObjectStates"]:
        for card in (thing, *thing.get("ContainedObjects", ())):
            if "CustomDeck" in card:
                card["Nickname"], card["CustomDeck"]["1"]["FaceURL"] = "", URL
    return save


def nameless_mod(name="퍼레이드 (한글)", game="parade"):
    return without_names(ready_table(GAMES[game], Path("art"))) | {"SaveName": name}


def its_map(game="parade"):
    return CardMap(format="tts-card-map", version=1, game=game, sheets={URL: sheets.faces(GAMES[game])})


def picture(colour="teal"):
    Image.new("RGB", (100, 98), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def cache(home, url=URL):
    """Put a picture into TTS's image cache."""
    path = home.tts.images / (re.sub(r"[^A-Za-z0-9]", "", url) + ".png")
    path.write_bytes(picture())
    return path


def upload(content, name="file"):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def deck_on(url, slots, key=7):
    """A deck of nameless cards as the oldest mods have them, with nothing but their ids."""
    sheet = {"FaceURL": url, "BackURL": url, "NumWidth": 10, "NumHeight": 7}
    at = {"posX": 2.0 * key, "posY": 1.0, "posZ": 12.0, "rotZ": 180.0}
    ids = [100 * key + slot for slot in slots]
    return {"Name": "DeckCustom", "Transform": at, "DeckIDs": ids, "CustomDeck": {str(key): sheet}}
