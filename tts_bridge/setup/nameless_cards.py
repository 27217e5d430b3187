"""Where nameless cards were seen: in a mod that got our object, or on a recorded table."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from engine.cards import Card
from engine.games import GAMES
from engine.message import Problem
from tts_bridge.library.files.capture import Capture
from tts_bridge.library.folder import DataFolder
from tts_bridge.setup.mods import Mod
from tts_bridge.tts.card_naming import card_named
from tts_bridge.tts.objects import Data, Face, cards_of, face_of
from tts_bridge.tts.saves import walk
from tts_bridge.tts.wire.cardmap import picture
from tts_bridge.tts.wire.snapshot import Snapshot

_MOST_SLOTS = 100
"""A card's id has two digits for its slot."""
_SAMPLES = 12
"""So many of a capture's snapshots are looked at. Reading all would take seconds for each evening."""


class SeenSheet(BaseModel):
    url: str
    columns: int
    rows: int
    used: set[int] = set()
    """The slots that some card shows. The others are blank."""
    nameless: set[int] = set()
    """Those of them whose card has no nickname that we can read."""


class Sighting(BaseModel):
    """The cards of one mod or one table, for one game."""

    format: Literal["tts-mod-cards"] = "tts-mod-cards"
    version: Literal[1] = 1
    game: str
    mod: str | None
    """The mod's name, or None for a table."""
    time: float
    named: set[Card] = set()
    """The cards that have their nicknames."""
    sheets: dict[str, SeenSheet] = {}
    """By picture, in the order of their cards' ids."""


def remember_mod(data: DataFolder, mod: Mod, save: Data, game: str) -> Sighting:
    """Keep what a mod's cards are like, so that they can be taught before any game, or with the mod gone."""
    faces = (face_of(card) for thing in walk(save) for card in cards_of(thing))
    sighting = _sighting(game, mod.name, time.time(), faces)
    name = sha256(f"{game} {mod.id}".encode(errors="replace")).hexdigest()[:12]
    data.write(data.root / "mods" / f"{name}.json", sighting.model_dump_json())
    return sighting


def all_sightings(data: DataFolder) -> list[Sighting]:
    """The latest first. A file that cannot be read is left out."""
    found: list[Sighting] = []
    for path in (data.root / "mods").glob("*.json"):
        with suppress(OSError, ValidationError):
            found.append(Sighting.model_validate_json(path.read_bytes()))
    for capture in data.all_captures():
        with suppress(Problem):
            found += _in_capture(capture.path, data.scratch, capture.size())
    return sorted((each for each in found if each.game in GAMES), key=lambda each: -each.time)


@lru_cache(maxsize=4096)
def _in_capture(path: Path, scratch: Path, size: int) -> list[Sighting]:
    """`size` keeps the cache fresh. A game that was chosen on the panel only for a while was a mistake."""
    samples, by_game = list(Capture(path, scratch).samples(_SAMPLES)), defaultdict(list)
    for snapshot in samples:
        by_game[snapshot["game"]].append(snapshot)
    return [
        _sighting(game, None, its[-1]["time"], (face for each in its for face in _faces(each)))
        for game, its in by_game.items()
        if 4 * len(its) >= len(samples) or its[-1] is samples[-1]
    ]


def _faces(snapshot: Snapshot) -> Iterator[Face]:
    sheets = snapshot.get("sheets") or {}
    for card in (card for thing in snapshot["objects"] for card in thing["cards"]):
        number = card.get("id")
        yield Face(number, card.get("name") or "", None if number is None else sheets.get(str(number // 100)))


def _sighting(game: str, mod: str | None, when: float, faces: Iterable[Face]) -> Sighting:
    sighting = Sighting(game=game, mod=mod, time=when)
    for number, name, sheet in sorted(faces, key=lambda face: face.id or 0):
        if card := card_named(name):
            sighting.named.add(card)
        if number is None or not sheet:
            continue
        if sheet["columns"] > 0 and number % 100 < sheet["columns"] * sheet["rows"] <= _MOST_SLOTS:
            if (key := picture(sheet["url"])) not in sighting.sheets:
                sighting.sheets[key] = SeenSheet.model_validate(sheet)
            sighting.sheets[key].used.add(number % 100)
            if not card:
                sighting.sheets[key].nameless.add(number % 100)
    return sighting
