from pathlib import Path
from typing import Annotated

from typer import Argument

from engine.message import say
from tts_bridge.cli.options import Json
from tts_bridge.cli.output import print_json, tell

HELP = "object-inspect-help"


def inspect(
    save: Annotated[Path, Argument(metavar="SAVE", help="object-save")], as_json: Json = False
) -> None:
    from tts_bridge.library.files.errors import about
    from tts_bridge.library.files.reading import read_save
    from tts_bridge.text.escape import one_line
    from tts_bridge.tts.build.inventory import inventory

    parsed = read_save(save)
    with about(save):
        found = inventory(parsed)
    if as_json:
        print_json(found._asdict() | {"objects": [each._asdict() for each in found.objects]})
        return
    tell(one_line(found.name) or str(save), "bold")
    tell(say("object-inspect-cards", count=found.cards, nameless=found.nameless))
    for seat, count in found.hands.items():
        tell(say("object-inspect-hand", seat=one_line(seat), count=count))
    zones = tuple(map(one_line, found.zones))
    tell(say("object-inspect-zones", names=zones) if zones else say("object-inspect-no-zones"))
    for version, game, port, _ in found.objects:
        tell(say("object-inspect-object", version=version, game=game, port=str(port)))
    if not found.objects:
        tell(say("object-inspect-no-object"))
    if found.backlog:
        tell(say("object-inspect-backlog", count=found.backlog), "yellow")
