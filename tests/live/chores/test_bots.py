from itertools import islice
from random import Random
from threading import Event

import pytest

from engine.cards import colour
from engine.games import GAMES, spec_of
from engine.review import bots, search
from engine.review.arena import turns
from tts_bridge.live.chores.bots import LEVELS, BotThinker, bot_move

SEATS = ["Red", "Green", "Blue"]


def with_unseen_cards_swapped(game, state, seat, rng):
    """A team's cards stay with its seat."""
    hidden = [place for place in state.places if not spec_of(game.id).may_see(seat, place)]
    pool = [card for place in hidden for card in state.at(place)]
    rng.shuffle(pool)

    def other(card):
        return pool.pop(
            next(n for n, each in enumerate(pool) if not state.teams or colour(each) == colour(card))
        )

    return state.put({place: tuple(map(other, state.at(place))) for place in hidden})


@pytest.mark.parametrize("game", [GAMES["parade"], GAMES["pushman"]], ids=lambda game: game.id)
@pytest.mark.parametrize("level", LEVELS)
def test_swapping_the_cards_that_a_bot_cannot_see_never_changes_its_move(game, level, monkeypatch):
    monkeypatch.setattr("tts_bridge.live.chores.bots.PLAIN_PLAYOUTS", 2)
    rng = Random(1)
    played = turns(game, game.deal(SEATS, (), rng), dict.fromkeys(SEATS, "random"), 0, rng)
    for _, _, state in islice(played, 10, 35, 12):
        swapped = with_unseen_cards_swapped(game, state, state.due, rng)
        assert swapped != state
        assert len({bot_move(game, each, None, state.due, level, 7, False) for each in (state, swapped)}) == 1


def test_a_bot_moves_while_the_kernel_compiles_and_nobody_waits_for_its_thoughts(monkeypatch):
    game, compiled, may_answer, used = GAMES["parade"], Event(), Event(), []
    state = game.deal(SEATS, (), Random(1))

    def slow(game, view, seat, playouts, rng, compiled):
        used.append(compiled)
        assert may_answer.wait(10)
        return bots.random(game, view, seat, playouts, rng)

    monkeypatch.setitem(bots.BOTS, "search", slow)
    monkeypatch.setattr(search, "kernel_of", lambda game: compiled.wait(10) and None)
    thought = BotThinker().think(game, state, None, "Red", "hard")
    assert not thought.done()
    may_answer.set()
    assert thought.result(10) in game.legal_moves(state, "Red") and used == [False]
    compiled.set()
