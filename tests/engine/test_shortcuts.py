"""A game's shortcut may decline a move, but never differs from the long way."""

from contextlib import suppress
from random import Random

import pytest

from engine.games import GAMES
from engine.message import IllegalMove
from engine.replay import advance, require_legal, steps
from engine.secrecy import state_for
from engine.state import Move
from tests.games import SETUPS, random_log


def variations(step, others, rng):
    """The real turn, and the same with one thing wrong: the move, the draw, the hand, or what is known."""
    state, logged = step.before, step.move
    hand = f"hand:{logged.seat}"
    text = rng.choice(
        [rng.choice(others).move, f"{logged.move} {rng.choice(state.at(hand))}", f"{logged.move} 1"]
    )
    yield state, logged
    yield state, logged.model_copy(update={"move": text})
    yield (
        state,
        logged.model_copy(update={"drew": rng.choice([(), rng.choice(others).drew, logged.drew * 2])}),
    )
    yield state.put({hand: rng.choice([state.at(hand)[1:], state.at(hand) + logged.drew])}), logged
    yield state_for(None, state), logged


@pytest.mark.parametrize(("name", "players", "options"), SETUPS)
def test_a_shortcut_takes_only_legal_turns_and_gives_the_same_state(name, players, options):
    game, log, rng, taken = GAMES[name], random_log(name, players, options), Random(0), 0
    for step in steps(game, log):
        for state, logged in variations(step, log.moves, rng) if step.before.due else ():
            after = None
            with suppress(IllegalMove):
                after = game.shortcut(state, logged.seat, Move.parse(logged.move), logged.drew)
            if after:
                require_legal(game, state, logged, fresh=False)
                assert after == advance(game, state, logged).after
                taken += 1
    assert taken > len(log.moves) / 2 or "three_heroes" in options
