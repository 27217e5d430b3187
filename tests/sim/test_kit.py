"""The test kit passes sound games, and tells the author of a faulty one what to fix."""

import random
from dataclasses import replace

import pytest

from engine import Message, Move, PlaceSpec
from engine.games import GAMES, spec_of, specs
from tests.shedding import GAME, Shedding
from tts_bridge import check_game


@pytest.mark.parametrize("name", GAMES)
def test_a_built_in_game_passes(name):
    check_game(spec_of(name), games=1)


def changed(**methods):
    return replace(GAME, rules=type("Faulty", (Shedding,), methods)())


def after_act(function):
    return changed(act=lambda self, state, seat, move: function(Shedding.act(self, state, seat, move)))


def act_in_place(self, state, seat, move):
    state.places.update(Shedding.act(self, state, seat, move).places)
    return state


def peeking(self, state, seat):
    is_low = state.at("deck")[0] > "p"
    return Shedding.choices(self, state, seat) + [Move("draw")] * is_low


def with_knocking(self, state, seat):
    return [*Shedding.choices(self, state, seat), Move("knock")]


def knock_or_act(self, state, seat, move):
    return state if move.verb == "knock" else Shedding.act(self, state, seat, move)


def tell_tale(self, state, seat, move):
    return Message("rules-not-in-hand", {"seat": seat, "card": state.hand(state.next_seat(seat))[-1]})


FAULTY = {
    "What the referee can see": changed(choices=with_knocking, act=knock_or_act),
    "`why_illegal` tells .* of the hidden": changed(why_illegal=tell_tale),
    "lack 'shedding-no-match'": changed(why_illegal=lambda *_: Message("shedding-no-match")),
    "The game does not end": changed(
        act=lambda self, state, seat, move: state,
    ),
    "vanished": after_act(lambda state: state.put({"pile": state.at("pile")[:1]})),
    "appeared from nowhere": after_act(lambda state: state.put({"pile": state.at("pile") * 2})),
    "needs a PlaceSpec": replace(GAME, places=(PlaceSpec("deck", "pile"),)),
    "`state.extra` is public": after_act(lambda state: state.with_extra(state.at("deck"))),
    "depend on cards that": changed(choices=peeking),
    "`choices` is empty": changed(choices=lambda self, state, seat: []),
    "changed the state": changed(act=act_in_place),
    "The same seed gave two deals": changed(
        shuffle=lambda self, seats, options, rng: Shedding.shuffle(self, seats, options, random.Random())
    ),
    "failed on .* legal move .* ZeroDivisionError": changed(end_turn=lambda self, state, seat: 1 / 0),
    "cannot be logged": changed(choices=lambda self, state, seat: [Move("draw two")]),
    "lack 'shedding-score'": replace(GAME, messages={"en": "shedding-name = Shedding"}),
    "KeyError: .deck.": changed(shuffle=lambda self, seats, options, rng: {}["deck"]),
    "Pass the game's GameSpec": GAME.rules,
}


@pytest.mark.parametrize("advice", FAULTY)
def test_a_faulty_game_is_told_what_to_fix_and_stays_uninstalled(advice):
    with pytest.raises(AssertionError, match=advice):
        check_game(FAULTY[advice], games=1)
    assert GAME.id not in specs()
