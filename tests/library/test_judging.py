"""Whole captures, and tables that cannot be read."""

import pytest

from engine.games import GAMES
from engine.replay import final_state
from tests.manual_table import ManualTable
from tests.samples import CARDS, EXPECTED, FOLDER, NAMELESS, snapshots
from tts_bridge.library.files.reading import read_card_map
from tts_bridge.library.judging import TableFollower, games_in
from tts_bridge.text import render
from tts_bridge.tts.card_naming import card_named

TIDY = [name for name in EXPECTED if "tidy" in name]


def plays(moves):
    return sorted((seat, sorted(move.split())) for seat, move in moves)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_simulated_capture_gives_its_known_answer(name):
    logs = games_in(snapshots(FOLDER / name), [read_card_map(CARDS)])
    for log, known in zip(logs, EXPECTED[name]["games"], strict=True):
        assert plays((m.seat, m.move) for m in log.moves) == plays(
            (m["seat"], m["move"]) for m in known["moves"]
        )
        assert [(v.seat, v.rule, v.turn) for v in log.violations] == [
            (v["seat"], v["rule"], v["turn"]) for v in known["violations"]
        ]
        assert GAMES[log.game].score(final_state(GAMES[log.game], log)).totals == known["scores"]


@pytest.mark.parametrize("third", [0, 1])
@pytest.mark.parametrize("name", TIDY)
def test_without_a_third_of_it_there_is_no_violation_and_the_same_score(name, third):
    capture = snapshots(FOLDER / name)
    del capture[third * len(capture) // 3 : (third + 1) * len(capture) // 3]
    (log,) = games_in(capture)
    assert (log.violations, log.score.totals) == ((), EXPECTED[name]["games"][0]["scores"])


def test_tables_are_kept_apart():
    first, second = (snapshots(FOLDER / name, table=name) for name in TIDY)
    mixed = sorted(first + second, key=lambda snapshot: snapshot["seq"])
    assert {log.id for log in games_in(mixed)} == {log.id for log in (*games_in(first), *games_in(second))}


def test_a_card_map_applies_whatever_the_image_host():
    capture = snapshots(NAMELESS)
    for snapshot in capture[len(capture) // 2 :]:
        for sheet in snapshot["sheets"].values():
            sheet["url"] = "https://another.invalid" + sheet["url"][sheet["url"].index("/ugc/") :]
    maps = [read_card_map(CARDS)]
    assert list(games_in(capture, maps)) == list(games_in(snapshots(NAMELESS), maps)) != []


def test_nameless_cards_are_pointed_out():
    follower, first = TableFollower(), snapshots(NAMELESS)[0]
    follower.see(first)
    assert set(follower.table_status().nameless[0].items()) in [
        set(s.items()) for s in first["sheets"].values()
    ]


def without_zones(kind):
    return lambda snapshot: snapshot.update(zones=[z for z in snapshot["zones"] if kind not in z["name"]])


def fifth_player(snapshot):
    snapshot["zones"].append({"name": "hand:White", "x": 40, "z": 0, "width": 9, "depth": 4, "angle": 270})
    next(thing for thing in snapshot["objects"] if thing["hand"])["hand"] = "White"


@pytest.mark.parametrize(
    ("name", "edit", "words"),
    [
        ("parade", lambda snapshot: snapshot.update(objects=[]), "Only 0 cards of Parade"),
        ("parade", lambda snapshot: snapshot.update(game="pushman"), "several teams"),
        ("parade", without_zones("hand"), "no hand zones"),
        ("pushman", lambda snapshot: snapshot.update(game="parade"), "than Parade has"),
        ("pushman", fifth_player, "2 to 4 players, not 5"),
    ],
)
def test_a_table_that_cannot_be_read_is_told_what_it_lacks(name, edit, words):
    table, follower = ManualTable(name, players=4), TableFollower()
    table.play(0 if edit is fifth_player else 6)
    for snapshot in table.snapshots:
        edit(snapshot)
        follower.see(snapshot)
    assert words in render(follower.table_status().problem)
    assert follower.log() is None


@pytest.mark.parametrize("name", GAMES)
def test_choosing_another_game_by_mistake_loses_nothing(name):
    table = ManualTable(name)
    table.play(4)
    for other in GAMES.keys() - {name}:
        table.show(edit=lambda snapshot, other=other: snapshot.update(game=other))
    table.play()
    assert (table.displaced, table.violations, table.log.status) == ([], [], "finished")


def test_another_games_deck_with_the_same_names_is_ignored():
    def add_deck(snapshot):
        cards = [{"name": name} for name in ("Red 5", "Red Skip", "Blue 1")]
        snapshot["objects"].append({"guid": "", "x": 30, "y": 1, "z": 9, "face_down": True, "cards": cards})

    table, capture = ManualTable("parade"), []
    table.play()
    for snapshot in table.snapshots:
        add_deck(snapshot)
        capture.append(snapshot)
    assert list(games_in(capture)) == [table.log]


def test_a_parade_that_is_moved_as_a_whole_is_found_again():
    table = ManualTable("parade")
    table.play()
    for number, snapshot in enumerate(table.snapshots):
        without_zones("parade")(snapshot)
        for thing in snapshot["objects"]:
            thing["z"] += 3 * (number > 20 and thing["z"] == 0 and not thing["face_down"])
    (log,) = games_in(table.snapshots)
    assert log == table.log


def test_the_places_of_a_bare_table_are_shown_and_only_open_cards_light_up():
    table, follower = ManualTable("parade"), TableFollower()
    table.snapshots[0]["zones"] = [zone for zone in table.snapshots[0]["zones"] if "hand" in zone["name"]]
    follower.see(table.snapshots[0])
    assert {zone["name"]: round(zone["x"]) for zone in follower.places()} == {"deck": -26, "parade": -10}
    assert len(follower.guids(table.game.cards)) == len(table.state.at("parade"))


@pytest.mark.parametrize(
    ("card", "nicknames"),
    [
        ("red-5", ["Red 5", "5 red", "RED_5", "red5", "빨강 5", "빨간색 5", "Ｒｅｄ ５"]),
        ("black-10", ["10 Black", "검정 10", "검은색 10"]),
        ("blue-push", ["Push Blue", "파랑 푸시", "파란색 푸시 카드"]),
        ("green-super", ["Green Super Push", "green-super", "초록색 슈퍼 푸시", "Super Push Green"]),
        (None, ["Red Team", "빨강 참조", "5 of Hearts", "", "Red", "Red Blue 5", "Bored 5", "Red 5 of Cups"]),
    ],
)
def test_nicknames(card, nicknames):
    assert [card_named(nickname) for nickname in nicknames] == [card] * len(nicknames)
