"""The table view's data, from captures that the bridge has stored."""

import copy
import io
import json
import random
from base64 import b64decode

import pytest
from PIL import Image

from engine.games import GAMES
from engine.replay import steps
from engine.secrecy import log_for
from tests import samples
from tests.simulated.evening import play_evening
from tests.simulated.snapshots import capture_of
from tests.web.table_view.samples import cache_sheets, colour_of_slot, small_game
from tts_bridge.library.files.reading import UserFile
from tts_bridge.tts.folders import Folders
from tts_bridge.web.table_view.changes import ChangeReader, TableChange
from tts_bridge.web.table_view.excerpt import excerpt
from tts_bridge.web.table_view.pictures import SHARED_HEIGHT, CardPictures, SheetSlot
from tts_bridge.web.table_view.tables import TableViews, no_pictures


def layouts(table):
    """At each snapshot, the things by their key and the cards of each, put together as the page does."""
    things, places = {}, {}
    for change in table["snapshots"]:
        things = {key: thing for key, thing in (things | change["things"]).items() if thing}
        places = {card: key for card, key in (places | change["places"]).items() if key}
        yield things, places


def cards_in(table, layout, key):
    return sorted(
        table["faces"][table["cards"][card]]["card"] for card, place in layout[1].items() if place == key
    )


def view_of(bridge, log, pictures=no_pictures):
    return TableViews(bridge.folder).of(log, pictures)


def test_each_move_goes_with_a_snapshot_that_shows_its_outcome(bridge):
    bridge.post(samples.snapshots(samples.TIDY))
    [log] = bridge.logs()
    table = view_of(bridge, log)
    every = list(layouts(table))
    deal, *after = (every[index] for index in table["shown"])
    assert [cards_in(table, deal, f"hand:{seat}") for seat in log.seats] == [
        sorted(log.deal[f"hand:{seat}"]) for seat in log.seats
    ]
    for layout, step in zip(after, steps(GAMES["parade"], log), strict=True):
        hand = f"hand:{step.move.seat}"
        assert not step.move.turn or cards_in(table, layout, hand) == sorted(step.after.at(hand))


def is_hidden(thing):
    return thing["face_down"] or any(thing.get(why) for why in ("hand", "hidden", "held_by", "moving"))


def with_hidden_cards_swapped(snapshot, rng):
    """The same table to a spectator, with other cards in every hidden spot, other guids and another order."""
    objects = copy.deepcopy(snapshot["objects"])
    spots = [
        (thing["cards"], level)
        for thing in objects
        for level in range(0 if is_hidden(thing) else 1, len(thing["cards"]))
    ]
    faces = rng.sample([cards[level] for cards, level in spots], len(spots))
    for (cards, level), face in zip(spots, faces, strict=True):
        cards[level] = face
    for thing in objects:
        thing["guid"] = f"{rng.getrandbits(24):06x}"
    return snapshot | {"objects": rng.sample(objects, len(objects))}


@pytest.mark.parametrize("game", ["parade", "pushman"])
def test_what_is_public_is_the_same_whichever_card_is_hidden_where(game):
    capture = capture_of(play_evening(game, 1, ("face-down-play", "in-flight", "hover"), []))[:80]
    rng = random.Random(1)
    swapped = [with_hidden_cards_swapped(snapshot, rng) for snapshot in capture]

    def told(snapshots, public):
        reader = ChangeReader(public)
        return json.dumps([[reader.read(snapshot) for snapshot in snapshots], reader.faces.faces])

    assert told(capture, public=True) == told(swapped, public=True)
    assert told(capture, public=False) != told(swapped, public=False)


def test_a_hidden_zone_shows_nothing_in_public():
    snapshot = samples.snapshots(samples.TIDY)[5]
    hidden = snapshot | {"objects": [thing | {"hidden": True} for thing in snapshot["objects"]]}
    change = ChangeReader(public=True).read(hidden)
    assert not change.places and not any(thing.get("count") for thing in change.things.values())


@pytest.mark.parametrize("status", ["running", "void"])
def test_a_game_whose_log_has_no_hands_gets_none_from_its_capture(status, bridge):
    snapshots = samples.snapshots(samples.TIDY)[:40]
    bridge.post(snapshots)
    table = view_of(bridge, bridge.logs()[0].model_copy(update={"status": status}))
    face_up = {
        thing["cards"][0]["id"] for each in snapshots for thing in each["objects"] if not is_hidden(thing)
    }
    assert table["faces"] and {face["number"] for face in table["faces"]} <= face_up
    assert not any(key.startswith("hand") for _, places in layouts(table) for key in places.values())


def test_without_rules_hands_piles_bags_and_pieces_keep_their_secrets(bridge):
    snapshots = small_game()
    bridge.post(small_game(end=False)[:3])
    running = json.dumps(view_of(bridge, bridge.logs()[0]))
    bridge.post(snapshots[3:])
    finished = json.dumps(view_of(bridge, bridge.logs()[0]))
    words = ("Spy", "Skip a turn", "Box", "King", "Guard", "Traitor", "Bribe", "Buried", "Bagged")
    assert [word for word in words if word in running] == ["Spy", "Skip a turn", "Box"]
    assert [word for word in words if word not in finished] == ["Buried", "Bagged"]


