from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageChops, ImageColor

from engine.cards import colour
from engine.games import GAMES, spec_of
from engine.layout import FELT_DEPTH, FELT_WIDTH
from tts_bridge.tts.build import drawing, sheets
from tts_bridge.tts.build.tables import ready_table
from tts_bridge.tts.card_naming import card_named
from tts_bridge.tts.objects import Placement, cards_of, face_of
from tts_bridge.tts.saves import hand_zones, on_table

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
def test_a_ready_table_has_the_whole_box_named_as_its_pictures_show(game):
    save = ready_table(game, Path("art"))
    faces = [face_of(card) for thing in on_table(save) for card in cards_of(thing)]
    assert Counter(card_named(face.name) for face in faces) == Counter(game.cards)
    assert all(sheets.faces(game)[face.id % 100] == card_named(face.name) for face in faces)
    assert len({thing["GUID"] for thing in on_table(save)}) == len(on_table(save))
    assert len(hand_zones(save)) == game.players[-1]


@each_game
def test_each_snap_point_is_on_the_felt_and_in_one_zone(game):
    save = ready_table(game, Path("art"))
    zones = [Placement.of(thing) for thing in on_table(save) if thing["Name"] == "ScriptingTrigger"]
    for point in (snap["Position"] for snap in save["SnapPoints"]):
        assert abs(point["x"]) < FELT_WIDTH / 2 - 1 and abs(point["z"]) < FELT_DEPTH / 2 - 1
        assert sum(zone.covers(point["x"], point["z"]) for zone in zones) == 1


@each_game
def test_every_deal_has_a_spot_for_each_card_that_it_lays(game):
    layout = spec_of(game.id).table()
    decks = [layout.dealing(pile.cards) for pile in layout.unopened()]
    for players in game.players:
        assert sum(deck.laid(players) for deck in decks[:players]) <= len(layout.opening)


@each_game
def test_the_sheet_has_each_card_in_its_slot_and_is_within_what_tts_takes(game):
    image, (width, height) = drawing.sheet(game, sheets.faces(game)), drawing.CARD
    assert max(image.size) <= 4096 and sheets.sheet_rows(sheets.faces(game)) <= 7
    strips = set()
    for slot, card in enumerate(sheets.faces(game)):
        left, top = slot % sheets.COLUMNS * width, slot // sheets.COLUMNS * height
        assert image.getpixel((left + 20, top + height // 2)) == ImageColor.getrgb(
            spec_of(game.id).cards.suits[colour(card)].fill
        )
        strips.add(image.crop((left, top, left + width, top + height // 4)).tobytes())
    assert len(strips) == len(sheets.faces(game)), "a card that is mostly covered can still be told"


@each_game
def test_a_back_does_not_tell_which_way_up_its_card_is(game):
    back = drawing.back(game).convert("L")
    changed = sum(ImageChops.difference(back, back.rotate(180)).histogram()[32:])
    assert changed < back.width * back.height / 100


@each_game
def test_no_two_colours_share_a_symbol(game):
    assert all(a.symbol != b.symbol for a, b in combinations(spec_of(game.id).cards.suits.values(), 2))
