"""A small game with no rules, and made-up card pictures."""

import colorsys
import re

from PIL import Image, ImageDraw

SHEET = {"url": "https://example.com/cards.png", "columns": 5, "rows": 2}
SPY, KING, GUARD, NAMELESS, BURIED, BAGGED = (
    {"id": 100, "name": "Spy"},
    {"id": 101, "name": "King"},
    {"id": 102, "name": "Guard"},
    {"id": 207, "name": "", "description": "Skip a turn"},
    {"id": 104, "name": "Buried"},
    {"id": 105, "name": "Bagged"},
)


def small_game(end=True):
    """Ann gets the Spy and the Guard, and Ben the King. She plays the Spy, he takes it and plays the King."""

    def lying(x, z, *cards, **more):
        return {
            "guid": str(cards[0]["id"]),
            "x": x,
            "y": 1,
            "z": z,
            "face_down": False,
            "cards": cards,
            **more,
        }

    def deck(*cards):
        return lying(-6, 0, *cards, BURIED, face_down=True)

    def held(seat, *cards):
        return [
            lying(3 * at, {"White": -15, "Green": 15}[seat], card, hand=seat) for at, card in enumerate(cards)
        ]

    always = [lying(12, 0, NAMELESS), lying(-14, 0, BAGGED, bag=True, hidden=True, name="Box")]
    tables = [
        [deck(SPY, GUARD, KING)],
        [deck(), *held("White", SPY, GUARD), *held("Green", KING)],
        [deck(), lying(0, 0, SPY), *held("White", GUARD), *held("Green", KING)],
        [deck(), *held("White", GUARD), *held("Green", KING, SPY)],
        [deck(), lying(4, 4, KING), *held("White", GUARD), *held("Green", SPY)],
    ]
    markers = [
        {"guid": "die", "kind": "die", "x": 8, "z": -6, "value": "4"},
        {"guid": "role", "kind": "token", "x": 10, "z": 6, "name": "Traitor", "face_down": True},
        {"guid": "coin", "kind": "chip", "x": 5, "z": 15, "name": "Bribe", "hand": "Green"},
    ]
    return [
        {
            **{"format": "tts-snapshot", "version": 1, "table": "small", "run": "a", "seq": seq},
            **{
                "time": 1_780_000_000.4 + 10 * seq,
                "game": "any",
                "title": "Court <b>",
                "sheets": {"1": SHEET},
            },
            "players": [{"seat": "White", "name": "Ann"}, {"seat": "Green", "name": "Ben"}],
            "zones": [
                {"name": "hand:White", "x": 0, "z": -15, "width": 12, "depth": 4, "angle": 0},
                {"name": "hand:Green", "x": 0, "z": 15, "width": 12, "depth": 4, "angle": 180},
            ],
            "objects": [*objects, *always],
            "markers": markers,
            "events": [{"type": "end"}] if end and seq == len(tables) else [],
        }
        for seq, objects in enumerate(tables, 1)
    ]


def colour_of_slot(slot):
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(slot * 0.137 % 1, 0.55, 0.9))


def cache_sheets(folders, sheets, height=70):
    """Puts a picture of each sheet into TTS's image cache: a colour and a number for each card."""
    folders.images.mkdir(parents=True, exist_ok=True)
    width, paths = height * 5 // 7, []
    for sheet in sheets:
        image = Image.new("RGB", (sheet["columns"] * width, sheet["rows"] * height))
        pen = ImageDraw.Draw(image)
        for slot in range(sheet["columns"] * sheet["rows"]):
            x, y = slot % sheet["columns"] * width, slot // sheet["columns"] * height
            pen.rectangle((x, y, x + width, y + height), colour_of_slot(slot))
            pen.text((x + width / 2, y + height / 2), str(slot), "black", anchor="mm", font_size=height // 3)
        paths.append(folders.images / f"{re.sub('[^A-Za-z0-9]', '', sheet['url'])[-200:]}.jpg")
        image.save(paths[-1], quality=90)
    return paths