def test_a_deal_that_takes_several_snapshots_starts_with_empty_hands(bridge):
    start, dealt, *rest = small_game()
    [deck, *others] = dealt["objects"]
    king = next(thing for thing in others if thing.get("hand") == "Green")
    half = [
        deck | {"cards": [*king["cards"], *deck["cards"]]},
        *(each for each in others if each is not king),
    ]
    snapshots = [start, dealt | {"time": dealt["time"] - 1, "objects": half}, dealt, *rest]
    bridge.post([each | {"seq": seq} for seq, each in enumerate(snapshots, 1)])
    assert view_of(bridge, bridge.logs()[0])["shown"] == [0, 2, 3, 4, 5]


def test_a_running_game_is_read_on_from_where_it_was(bridge):
    snapshots, views = samples.snapshots(samples.TIDY), TableViews(bridge.folder)
    for some in (snapshots[:20], snapshots[20:45]):
        bridge.post(some)
        assert views.of(bridge.logs()[0]) == view_of(bridge, bridge.logs()[0])
    assert len(views.of(bridge.logs()[0])["snapshots"]) == 45


def test_a_finished_game_shows_nothing_of_the_next_deal(bridge):
    first = samples.snapshots(samples.TIDY)
    bridge.post(first)
    [log] = bridge.logs()
    last = log.started.timestamp() + log.moves[-1].time + 1
    first = [each for each in first if each["time"] <= last]
    second = [
        each | {"table": "again", "seq": first[-1]["seq"] + number, "time": last + number}
        for number, each in enumerate(first[:9], 1)
    ]
    bridge.post([each | {"table": "again"} for each in first] + second)
    table = view_of(bridge, log.model_copy(update={"table": "again"}))
    assert len(table["snapshots"]) == len(first)


def test_what_a_rewind_undid_is_cut_out(bridge):
    capture = capture_of(play_evening("parade", 1, ("rewind",), []))
    bridge.post(capture)
    [log] = bridge.logs()
    table = view_of(bridge, log)
    assert len({each["run"] for each in capture}) > 1
    decks = [max(thing.get("count", 0) for thing in things.values()) for things, _ in layouts(table)]
    decks = [count for count in decks if count > 12]
    assert decks == sorted(decks, reverse=True) and decks[0] > decks[-1]


def test_a_log_without_its_capture_has_no_table(bridge):
    bridge.post(samples.snapshots(samples.TIDY))
    [log] = bridge.logs()
    assert view_of(bridge, log.model_copy(update={"table": "elsewhere"})) is None
    assert view_of(bridge, log.model_copy(update={"started": log.started.replace(year=2001)})) is None


def test_snapshots_that_may_be_another_tables_are_not_shown():
    def changes(runs, every=2):
        return [TableChange(100 + every * index, run, {}, {}, True) for index, run in enumerate(runs)]

    assert excerpt(changes("aaaabb"), 100, [2, 4, 8], running=False).exact == [0, 1, 2, 3]
    assert excerpt(changes("aababb"), 100, [2, 4, 8], running=False) is None
    assert excerpt(changes("aaaaaa", every=1.7), 100, [2, 4, 8], running=False) is None


def test_a_file_holds_small_pictures_of_just_the_faces_that_it_shows(bridge, tmp_path):
    snapshots = samples.snapshots(samples.NAMELESS)
    bridge.recorder.take(UserFile(samples.CARDS))
    bridge.post(snapshots)
    [log] = bridge.logs()
    folders = Folders(tmp_path, tmp_path)
    cache_sheets(folders, snapshots[0]["sheets"].values(), height=400)
    whole, public = (
        view_of(bridge, each, CardPictures(bridge.folder, folders).embedded)
        for each in (log, log_for(None, log))
    )
    assert 0 < len(public["faces"]) < len(whole["faces"])
    for face in whole["faces"]:
        picture = Image.open(io.BytesIO(b64decode(face["picture"].partition(",")[2])))
        assert picture.height == SHARED_HEIGHT
        assert picture.getpixel((20, 20)) == pytest.approx(colour_of_slot(face["number"] % 100), abs=6)


@pytest.mark.parametrize("card", [(2, 2, 4), (0, 2, 0), (2, 2, -1), (10**6, 1, 0)])
def test_a_slot_that_is_not_on_its_sheet_has_no_picture(card, bridge, tmp_path):
    folders, url = Folders(tmp_path, tmp_path), "https://example.com/a.png"
    [path] = cache_sheets(folders, [{"url": url, "columns": 2, "rows": 2}])
    pictures = CardPictures(bridge.folder, folders)
    assert pictures.embedded(SheetSlot(url, 2, 2, 3)) and not pictures.embedded(SheetSlot(url, *card))
    path.write_bytes(b"no picture")
    assert not pictures.embedded(SheetSlot(url, 2, 1, 0))
