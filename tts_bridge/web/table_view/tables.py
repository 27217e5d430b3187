"""A game's table view, made from its capture on request. See `types.js`."""

from collections.abc import Callable, Sequence
from math import inf
from threading import Lock
from typing import Any

from engine.any_game.steps import steps_of
from engine.cards import Card
from engine.games import find_game
from engine.log import GameLog
from engine.secrecy import log_for
from engine.timeline import CardId, face
from tts_bridge.library.files.capture import Capture
from tts_bridge.library.folder import DataFolder
from tts_bridge.tts.card_naming import CardNamer
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import CardFace, Sheet, Snapshot
from tts_bridge.web.table_view.changes import ChangeReader, Drawn, TableChange
from tts_bridge.web.table_view.excerpt import AFTERMATH, excerpt
from tts_bridge.web.table_view.pictures import SheetSlot

PictureSource = Callable[[SheetSlot], str | None]
"""Gives the address of a card's picture, if there is one."""
_GAMES_IN_MEMORY = 3


def no_pictures(card: SheetSlot) -> None:
    return None


class _GameCapture:
    """The changes since a game began. Asked again, it reads only what the capture has gained."""

    def __init__(self, folder: DataFolder, log: GameLog, public: bool) -> None:
        self.reader = ChangeReader(public)
        self._capture = Capture(folder.capture_path(log.table), folder.scratch)
        self._started = log.started.timestamp()
        self._changes: list[TableChange] = []
        self._lines_read = 0

    def changes(self, until: float) -> list[TableChange]:
        previous: Snapshot | None = None
        for number, snapshot in enumerate(self._capture.read_lines(self._lines_read), self._lines_read + 1):
            if snapshot and (self._changes or 0 <= snapshot["time"] - self._started < 1):
                if snapshot["time"] > until:
                    break
                if previous and not self._changes and previous["run"] == snapshot["run"]:
                    self._changes.append(self.reader.read(previous))
                self._changes.append(self.reader.read(snapshot))
                self._lines_read = number
            previous = snapshot
        return self._changes


class TableViews:
    """Safe for threads."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder, self._lock = folder, Lock()
        self._games: dict[tuple[str, bool], _GameCapture] = {}

    def of(self, log: GameLog, pictures: PictureSource = no_pictures) -> dict[str, Any] | None:
        """None if the game's snapshots are not here. A log that lacks its hidden cards gets none back."""
        steps = [move.time for move in log.moves] if log.has_rules else [step.time for step in steps_of(log)]
        started, running = log.started.timestamp(), log.status == "running"
        with self._lock:
            game = self._game(log, public=running or log == log_for(None, log))
            changes = game.changes(inf if running else started + max(steps, default=0) + AFTERMATH)
            if not (chosen := excerpt(changes, started, steps, running)):
                return None
        numbering, faces = _Numbering(chosen.changes), game.reader.faces
        by_sheet = sorted(numbering.faces, key=lambda name: str(faces.sheets.get(name)))  # To open each once.
        maps = self._folder.card_maps()
        drawn = {name: _face(faces.faces[name], faces.sheets.get(name), pictures) for name in by_sheet}
        for name, each in drawn.items() if log.has_rules else ():
            each["card"] = _card_of_game(log, maps, faces.faces[name], faces.sheets.get(name))
        return {
            "snapshots": [numbering.snapshot(change, started) for change in chosen.changes],
            "shown": chosen.tidied if log.has_rules else chosen.exact,
            "cards": numbering.faces_by_card,
            "faces": [drawn[name] for name in numbering.faces],
            "backs": [pictures(SheetSlot(url)) for url in numbering.backs],
        }

    def _game(self, log: GameLog, public: bool) -> _GameCapture:
        key = (log.id, public)
        known = self._games.pop(key) if key in self._games else None
        self._games[key] = known or _GameCapture(self._folder, log, public)
        if len(self._games) > _GAMES_IN_MEMORY:
            del self._games[next(iter(self._games))]
        return self._games[key]


class _Numbering:
    """Numbers the cards that anybody saw in a game, and leaves out the others."""

    def __init__(self, changes: Sequence[TableChange]) -> None:
        self._cards = {card: number for number, card in enumerate(_seen_cards(changes))}
        self.faces = {name: number for number, name in enumerate(dict.fromkeys(map(face, self._cards)))}
        self.faces_by_card = [self.faces[face(card)] for card in self._cards]
        backs = (thing.get("back") for change in changes for thing in change.things.values() if thing)
        self.backs = {url: number for number, url in enumerate(dict.fromkeys(filter(None, backs)))}

    def snapshot(self, change: TableChange, started: float) -> dict[str, Any]:
        return {
            "time": max(0, round(change.time - started)),
            "things": {key: thing and self._thing(thing) for key, thing in sorted(change.things.items())},
            "places": {self._cards[card]: key for card, key in change.places.items() if card in self._cards},
        }

    def _thing(self, thing: Drawn) -> Drawn:
        numbers = (("top", self._cards), ("back", self.backs))
        return thing | {field: number[thing[field]] for field, number in numbers if field in thing}


def _face(card: CardFace, sheet: Sheet | None, pictures: PictureSource) -> dict[str, Any]:
    slot = (card.get("id") or 0) % 100
    return {
        "name": card.get("name") or "",
        "description": card.get("description", ""),
        "number": card.get("id"),
        "picture": sheet and pictures(SheetSlot(sheet["url"], sheet["columns"], sheet["rows"], slot)),
    }


def _card_of_game(log: GameLog, maps: Sequence[CardMap], card: CardFace, sheet: Sheet | None) -> Card | None:
    sheets = {str((card.get("id") or 0) // 100): sheet} if sheet else {}
    return CardNamer(find_game(log.game), maps, sheets).card(card)


def _seen_cards(changes: Sequence[TableChange]) -> dict[CardId, None]:
    """Those that were in a hand or face up on top, in the order in which they first were."""
    seen: dict[CardId, None] = {}
    for change in changes:
        seen.update((thing["top"], None) for thing in change.things.values() if thing and "top" in thing)
        seen.update((card, None) for card, key in change.places.items() if key and key.startswith("hand:"))
    return seen
