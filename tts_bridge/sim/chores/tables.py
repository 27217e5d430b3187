"""The tables for such a game, and how the host begins it."""

from collections.abc import Mapping
from pathlib import Path

from engine.cards import Seat
from engine.game import Game
from engine.layout import Spot
from tts_bridge.sim.fake_tts import FakeTTS
from tts_bridge.tts.build.bridge_object import bridge_object
from tts_bridge.tts.build.tables import deal_recipe, ready_table, trigger
from tts_bridge.tts.objects import SEATS, Data

RECTANGLE = {
    "White": Spot(23.7, -34.3),
    "Red": Spot(-23.7, -34.4),
    "Orange": Spot(-51.7, -11.7, 90),
    "Yellow": Spot(-51.7, 11.7, 90),
    "Green": Spot(-23.7, 34.4, 180),
    "Blue": Spot(23.7, 34.5, 180),
    "Purple": Spot(51.6, 11.7, 270),
    "Pink": Spot(51.6, -11.7, 270),
}
"""The hand zones of TTS's Custom Rectangle table, clockwise."""
_HAND_SIZE = 11.7, 4


def chores_table(
    game: Game, folder: Path, port: int, hands: Mapping[Seat, Spot] | None, options: list[str], deals: bool
) -> Data:
    """The ready table, or with `hands` a mod that has the cards, these hand zones and nothing else.

    Unless the object `deals` by itself, as on a ready table, the bridge does.
    """
    save = ready_table(game, folder)
    recipe = deal_recipe(game) if deals else None
    ours = bridge_object(
        game.id, port=port, options=dict.fromkeys(options, True), deal=recipe, simulated=True
    )
    if not hands:
        return save | {"ObjectStates": [*save["ObjectStates"], ours]}
    zones = [
        trigger(spot.zone(f"hand:{seat}", *_HAND_SIZE), f"f{n:05}")
        for n, (seat, spot) in enumerate(hands.items())
    ]
    decks = [each for each in save["ObjectStates"] if "DeckIDs" in each]
    for number, deck in enumerate(decks):
        deck["Transform"] |= {"posX": 4.0 * number - 6, "posZ": 3.0}
    return {"SaveName": "A mod", "Hands": {"DisableUnused": True}, "ObjectStates": [*zones, *decks, ours]}


def seat_bots(tts: FakeTTS, host: Seat, levels: Mapping[Seat, int]) -> None:
    """Switch the chores on, and add bots as a host does. A level is its place in the panel's list."""
    player = tts.player(host)
    if "done" not in tts.panel:
        player.click("chores")
    empty = [seat for seat in SEATS if seat in dict(tts.hand_zones) and seat not in tts.people]
    for seat, level in levels.items():
        player.click("bots")
        for choice in (empty.index(seat), level):
            player.answer(tts.dialogs[host].choices[choice])
    tts.wait(1)
