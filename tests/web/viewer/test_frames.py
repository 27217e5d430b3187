import json
import re

import pytest

from engine.games import GAMES
from engine.log import LoggedMove, Violation
from engine.message import say
from engine.replay import opening, steps
from engine.secrecy import log_for, may_see
from tests.games import random_log
from tests.web.viewer.samples import HOSTILE, cut, made_up_review, missed_card, renamed, with_move
from tts_bridge.web.viewer.frames import replay_of
from tts_bridge.web.viewer.replay import replay_page

each_game = pytest.mark.parametrize("name", GAMES)


def tables(replay):
    """Each frame's pieces by place, put together as the page does."""
    places = {}
    for frame in replay["frames"]:
        places = places | {place: lying["pieces"] for place, lying in frame["places"].items()}
        yield {place: pieces for place, pieces in places.items() if pieces}


@each_game
@pytest.mark.parametrize("hands", [True, False])
def test_frames_hold_the_engines_positions_and_each_card_keeps_its_id(name, hands):
    game, log = GAMES[name], random_log(name, 4, GAMES[name].options)
    log = log if hands else log_for(None, log)
    states = [opening(game, log), *(step.after for step in steps(game, log))]
    replay, names = replay_of(log), {}
    for state, frame, table in zip(states, replay["frames"], tables(replay), strict=True):
        cards = {place: tuple(card for _, card in pieces) for place, pieces in table.items()}
        assert cards == {place: cards for place, cards in state.places.items() if cards}
        assert frame["totals"] == game.score(state).totals
        pieces = [piece for pieces in table.values() for piece in pieces]
        assert sorted(id for id, _ in pieces) == list(range(len(pieces)))
        assert all(names.setdefault(id, card) == card for id, card in pieces if card != "?")


@each_game
def test_a_hidden_card_is_played_from_the_hand_and_not_from_the_deck(name):
    log = log_for(None, random_log(name))
    replay = replay_of(log)
    before, after, *_ = tables(replay)
    played = set(replay["frames"][1]["played"])
    assert played and played <= {id for id, _ in before[f"hand:{log.moves[0].seat}"]}
    assert played <= {id for place in after if may_see(GAMES[name], None, place) for id, _ in after[place]}


@each_game
def test_a_running_game_gives_no_hidden_card_even_from_a_whole_log(name):
    whole = random_log(name)
    replay = replay_of(cut(whole, 9, "running"), made_up_review(whole))
    assert not replay["hasHands"] and not replay["review"]
    assert not any(frame.get("decision") for frame in replay["frames"])
    for table in tables(replay):
        assert {
            card for place in table if not may_see(GAMES[name], None, place) for _, card in table[place]
        } == {"?"}


def test_keeps_have_links_of_their_own():
    log = random_log("parade", 2)
    turns = len(log.moves) - 2
    anchors = [frame["anchor"] for frame in replay_of(log)["frames"]]
    assert anchors == [*map(str, range(turns + 1)), f"{turns}.1", f"{turns}.2"]


def test_a_violation_sets_the_table_beside_the_rules():
    log, left = missed_card()
    (violation,) = replay_of(log)["frames"][-1]["violations"]
    parade = next(place for place in violation["places"] if place["name"]["en"] == "the parade")
    assert parade["happened"] == (left, *parade["asked"])
    assert violation["asks"]["en"].startswith("Of the cards that are not safe")


def test_a_missed_draw_shows_the_size_of_the_hand():
    log = with_move(random_log("parade"), 0, drew=())
    violation = Violation(seat=log.moves[0].seat, rule="missed-draw", turn=1, message=say("any"))
    ((hand,),) = (
        each["places"] for each in replay_of(cut(log, 1, violations=(violation,)))["frames"][1]["violations"]
    )
    assert (len(hand["happened"]), len(hand["asked"])) == (4, 5)


def test_an_illegal_move_comes_with_the_legal_ones():
    log = random_log("pushman")
    seat, game = log.moves[0].seat, GAMES["pushman"]
    discard = LoggedMove(seat=seat, move=f"discard {log.deal[f'hand:{seat}'][0]}", turn=1)
    violation = Violation(seat=seat, rule="must-play", turn=1, message=say("any"))
    log = cut(log, 0, moves=(discard,), violations=(violation,))
    (shown,), (public,) = (replay_of(each)["frames"][1]["violations"] for each in (log, log_for(None, log)))
    assert len(shown["instead"]) == len(game.legal_moves(opening(game, log), seat)) > 0
    assert not public["instead"]


def test_a_wrong_keep_is_shown_at_that_keep():
    log = random_log("parade", 3)
    keep, turns = log.moves[-2], len(log.moves) - 3
    violation = Violation(seat=keep.seat, rule="wrong-keep", turn=turns, message=say("any"))
    log = cut(with_move(log, -2, move=keep.move.rpartition(" ")[0]), None, violations=(violation,))
    assert [frame["anchor"] for frame in replay_of(log)["frames"] if frame["violations"]] == [f"{turns}.2"]


@each_game
@pytest.mark.parametrize("move", ["play orange-77", "", "dance"])
def test_a_damaged_log_stops_at_its_last_good_move(name, move):
    replay = replay_of(with_move(random_log(name), 6, move=move))
    assert len(replay["frames"]) == 7 and not replay["result"]
    assert replay["damage"]["en"].startswith("Move 7")


@each_game
def test_the_largest_game_with_its_review_is_one_small_file(name):
    log = renamed(random_log(name, GAMES[name].players[-1], GAMES[name].options), HOSTILE)
    page = replay_page(log, made_up_review(log))
    assert len(page.encode()) < 400_000
    assert "<img" not in page
    assert set(re.findall(r"https?://([\w.]+)", page)) == {"www.w3.org", "app.bgstatsapp.com"}
    setup = json.loads(re.search(r'id="setup">(.*?)</script>', page)[1])
    assert setup["data"]["replay"]["players"][0]["name"] == HOSTILE
