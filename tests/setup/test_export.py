"""`export`, and `score`, which reads such saves back."""

import json
from collections import Counter
from itertools import chain
from pathlib import Path

import pytest

from engine.cards import UNKNOWN, colour, kind, owner
from engine.games import GAMES
from engine.replay import steps
from engine.secrecy import log_for, may_see
from engine.state import Move
from tests import samples
from tests.games import random_log
from tests.setup.files import its_map, put, read, without_names
from tts_bridge.library.files.reading import UserFile, read_card_map
from tts_bridge.library.folder import log_text
from tts_bridge.library.judging import games_in, table_state
from tts_bridge.setup.export import position, position_save
from tts_bridge.tts.build.tables import position_table, ready_table
from tts_bridge.tts.saves import snapshot_of

SIZES = [(game.id, players) for game in GAMES.values() for players in game.players]
each_game = pytest.mark.parametrize("game", GAMES)


def read_back(save, game):
    return table_state(snapshot_of(save, game))[1]


def lying(state):
    """What one look tells of a position. It does not show which way a parade grows."""
    arranged = {"parade": lambda cards: min(cards, cards[::-1]), "row": tuple, "under": tuple}
    return {
        place: arranged.get(kind(place), sorted)(cards)
        for place, cards in state.places.items()
        if cards and kind(place) not in ("aside", "loose", "deck", "discard", "used")
    }


def all_cards(save, game):
    things = snapshot_of(save, game)["objects"]
    return Counter(card["name"].lower().replace(" ", "-") for thing in things for card in thing["cards"])


def stored(home, log):
    path = home.root / "게임 기록.json"
    path.write_text(log_text(log), encoding="utf-8")
    return path


