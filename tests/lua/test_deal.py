"""The deal button of the ready tables."""

from collections import Counter

import pytest

from engine.cards import kind
from engine.games import GAMES, spec_of
from tests.sim.fake_tts.tables import card, ready_save, start


def dealt(game, count, *strangers, **options):
    seats = spec_of(game).table().usual_seats[-count:]
    save = ready_save(game, **options)
    save["ObjectStates"] += strangers
    tts, bridge = start(save=save, players={seat: seat for seat in seats})
    tts.player(seats[0]).click("deal")
    tts.wait(2)
    return tts, bridge, seats


def all_names(tts):
    return Counter(name for thing in tts.cards for name in thing.names)


@pytest.mark.parametrize(
    ("game", "count", "all_options"),
    [(game, count, on) for game in GAMES.values() for count in game.players for on in (False, True)],
    ids=lambda value: getattr(value, "id", value),
)
def test_it_deals_as_the_rules_do(game, count, all_options):
    options = game.options if all_options else ()
    tts, _, seats = dealt(game.id, count, **dict.fromkeys(options, True))
    state = game.deal(seats, set(options) - {"three_heroes"})
    sizes = {place: len(cards) for place, cards in state.places.items()}
    assert [len(tts.hand(seat)) for seat in seats] == [sizes[f"hand:{seat}"] for seat in seats]
    face_up = [thing for thing in tts.cards if not thing.face_down and not thing.hand]
    assert len(face_up) == sum(size for place, size in sizes.items() if kind(place) not in ("hand", "deck"))
    stacks = Counter(len(thing.cards) for thing in tts.cards if thing.face_down)
    assert Counter(size for place, size in sizes.items() if kind(place) == "deck") <= stacks
    assert all_names(tts).total() == len(game.cards)


def test_dealing_again_asks_first_gathers_every_card_and_leaves_strangers():
    tts, _, seats = dealt("parade", 2, card("Stranger", 30, 9))
    host, before = tts.player(seats[0]), all_names(tts)
    first_hand = [thing.names for thing in tts.hand(seats[0])]
    host.group([*tts.find("Stranger"), *tts.hand(seats[1])[:2]])
    host.click("deal")
    tts.wait(1)
    assert [thing.names for thing in tts.hand(seats[0])] == first_hand
    host.answer()
    tts.wait(3)
    assert all_names(tts) == before
    assert [thing.names for thing in tts.hand(seats[0])] != first_hand
    assert [len(tts.hand(seat)) for seat in seats] == [5, 5]
    assert [(thing.names, thing.x) for thing in tts.find("Stranger")] == [(["Stranger"], 30)]


def test_it_gathers_mixed_decks_and_locked_and_held_cards_without_respawning_any():
    tts, bridge, seats = dealt("pushman", 4)
    host, before, recorded = tts.player(seats[0]), all_names(tts), len(bridge.snapshots)
    host.shuffle(host.group([stack for stack in tts.cards if stack.type == "Deck"]))
    host.pick_up(tts.hand(seats[0])[0])
    tts.hand(seats[1])[0].locked = True
    tts.wait(1)
    destroyed_by_frame, destroy = Counter(), tts.destroy
    tts.destroy = lambda obj: (destroyed_by_frame.update([tts.clock.frame]), destroy(obj))
    for _ in range(2):
        host.click("deal")
        host.answer()
    tts.wait(8)
    assert all_names(tts) == before
    assert max(destroyed_by_frame.values()) <= 3  # Two cards become a deck, or a deck its last card.
    for seat in seats:
        assert [card.names[0].split()[0] for card in tts.hand(seat)] == [seat] * 3
    assert len(bridge.snapshots) == recorded + 2


def test_it_says_when_too_few_are_seated():
    tts, bridge, (seat,) = dealt("parade", 1)
    assert tts.chat == [(seat, "At least 2 players must be seated to deal.")]
    assert len(bridge.snapshots) == 1


def test_only_a_ready_table_has_the_button():
    assert "deal" not in start()[0].panel
