"""What holds for every registered game, player count and option."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

from engine import GameLog, IllegalMove, Problem, find_game, positions
from engine.cards import UNKNOWN, without
from engine.games import GAMES
from engine.secrecy import log_for, may_see
from tests.games import SETUPS, random_log
from tests.manual_table import ManualTable

each_setup = pytest.mark.parametrize(("name", "players", "options"), SETUPS)


def cards_of(state):
    return Counter(chain.from_iterable(state.places.values()))


@each_setup
def test_no_card_is_lost_or_doubled_and_a_log_read_back_is_the_same_game(name, players, options):
    for seed in range(3):
        log = random_log(name, players, options, seed)
        deal, *later = positions(log)
        assert cards_of(deal) <= Counter(GAMES[name].cards)
        assert all(cards_of(state) == cards_of(deal) for state in later)
        assert [state.over for state in later] == [False] * (len(later) - 1) + [True]
        assert GameLog.model_validate_json(log.model_dump_json()) == log


@each_setup
def test_the_legal_moves_are_those_that_are_not_refused(name, players, options):
    game, rng, log = GAMES[name], Random(0), random_log(name, players, options)
    states = list(positions(log))
    made = [move for state in states[::4] for seat in state.seats for move in game.choices(state, seat)]
    for state in rng.sample(states, 6):
        for seat in state.seats:
            legal = {(move.verb, move.numbers, *sorted(move.cards)) for move in game.legal_moves(state, seat)}
            for move in game.legal_moves(state, seat):
                game.check(state, seat, move)
            for move in rng.sample(made, 20):
                if (move.verb, move.numbers, *sorted(move.cards)) not in legal:
                    with pytest.raises(IllegalMove):
                        game.check(state, seat, move)


@each_setup
def test_a_log_without_hands_replays_to_the_same_score_and_shows_no_secret(name, players, options):
    log = random_log(name, players, options)
    *_, end = positions(public := log_for(None, log))
    assert GAMES[name].score(end) == log.score
    secret = [cards for place, cards in public.deal.items() if not may_see(GAMES[name], None, place)]
    assert set(chain(*secret, *(move.drew for move in public.moves))) == {UNKNOWN}


@each_setup
def test_the_referee_reads_a_tidy_game_off_the_table(name, players, options):
    table = ManualTable(name, players, options=options)
    table.play()
    assert (table.violations, any(move.uncertain for move in table.log.moves)) == ([], False)
    assert table.is_scored_as_it_lies


def edits(log):
    first, second, *rest = log.moves
    seat = log.seats[0]
    yield {"moves": (second, first, *rest)}
    yield {"moves": log.moves[:-1]}
    yield {"moves": (first.model_copy(update={"drew": ()}), second, *rest)}
    yield {"moves": (first.model_copy(update={"move": "play 1 pink-3"}), second, *rest)}
    yield {"moves": (first.model_copy(update={"table": {"discard": ()}}), second, *rest)}
    yield {"deal": {**log.deal, "discard": log.deal[f"hand:{seat}"] * 5}}
    yield {"score": None}
    yield {"score": type(log.score)(**{**vars(log.score), "totals": {**log.score.totals, seat: -1}})}
    yield {"score": type(log.score)(**{**vars(log.score), "winners": without(log.seats, log.score.winners)})}


@pytest.mark.parametrize("name", GAMES)
def test_an_edited_log_does_not_replay(name):
    log = random_log(name)
    for edit in edits(log):
        with pytest.raises(Problem):
            list(positions(log.model_copy(update=edit)))


@pytest.mark.parametrize("name", GAMES)
def test_a_deal_needs_known_options_and_the_right_number_of_players(name):
    game = find_game(name)
    for seats, options in [("A", ()), ("ABCDEFGHIJK", ()), ("AB", ["no_such_option"])]:
        with pytest.raises(Problem):
            game.deal(list(seats), options)


@pytest.mark.parametrize("name", GAMES)
def test_a_player_who_is_left_alone_wins_nothing(name):
    game = GAMES[name]
    state = game.deal(["White", "Red"], rng=Random(0))
    state = game.play(state, "White", game.legal_moves(state, "White")[0])
    assert game.score(state).winners
    assert game.score(game.leave(state, "Red")).winners == ()