@pytest.mark.parametrize(("game", "players"), SIZES)
def test_an_exported_position_reads_back_the_same(game, players):
    log = random_log(game, players, seed=players)
    last, _ = position(log, None)
    for turn in (0, 1, last // 3, last - players, last - 1, last, None):
        _, state = position(log, turn)
        found = read_back(save := position_table(GAMES[game], state, Path("art")), game)
        assert lying(found) == lying(state)
        assert found.after(state.seats[-1]) == state.seats
        assert all(found.teams[seat] == team for seat, team in state.teams.items())
        assert all_cards(save, game) == Counter(chain(*state.places.values()))


@each_game
def test_a_deck_keeps_its_order(game):
    _, state = position(random_log(game), 4)
    snapshot = snapshot_of(position_table(GAMES[game], state, Path("art")), game)
    stacks = [
        [card["name"].lower().replace(" ", "-") for card in thing["cards"]] for thing in snapshot["objects"]
    ]
    assert list(state.at(GAMES[game].deck("White"))) in stacks


@each_game
def test_export_writes_a_save_that_scores_as_its_log(cli, home, game):
    log = random_log(game, 2, GAMES[game].options, seed=5)
    assert cli("export", stored(home, log)).status == 0
    (save,) = (home.tts.saves / "tts-bridge").glob("*.json")
    result = json.loads(cli("score", save, "--json").out)
    assert (result["game"], result["scores"]) == (game, log.score.totals)
    assert sorted(result["winners"]) == sorted(log.score.winners)
    assert sum(line["points"] for line in result["lines"]) == sum(log.score.totals.values())


def test_the_save_says_whose_turn_it_is_and_keeps_names_as_text():
    log = random_log("parade")
    log = log.model_copy(update={"players": [p.model_copy(update={"name": "[b]x"}) for p in log.players]})
    note = position_save(log, *position(log, 1), Path("art"), 1)["Note"]
    assert "Next to play: Red" in note and "［b］x (White)" in note


def test_export_refuses_a_turn_beyond_the_game_and_an_existing_file(cli, home):
    log, output = stored(home, random_log("parade")), put(home.root / "mine.json", "mine")
    too_late, taken = cli("export", log, "--turn", 999), cli("export", log, "--output", output)
    assert (too_late.status, taken.status) == (2, 2)
    assert "no turn 999" in too_late.err and "mine.json" in taken.err
    assert read(output) == "mine" and not any(home.tts.saves.iterdir())


@each_game
def test_the_hidden_cards_of_a_running_game_are_dealt_anew(cli, home, game):
    log = random_log(game, 4, seed=2)
    _, real = position(log, 12)
    running = log_for(None, log).model_copy(
        update={"status": "running", "moves": log_for(None, log).moves[:12], "score": None}
    )
    result = cli("export", stored(home, running), "--output", home.root / "out.json")
    found = read_back(read(home.root / "out.json"), game)
    assert "dealt at random" in result.out
    assert all_cards(read(home.root / "out.json"), game) == Counter(chain(*real.places.values()))
    for place, cards in lying(real).items():
        assert (
            lying(found)[place] == cards
            if may_see(GAMES[game], None, place)
            else len(found.at(place)) == len(cards)
        )
        assert not real.teams.get(owner(place)) or {colour(card) for card in found.at(place)} == {
            real.teams[owner(place)]
        }
    assert UNKNOWN not in chain(*found.places.values())


def test_a_capture_gives_the_real_hands(cli, home):
    capture = samples.FOLDER / "pushman-tidy-000-tidy.jsonl.gz"
    result = cli("export", capture, "--turn", 9, "--output", home.root / "out.json")
    _, real = position(list(UserFile(capture).games())[-1], 9)
    assert "random" not in result.out
    assert lying(read_back(read(home.root / "out.json"), "pushman")) == lying(real)


def final_table(game, players=3, options=()):
    log = random_log(game, players, options, seed=3)
    return log, position_table(GAMES[game], position(log, None)[1], Path("art"))


@each_game
@pytest.mark.parametrize("zones", [True, False], ids=["zones", "hands alone"])
def test_score_reads_a_table_with_no_script(cli, home, game, zones):
    log, save = final_table(game)
    save["ObjectStates"] = [o for o in save["ObjectStates"] if zones or o["Name"] != "ScriptingTrigger"]
    result = cli("score", put(home.root / "save.json", save), "--json")
    assert json.loads(result.out or "{}").get("scores") == log.score.totals, result.err


@pytest.mark.parametrize("zones", [True, False], ids=["zones", "hands alone"])
def test_cards_turned_down_for_a_majority_count(cli, home, zones):
    log, save = final_table("parade")
    state = position(log, None)[1]
    won = {(line.seat, line.item) for line in log.score.lines if line.leads}
    turned = {card for seat, shade in won for card in state.at(f"area:{seat}") if colour(card) == shade}
    save["ObjectStates"] = [o for o in save["ObjectStates"] if zones or o["Name"] != "ScriptingTrigger"]
    for thing in save["ObjectStates"]:
        if thing.get("Nickname", "").lower().replace(" ", "-") in turned:
            thing["Transform"]["rotZ"] = 180
    result = cli("score", put(home.root / "save.json", save), "--json")
    assert turned and json.loads(result.out)["scores"] == log.score.totals


def test_a_spare_deck_does_not_make_the_table_another_games(cli, home):
    log, save = final_table("parade")
    cards = [{"Name": "Card", "Nickname": card, "CardID": 100} for card in GAMES["parade"].cards]
    aside = {"posX": 40, "posY": 1, "posZ": 30, "rotZ": 180}
    save["ObjectStates"].append(
        {"Name": "Deck", "GUID": "5pare0", "Transform": aside, "ContainedObjects": cards}
    )
    result = cli("score", put(home.root / "save.json", save), "--json")
    assert json.loads(result.out)["scores"] == log.score.totals


def test_a_parade_that_was_cleared_away_is_not_looked_for_among_the_collections(cli, home):
    log, save = final_table("parade")
    cards = [thing for thing in save["ObjectStates"] if thing["Name"] != "ScriptingTrigger"]
    for thing in cards:
        if thing["Transform"]["posZ"] == 0:
            thing["Transform"] |= {"posX": -26, "rotZ": 180}
    result = cli("score", put(home.root / "save.json", {"ObjectStates": cards}), "--json")
    assert json.loads(result.out)["scores"] == log.score.totals


@pytest.mark.parametrize("name", ["tidy-000-tidy", "bare-005-bare-messy", "workshop-000-workshop"])
def test_a_finished_parade_is_scored_as_players_left_it_with_no_zones(name):
    capture, maps = samples.FOLDER / f"parade-{name}.jsonl.gz", [read_card_map(samples.CARDS)]
    last = samples.snapshots(capture)[-1]
    last["zones"] = [zone for zone in last["zones"] if kind(zone["name"]) == "hand"]
    game, state, _ = table_state(last, maps)
    assert game.score(state).totals == list(UserFile(capture).games(maps))[-1].score.totals


def test_score_names_the_rule_and_the_option(cli, home):
    path = put(home.root / "save.json", final_table("parade", 2)[1])
    assert "two-player option" not in cli("score", path).out
    assert "two-player option" in cli("score", path, "--option", "two_player_margin").out
    assert 'no option "margin"' in cli("score", path, "--option", "margin").err


@each_game
def test_nameless_cards_are_scored_by_a_card_map(cli, home, game):
    log, save = final_table(game)
    path = put(home.root / "save.json", without_names(save))
    assert "no names" in cli("score", path).err
    card_map = put(home.root / "map.json", its_map(game).model_dump())
    assert json.loads(cli("score", path, "--cards", card_map, "--json").out)["scores"] == log.score.totals


@each_game
def test_a_table_with_nothing_to_score_is_refused(cli, home, game):
    for save in ({"ObjectStates": []}, ready_table(GAMES[game], Path("art"))):
        result = cli("score", put(home.root / "save.json", save))
        assert result.status == 2 and "save.json" in result.err


@pytest.mark.parametrize("capture", sorted(samples.FOLDER.glob("pushman-*")), ids=lambda path: path.name)
def test_unmarked_rows_are_found_as_players_laid_them(capture):
    game, snapshots = GAMES["pushman"], samples.snapshots(capture)
    for marked in (snapshots[len(snapshots) // 2], snapshots[-1]):
        bare = marked | {"zones": [zone for zone in marked["zones"] if kind(zone["name"]) != "row"]}
        assert game.score(table_state(bare)[1]).totals == game.score(table_state(marked)[1]).totals


def test_rows_that_cannot_be_told_apart_put_the_score_in_doubt(cli, home):
    _, save = final_table("pushman")
    save["ObjectStates"] = [thing for thing in save["ObjectStates"] if thing["Name"] != "ScriptingTrigger"]
    stray = next(
        thing
        for thing in save["ObjectStates"]
        if thing.get("Nickname", "")[-1:].isdigit() and thing["Transform"]["posY"] > 2
    )
    stray["Transform"] |= {"posX": 30, "posY": 1, "posZ": 18}
    assert "not clear which cards belong to which row" in cli("score", put(home.root / "save.json", save)).err


@each_game
@pytest.mark.parametrize("start", [0, 7])
def test_play_goes_on_from_an_exported_position(game, start):
    log = random_log(game, seed=4)
    rules, states = GAMES[game], [position(log, start)[1]]
    for step in list(steps(rules, log))[start:]:
        states += [rules.act(step.before, step.move.seat, Move.parse(step.move.move)), step.after]
    tables = [snapshot_of(position_table(GAMES[game], state, Path("art")), game) for state in states]
    (found,) = games_in(table | {"seq": seq, "time": 10 * seq} for seq, table in enumerate(tables, 1))
    assert (found.status, found.violations, found.score.totals) == ("finished", (), log.score.totals)


@each_game
def test_the_cards_of_a_seat_that_left_are_nobodys(game):
    state = GAMES[game].leave(position(random_log(game, 4), 9)[1], "Red")
    found = read_back(position_table(GAMES[game], state, Path("art")), game)
    assert lying(found) == {place: cards for place, cards in lying(state).items() if owner(place) != "Red"}


@pytest.mark.parametrize("value", [float("nan"), "Infinity", None, "left"])
@pytest.mark.parametrize(("kind", "words"), [("Card", "a card or deck"), ("HandTrigger", 'zone "hand:')])
def test_a_position_that_is_no_number_gives_no_score(cli, home, value, kind, words):
    log, save = final_table("parade")
    save["ObjectStates"].append({"Name": "Die_6", "Transform": {"posX": value}})
    assert (
        json.loads(cli("score", put(home.root / "a.json", save), "--json").out)["scores"] == log.score.totals
    )
    next(thing for thing in save["ObjectStates"] if thing["Name"] == kind)["Transform"]["posZ"] = value
    result = cli("score", put(home.root / "b.json", save))
    assert (result.status, result.out) == (2, "")
    assert "b.json" in result.err and words in result.err and "not a number" in result.err
