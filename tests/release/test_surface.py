"""What programs may rely on. `surface.json` may grow with a release, and never loses an entry."""

import doctest
import inspect
import json
import re
from operator import attrgetter
from pathlib import Path
from random import Random

import pytest

import engine
import tts_bridge
from tts_bridge.cli.commands import COMMANDS
from tts_bridge.cli.parser import parser_for
from tts_bridge.web.app import create_app

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
METHODS = ("deal", "legal_moves", "play", "score")


def parameters(function):
    spelt = {inspect.Parameter.KEYWORD_ONLY: "{}="}
    return [
        spelt.get(each.kind, "{}").format(each.name)
        for each in inspect.signature(function).parameters.values()
    ]


def commands():
    return {name: [each.opts[0] for each in parser_for(name).params] for name in COMMANDS}


def surface(recorder):
    exported = {f"{p.__name__}.{name}": getattr(p, name) for p in (tts_bridge, engine) for name in p.__all__}
    exported |= {f"engine.Game.{name}": getattr(engine.Game, name) for name in METHODS}
    routes = {f"{m} {route.path}" for route in create_app(recorder).routes for m in route.methods - {"HEAD"}}
    return {
        "commands": commands(),
        "routes": sorted(routes),
        "names": {name: parameters(it) if inspect.isfunction(it) else None for name, it in exported.items()},
    }


def test_the_commands_flags_routes_and_names_are_as_released(bridge):
    assert surface(bridge.recorder) == json.loads(Path(__file__).with_name("surface.json").read_bytes())


def test_the_examples_of_the_api_page_hold(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = ROOT / "docs" / "api.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 20) == (0, True)
    assert [
        name for name in (*tts_bridge.__all__, *engine.__all__) if f"`{name}" not in page.read_text("utf-8")
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual_names_only_commands_flags_and_pages_that_exist(page):
    text, known = page.read_text("utf-8"), commands()
    for name, rest in re.findall(
        r"(?:^|`)tts-bridge ([a-z]+)([^`\n]*)(?:`|$)",
        "".join(re.findall(r"```.*?```|`[^`]+`", text, re.S)),
        re.M,
    ):
        assert set(re.findall(r"--[a-z-]+", rest)) <= {*known[name], "--help", "--lang"}, name
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (page.parent / target).exists(), target


def test_the_documented_attributes_of_a_state_a_move_and_a_score():
    rules = engine.find_game("parade")
    assert (rules.id, rules.players, rules.options) == ("parade", range(2, 7), ("two_player_margin",))
    state = rules.deal(["White", "Red"], rng=Random(1))
    assert (state.seats, state.due, state.over) == (("White", "Red"), None, False)
    assert (len(state.hand("Red")), len(state.at("parade")), state.at("area:Red")) == (5, 6, ())
    with pytest.raises(AttributeError):
        state.due = "Red"

    move = engine.Move.parse("play 2 red-3 red-4")
    assert (move.verb, move.numbers, move.cards) == ("play", (2,), ("red-3", "red-4"))
    assert str(move) == "play 2 red-3 red-4"

    while not state.over:
        seat = next(seat for seat in state.seats if rules.legal_moves(state, seat))
        state = rules.play(state, seat, rules.legal_moves(state, seat)[0])
    score = rules.score(state)
    assert score.totals == {
        seat: sum(line.points for line in score.lines if line.seat == seat) for seat in state.seats
    }
    assert score.winners == (min(score.totals, key=score.totals.get),)
    assert {line.item for line in score.lines} <= {"yellow", "purple", "black", "blue", "red", "green"}
    assert all(isinstance(each.why, engine.Message) for each in (score, *score.lines))


FOR_AUTHORS = {
    "Game.shuffle": "self seats options rng",
    "Game.choices": "self state seat",
    "Game.act": "self state seat move",
    "Game.end_turn": "self state seat",
    "Game.score_lines": "self state",
    "Game.why_illegal": "self state seat move",
    "Game.resume": "self state",
    "Game.may_move": "self state seat",
    "Game.is_play": "self state seat move",
    "Game.winners": "self state totals",
    "State.transfer": "self cards source target on_top=",
    "State.next_seat": "self seat steps",
    "State.after": "self seat",
    "State.turn_to": "self seat",
    "State.ended": "self",
    "State.with_extra": "self extra",
    "GameSpec": "rules places cards messages",
    "PlaceSpec": "kind shape per_seat visible_to count",
    "CardDesign": "suits ranks",
    "Suit": "fill symbol spellings",
    "Rank": "mark",
    "ScoreLine": "seat item points why",
    "Move": "verb numbers cards",
    "Message": "key values",
}


@pytest.mark.parametrize("name", FOR_AUTHORS)
def test_what_the_author_of_a_game_calls_or_overrides_keeps_its_first_parameters(name):
    pinned = FOR_AUTHORS[name].split()
    assert parameters(attrgetter(name)(engine))[: len(pinned)] == pinned


def test_the_author_of_a_game_has_to_write_no_further_method():
    assert engine.Game.__abstractmethods__ == {"shuffle", "choices", "act", "end_turn", "score_lines"}
    assert (engine.Game.options, engine.Game.lowest_wins, engine.Game.hand_size) == ((), False, None)
