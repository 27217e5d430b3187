"""Our own tables as TTS saves: ready to deal, or holding a position."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from engine.cards import Card, kind, owner
from engine.game import Game
from engine.games import spec_of
from engine.layout import ASIDE, PANEL, Layout, Pile, Spot
from engine.state import State
from tts_bridge.text import tr
from tts_bridge.tts.build import sheets
from tts_bridge.tts.build.bridge_object import bridge_object
from tts_bridge.tts.objects import UPRIGHT, Data
from tts_bridge.tts.wire import PORT
from tts_bridge.tts.wire.snapshot import Zone

_LINE_COLOUR = {"r": 0.62, "g": 0.74, "b": 0.68}


def ready_table(game: Game, folder: Path) -> Data:
    """The table before any deal. Its pictures are expected in `folder`."""
    layout = spec_of(game.id).table()
    return _save(layout, layout.unopened(), sheets.pictures(game, folder))


def position_table(game: Game, state: State, folder: Path) -> Data:
    """The table with the cards as they lie in a state, which must know them all."""
    layout = spec_of(game.id).table(state.seats)
    return _save(layout, layout.piles(state), sheets.pictures(game, folder))


def with_object(
    save: Data, game: Game, port: int = PORT, options: Iterable[str] = (), deals: bool = True
) -> Data:
    """One of these tables with our object. Only a ready table has the seats that it `deals` to."""
    chosen, recipe = dict.fromkeys(sorted(options), True), deal_recipe(game) if deals else None
    ours = bridge_object(game.id, port=port, options=chosen, deal=recipe)
    ours["Transform"] |= {"posX": PANEL.x, "posZ": PANEL.z}
    return save | {"ObjectStates": [*save["ObjectStates"], ours]}


def deal_recipe(game: Game) -> Data | None:
    """What the object's deal button does on the ready table, as data for a script that knows no rules."""
    layout = spec_of(game.id).table()

    def spot(spot: Spot) -> Data:
        return spot._replace(angle=(spot.angle + UPRIGHT) % 360)._asdict()

    def names(cards: Iterable[Card]) -> list[str]:
        return [sheets.nickname(game, card) for card in dict.fromkeys(cards)]

    decks = []
    for pile in layout.unopened():
        deal = layout.dealing(pile.cards)
        if deal is None:
            return None
        out = [
            _known(name=sheets.nickname(game, spare.card), unless=spare.unless, players=spare.players)
            for spare in deal.spares
        ]
        decks.append(
            _known(
                seat=owner(pile.place) or None,
                at=spot(pile.spot),
                names=names(pile.cards),
                hand={str(players): deal.hand(players) for players in game.players},
                lay={str(players): deal.laid(players) for players in game.players},
                never_laid=names(deal.never_laid),
                out=out,
            )
        )
    spots = [spot(each) for each in layout.opening]
    least = game.players[0]
    return {"seats": list(layout.seats), "least": least, "spots": spots, "aside": spot(ASIDE), "decks": decks}


def _known(**fields: object) -> Data:
    return {name: value for name, value in fields.items() if value is not None}


def _save(layout: Layout, piles: list[Pile], art: sheets.Pictures) -> Data:
    game, guids = layout.game, (f"{number:06x}" for number in count(0xC00001))
    sheet = sheets.custom_deck(game, art)

    def tts_object(name: str, pile: Pile, **more: object) -> Data:
        placement = transform(pile.spot, UPRIGHT, 180 * pile.face_down)
        return {"GUID": next(guids), "Name": name, "Transform": placement, "CustomDeck": sheet, **more}

    def card(card: Card, pile: Pile) -> Data:
        number = sheets.card_id(game, card)
        own_sheet = {key: each for key, each in sheet.items() if int(key) == number // 100}
        identity = {"Nickname": sheets.nickname(game, card), "CardID": number, "CustomDeck": own_sheet}
        return tts_object("Card", pile, Hands=True, HideWhenFaceDown=True, **identity)

    def stack(pile: Pile) -> Data:
        """A deck lists first the card that shows its back."""
        cards = [card(each, pile) for each in (pile.cards if pile.face_down else pile.cards[::-1])]
        if len(cards) == 1:
            return cards[0]
        numbers = [each["CardID"] for each in cards]
        return tts_object(
            "Deck", pile, Hands=False, HideWhenFaceDown=True, DeckIDs=numbers, ContainedObjects=cards
        )

    name = f"{tr('word-game', game=game.id)} (tts-bridge)"
    return {
        "SaveName": name,
        "GameMode": name,
        "Table": "Table_Custom",
        "TableURL": sheets.address(art.felt),
        "Sky": "Sky_Museum",
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
        "SnapPoints": [_snap_point(spot) for spot in layout.snap_points()],
        "VectorLines": [_outline(zone) for zone in layout.places()],
        "ObjectStates": [*(trigger(zone, next(guids)) for zone in layout.zones()), *map(stack, piles)],
    }


def transform(spot: Spot, turn: float = 0, flip: float = 0, size: tuple[float, ...] = (1, 1, 1)) -> Data:
    values = (spot.x, spot.y, spot.z, 0, (spot.angle + turn) % 360, flip, *size)
    names = (part + axis for part in ("pos", "rot", "scale") for axis in "XYZ")
    return dict(zip(names, map(float, values), strict=True))


def trigger(zone: Zone, guid: str) -> Data:
    name = zone["name"]
    is_hand = kind(name) == "hand"
    height = 7 if is_hand else 4
    centre = Spot(zone["x"], zone["z"], zone["angle"], y=0.5 + height / 2)
    role = {"Name": "HandTrigger", "FogColor": owner(name)} if is_hand else {"Name": "ScriptingTrigger"}
    placement = transform(centre, size=(zone["width"], height, zone["depth"]))
    return {"GUID": guid, **role, "Nickname": "" if is_hand else name, "Transform": placement, "Locked": True}


def _point(spot: Spot) -> Data:
    return {"x": spot.x, "y": spot.y, "z": spot.z}


def _snap_point(spot: Spot) -> Data:
    return {"Position": _point(spot), "Rotation": {"x": 0, "y": (spot.angle + UPRIGHT) % 360, "z": 0}}


def _outline(zone: Zone) -> Data:
    """Zones are invisible in play, so each is drawn on the felt."""
    centre = Spot(zone["x"], zone["z"], zone["angle"], y=0.97)
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    corners = [centre.moved(right * zone["width"] / 2, ahead * zone["depth"] / 2) for right, ahead in signs]
    return {"points3": [_point(corner) for corner in corners], "color": _LINE_COLOUR, "thickness": 0.08}
