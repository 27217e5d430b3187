from random import Random

import pytest

from engine.games import GAMES
from engine.message import Problem
from engine.review import bots
from engine.review.arena import arena
from engine.review.search import known_to
from engine.secrecy import may_see

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
def test_search_beats_greedy_and_greedy_beats_random(game):
    for pair in (("search", "greedy"), ("greedy", "random")):
        result = arena(game, pair, games=20, playouts=30)
        assert result.wins[0] > 0.6 and sum(result.wins) == pytest.approx(1)
        assert (result.scores[0] < result.scores[1]) == game.lowest_wins


def test_the_result_does_not_depend_on_the_cores():
    one, three = (
        arena(GAMES["parade"], ["search", "random"], 4, 5, seed=3, workers=count) for count in (1, 3)
    )
    assert one == three != arena(GAMES["parade"], ["search", "random"], 4, 5, seed=4)


def test_the_interval_is_wilsons():
    result = arena(GAMES["pushman"], ["search", "random"], games=5, playouts=10)
    assert result.wins == [1, 0]
    assert result.intervals == [pytest.approx((0.5655, 1), abs=1e-4), pytest.approx((0, 0.4345), abs=1e-4)]


@each_game
def test_a_bot_sees_no_hidden_card_and_the_start_rotates(game, monkeypatch):
    starters = {}

    def spy(game, view, seat, playouts, rng):
        secret = [
            cards
            for place, cards in view.places.items()
            if place != "discard" and not may_see(game, seat, place)
        ]
        assert secret and set(sum(secret, ())) <= {"?"}
        starters.setdefault(rng, seat)  # Each game has a generator of its own.
        return bots.random(game, view, seat, playouts, rng)

    monkeypatch.setitem(bots.BOTS, "spy", spy)
    arena(game, ["spy"] * 3, games=4, playouts=1, workers=1)
    assert list(starters.values()) == ["0", "1", "2", "0"]


def test_greedy_takes_the_least_and_breaks_ties_at_random():
    game = GAMES["parade"]
    hand = ("red-0", "blue-1", "black-8", "black-9", "green-0")
    places = {
        "parade": ("red-7", "blue-5", "green-2"),
        "hand:a": hand,
        "hand:b": ("?",) * 5,
        "deck": ("?",) * 9,
    }
    view = known_to(game, "a", game.start("ab", (), places, {}), ())
    chosen = {str(bots.greedy(game, view, "a", 0, Random(seed))) for seed in range(20)}
    assert chosen == {"play black-8", "play black-9"}


@pytest.mark.parametrize(
    ("names", "options", "key"),
    [
        (["greedy", "genius"], (), "arena-no-such-bot"),
        (["greedy"], (), "rules-players"),
        (["greedy", "greedy"], ["jokers"], "rules-no-such-option"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(names, options, key):
    with pytest.raises(Problem, match=key):
        arena(GAMES["parade"], names, 3, 1, options=options)
