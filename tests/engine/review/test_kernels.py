"""Each kernel is held to the plain rules, move by move."""

from collections import Counter
from random import Random

import pytest

from engine.cards import UNKNOWN, value
from engine.games import GAMES
from engine.games.parade.rules import taken_by
from engine.review.search import kernel_of, known_to, try_moves
from tests.games import SEATS, SETUPS


def plain_gain(game, state, seat, move):
    """The greedy bot's measure, from the rules alone."""
    if game.id == "pushman":
        totals = game.score(game.act(state, seat, move)).totals
        return totals.pop(seat) - max(totals.values(), default=0)
    if move.verb == "play":
        return -sum(map(value, taken_by(move.cards[0], state.at("parade"))))
    shown = state.put({f"area:{seat}": state.at(f"area:{seat}") + move.cards})
    return game.score(state).totals[seat] - game.score(shown).totals[seat]


def follow(game, state, rng):
    """Play a random game on a kernel's table and by the rules, comparing all that the search reads."""
    kernel, code = kernel_of(game).functions, kernel_of(game).code
    table = kernel_of(game).pack(state, state.due)[0]
    kernel.sample(table)
    while not state.over:
        seat = state.seats[table["due"]]
        assert not table["over"] and seat == (state.due or seat)
        moves = game.legal_moves(state, seat)
        assert sorted(table["moves"][: kernel.list_moves(table)]) == sorted(code(state, m) for m in moves)
        move = rng.choice(moves)
        assert kernel.gain(table, code(state, move)) == plain_gain(game, state, seat, move)
        kernel.play(table, code(state, move))
        state = game.play(state, seat, move)
    kernel.score(table)
    score, ranks = game.score(state), dict(zip(state.seats, table["ranks"], strict=False))
    assert table["over"]
    assert dict(zip(state.seats, table["points"], strict=False)) == score.totals
    assert tuple(seat for seat in ranks if ranks[seat] == max(ranks.values())) == score.winners


def midgame(game, players, options, rng, plays):
    state = game.deal(SEATS[:players], options, rng)._replace(due=rng.choice(SEATS[:players]))
    for _ in range(plays):
        after = game.play(state, state.due, rng.choice(game.legal_moves(state, state.due)))
        if not after.due:
            break
        state = after
    return state


@pytest.mark.parametrize(("name", "players", "options"), SETUPS)
def test_a_kernel_plays_by_the_rules_from_any_position(name, players, options):
    game, rng = GAMES[name], Random(f"{name}{players}{options}")
    for plays in (0, 0, 12, 99):
        follow(game, midgame(game, players, options, rng, plays), rng)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_kernel_plays_on_without_a_seat_that_left(game):
    for seed in range(6):
        rng = Random(seed)
        state = midgame(game, 3, game.options, rng, 8)
        follow(game, game.leave(state, rng.choice(state.seats)), rng)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("extra", [-1, 1])
def test_a_kernel_plays_on_with_a_hand_of_the_wrong_size(game, extra):
    for seed in range(4):
        rng = Random(seed)
        state = midgame(game, 3, (), rng, 5)
        hand, deck = f"hand:{state.due}", game.deck(state.due)
        cards, size = state.at(hand) + state.at(deck), len(state.at(hand)) + extra
        follow(game, state.put({hand: cards[:size], deck: cards[size:]}), rng)


@pytest.mark.parametrize(("name", "players", "options"), SETUPS)
def test_a_sample_deals_exactly_the_unseen_cards(name, players, options):
    game = GAMES[name]
    state = midgame(game, players, options, Random(1), 6)
    view = known_to(game, state.due, state, state.at("discard"))
    real, sampled = (kernel_of(game).pack(each, state.due)[0] for each in (state, view))
    kernel_of(game).functions.sample(sampled)

    def cards(table):
        return Counter(table["hands"].tobytes() + table["deck" if name == "parade" else "decks"].tobytes())

    assert cards(sampled) == cards(real)
    assert (sampled["hands"] != real["hands"]).any()
    assert (sampled["hands"][sampled["due"]] == real["hands"][real["due"]]).all()


def test_every_unseen_card_is_as_likely_to_be_drawn_next():
    game = GAMES["parade"]
    view = known_to(game, "White", game.deal(SEATS[:2], rng=Random(0)), ())
    tables = kernel_of(game).pack(view, "White").repeat(5500)
    tables["dice"] = range(len(tables))
    for table in tables:
        kernel_of(game).functions.sample(table)
    counts = Counter(table["deck"][table["left"] - 1] for table in tables)
    assert len(counts) == 55 and min(counts.values()) > 60 and max(counts.values()) < 140


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(
    "changed",
    [{"hand:Red": ()}, {"hand:Red": (UNKNOWN,) * 13}, dict.fromkeys(("deck", "deck:Red"), (UNKNOWN,) * 99)],
)
def test_a_table_that_does_not_fit_is_refused(game, changed):
    view = known_to(game, "White", game.deal(SEATS[:3], rng=Random(0)), ())
    assert try_moves(game, view, "White", [], 1, 0)
    assert try_moves(game, view.put(changed), "White", [], 1, 0) is None


def test_a_push_card_that_belongs_in_the_box_is_sampled_only_if_the_deck_is_too_big():
    game = GAMES["pushman"]
    state = game.deal(SEATS[:4], ("four_pushes",), Random(0))._replace(options=frozenset())
    table = kernel_of(game).pack(known_to(game, None, state, ()), "White")[0]
    unseen = table["unseen"][0][: table["unseen_count"][0]].tolist()
    assert (unseen.count(kernel_of(game).functions.PUSH), unseen.count(kernel_of(game).functions.SUPER)) == (
        4,
        0,
    )
