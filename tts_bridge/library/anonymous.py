"""Copies that are fit to pass on: they tell the same games, and not who played."""

from collections.abc import Iterable, Iterator

from engine.log import GameLog
from tts_bridge.text import tr
from tts_bridge.tts.wire.snapshot import Seated, Sheet, Snapshot


def anonymous(log: GameLog) -> GameLog:
    players = tuple(
        player.model_copy(update={"name": tr("file-player", number=number), "id": None})
        for number, player in enumerate(log.players, 1)
    )
    return log.model_copy(update={"players": players})


def anonymous_capture(snapshots: Iterable[Snapshot]) -> Iterator[Snapshot]:
    """The path of a picture on the host's disk goes too, as it holds the name of their account."""
    people: dict[str, int] = {}
    pictures: dict[str, int] = {}

    def person(seated: Seated) -> Seated:
        number = people.setdefault(seated.get("id") or seated["name"], len(people) + 1)
        return Seated(seat=seated["seat"], name=tr("file-player", number=number))

    def picture(sheet: Sheet) -> Sheet:
        if sheet["url"].lower().startswith(("http://", "https://")):
            return sheet
        return sheet | {"url": f"file:///{pictures.setdefault(sheet['url'], len(pictures) + 1)}.png"}

    for snapshot in snapshots:
        copy = snapshot | {"players": [person(seated) for seated in snapshot["players"]]}
        if sheets := snapshot.get("sheets"):
            copy["sheets"] = {key: picture(sheet) for key, sheet in sheets.items()}
        yield copy
