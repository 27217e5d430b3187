"""Players who know a game only from its rules and its layout."""

import pytest

from engine.games import GAMES, spec_of
from engine.message import Problem
from tts_bridge.sim.players.behaviour import HABITS
from tts_bridge.sim.simulation import simulate
from tts_bridge.sim.snapshots import SnapshotTaker


@pytest.mark.parametrize("name", GAMES)
def test_the_cards_end_where_the_layout_has_them_whatever_the_habits(name):
    simulation = simulate(spec_of(name), 1, HABITS, players=GAMES[name].players[0])
    *_, last = SnapshotTaker(simulation)
    lying = {(each["x"], each["z"], face["id"]) for each in last["objects"] for face in each["cards"]}
    piles = spec_of(name).table().piles(simulation.games[0][-1].after)
    wanted = {
        (round(pile.spot.x, 2), round(pile.spot.z, 2), simulation.faces[card]["id"])
        for pile in piles
        if not pile.place.startswith("hand")
        for card in pile.cards
    }
    assert wanted and wanted <= lying


@pytest.mark.parametrize("name", GAMES)
def test_too_many_players_are_refused(name):
    with pytest.raises(Problem, match="rules-players"):
        simulate(spec_of(name), 0, players=GAMES[name].players[-1] + 1)
