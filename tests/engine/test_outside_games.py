"""What a game gets from its rules and places alone."""

from collections import Counter
from itertools import chain, combinations
from pathlib import Path
from random import Random

import pytest

from engine import CardDesign, GameSpec, PlaceSpec, Problem, Suit, find_game, positions, review_game
from engine.cards import without
from engine.layout import FELT_DEPTH, FELT_WIDTH
from engine.review.bots import BOTS
from engine.review.plain_playouts import deal_unseen
from engine.review.search import MOST_CANDIDATES
from engine.secrecy import log_for, state_for
from tests import shedding
from tests.games import random_log
from tests.plugins import HEARTS, registered
from tts_bridge.text import render, tr
from tts_bridge.tts.build.tables import deal_recipe, ready_table
from tts_bridge.tts.card_naming import card_named
from tts_bridge.tts.objects import cards_of, face_of


class Crowded(shedding.Shedding):
    id = "crowded"
    players = range(2, 9)
    cards = tuple(f"suns-{number}" for number in range(104))


CROWDED = GameSpec(
    Crowded(),
    places=(
        *shedding.GAME.places,
        PlaceSpec("row", "line", visible_to="all", count=5),
        *(PlaceSpec(kind, "pile", per_seat=True) for kind in ("stock", "bank")),
        PlaceSpec("meld", "set", per_seat=True, visible_to="all"),
    ),
    cards=CardDesign({"suns": Suit("#f2b92b", "star")}),
    messages={},
)


@pytest.fixture(params=[HEARTS, shedding.GAME, CROWDED], ids=lambda spec: spec.id)
def spec(request):
    with registered(request.param):
        yield request.param


def test_the_zones_lie_on_the_felt_and_apart(spec):
    zones = spec.table().places()
    assert {zone["name"] for zone in zones} == {
        name for place in spec.places for name in place.names(list(spec.table().seats))
    }
    for zone in zones:
        assert abs(zone["x"]) + zone["width"] / 2 < FELT_WIDTH / 2
        assert abs(zone["z"]) + zone["depth"] / 2 < FELT_DEPTH / 2
    for a, b in combinations(spec.table().zones(), 2):
        is_beside = abs(a["x"] - b["x"]) >= (a["width"] + b["width"]) / 2
        assert is_beside or abs(a["z"] - b["z"]) >= (a["depth"] + b["depth"]) / 2, (a, b)


def test_the_ready_table_has_every_card_under_a_name_that_is_read_back(spec):
    save = ready_table(spec.rules, Path("art"))
    faces = [face_of(card) for each in save["ObjectStates"] for card in cards_of(each)]
    assert Counter(card_named(face.name, spec.rules) for face in faces) == Counter(spec.rules.cards)
    assert all(face.id % 100 < face.sheet["columns"] * face.sheet["rows"] <= 70 for face in faces)


def test_the_deal_button_deals_what_the_rules_deal():
    with registered(shedding.GAME) as rules:
        (deck,) = deal_recipe(rules)["decks"]
    assert (deck["hand"], deck["lay"]) == ({"2": 5, "3": 4, "4": 4}, {"2": 1, "3": 1, "4": 1})


@pytest.mark.parametrize("seed", range(4))
def test_each_reader_can_replay_their_log_and_finds_no_card_that_they_never_saw(spec, seed):
    log = random_log(spec.id, 4, seed=seed)
    states = list(positions(log))
    for viewer in (None, "Red"):
        seen = set()
        for real, told in zip(states, positions(log_for(viewer, log)), strict=True):
            seen.update(*state_for(spec.rules, viewer, real).places.values())
            assert state_for(spec.rules, None, told).places == state_for(spec.rules, None, real).places
            assert set(chain(*told.places.values())) <= {*seen, "?"}


def test_a_search_deals_the_unseen_cards_anew_and_keeps_the_seen(spec):
    state = spec.rules.deal("abcd", rng=Random(1))
    view = state_for(spec.rules, "a", state)
    first, second = (deal_unseen(spec.rules, view, Random(seed)) for seed in (1, 2))
    assert first.hand("a") == state.hand("a") and first.hand("b") != second.hand("b")
    assert Counter(chain(*first.places.values())) == Counter(spec.rules.cards)


def test_a_review_grades_every_real_choice_without_a_kernel():
    with registered(HEARTS):
        review = review_game(random_log("hearts", 4, ["no_pass"]), playouts=1)
    assert {each.ungraded for each in review.moves} == {None, "forced"}
    assert all(sum(chances.values()) == pytest.approx(1, abs=0.01) for chances in review.chances)


def test_of_hundreds_of_moves_a_review_weighs_the_most_promising_and_the_one_that_was_made():
    with registered(HEARTS):
        log = random_log("hearts", 4)
        log = log.model_copy(update={"status": "unfinished", "moves": log.moves[:1], "score": None})
        (first_pass,) = review_game(log, playouts=1).moves
    assert first_pass.move in [each.move for each in first_pass.candidates]
    assert len(first_pass.candidates) <= MOST_CANDIDATES + 1


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_without_a_kernel_lets_the_queen_go_by(bot):
    hands = {"a": ("clubs-3",), "b": ("clubs-4",), "c": ("clubs-5",), "d": ("spades-14", "spades-2")}
    places = {f"hand:{seat}": cards for seat, cards in hands.items()}
    places["trick"] = ("spades-5", "spades-12", "spades-6")
    places["taken:c"] = without(HEARTS.rules.cards, chain(*places.values()))
    with registered(HEARTS) as rules:
        view = state_for(rules, "d", rules.start("abcd", [], places, {}).turn_to("d"))
        view = view.put({"taken:c": view.at("taken:c")[:20], "taken:a": view.at("taken:c")[20:]})
        assert str(BOTS[bot](rules, view, "d", 5, Random(0))) == "play spades-2"


@pytest.mark.parametrize("name", ["parade", "pushman"])
def test_a_game_with_a_kernel_can_be_searched_without_it(name):
    game = find_game(name)
    view = state_for(game, "Red", game.deal(["Red", "Blue"], rng=Random(0)))
    assert BOTS["search"](game, view, "Red", 2, Random(0), compiled=False) in game.legal_moves(view, "Red")


def test_rules_that_fail_are_named_in_a_problem(monkeypatch):
    with registered(HEARTS):
        log = random_log("hearts", 4)
        monkeypatch.setattr(HEARTS.rules, "end_turn", lambda state, seat: {}["oops"])
        with pytest.raises(Problem) as problem:
            list(positions(log))
        assert "rules of Hearts could not work with this position (KeyError" in render(problem.value.message)


def test_what_a_game_has_not_worded_is_said_in_english_or_by_its_id():
    with registered(shedding.GAME):
        said = [
            tr("word-place", "ko", place="pile"),
            tr("word-move", "ko", move="play suns-3"),
            tr("word-move", "en", move="swap 2 suns-3", game="shedding"),
            tr("word-move", "en", move="draw"),
        ]
    assert said == ["the pile", "suns 3 내기", "swap 2 suns 3", "draw"]
