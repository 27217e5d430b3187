"""Copies that are fit to pass on: they tell the same games, and not who played."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from engine.log import GameLog, Player
from tts_bridge.text import LANGUAGES, tr
from tts_bridge.tts.wire.snapshot import Seated, Sheet, Snapshot


def is_placeholder(name: str, person: str | None) -> bool:
    """Such as "Player 1". With an id it is a real name, as TTS gives it to hotseat players."""
    return not person and name[-1:].isdigit() and re.sub(r"\d+", "1", name) in _first_placeholders()


def has_real_name(player: Player) -> bool:
    return bool(player.name) and not is_placeholder(player.name, player.id)


def is_anonymous(snapshot: Snapshot) -> bool:
    players = snapshot["players"]
    return bool(players) and all(is_placeholder(seated["name"], seated.get("id")) for seated in players)


@cache
def _first_placeholders() -> set[str]:
    return {tr("file-player", lang, number=1) for lang in LANGUAGES}


def anonymous(log: GameLog) -> GameLog:
    players = tuple(
        player.model_copy(update={"name": tr("file-player", number=number), "id": None})
        for number, player in enumerate(log.players, 1)
    )
    corrections = tuple(each for each in log.corrections if each.type != "player")
    return log.model_copy(update={"players": players, "corrections": corrections})


def anonymous_capture(snapshots: Iterable[Snapshot]) -> Iterator[Snapshot]:
    """The path of a picture on the host's disk goes too, as it holds the name of their account."""
    people: dict[str, int] = {}
    pictures: dict[str, int] = {}

    def person(seated: Seated) -> Seated:
        number = people.setdefault(seated.get("id") or seated["name"], len(people) + 1)
        copy = Seated(seat=seated["seat"], name=tr("file-player", number=number))
        return copy | {"bot": seated["bot"]} if "bot" in seated else copy

    def address(url: str) -> str:
        is_public = url.lower().startswith(("http://", "https://"))
        return url if is_public else f"file:///{pictures.setdefault(url, len(pictures) + 1)}.png"

    def picture(sheet: Sheet) -> Sheet:
        copy = sheet | {"url": address(sheet["url"])}
        return copy | {"back": address(sheet["back"])} if "back" in sheet else copy

    for snapshot in snapshots:
        copy = snapshot | {"players": [person(seated) for seated in snapshot["players"]]}
        if sheets := snapshot.get("sheets"):
            copy["sheets"] = {key: picture(sheet) for key, sheet in sheets.items()}
        yield copy
