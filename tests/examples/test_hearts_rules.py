import re
from random import Random

import pytest

from engine import IllegalMove, Move
from tests.plugins import HEARTS, registered
from tts_bridge import describe

SEATS = ("White", "Red", "Yellow", "Green")
RULES = HEARTS.rules
BY_NUMBER = [f"{suit}-{n}" for n in range(2, 15) for suit in ("clubs", "diamonds", "hearts", "spades")]
DIRECTIONS = (["no_pass"], [], ["pass_across"], ["pass_right"])


def play_beside_open_spiel(theirs, seed):
    rng, direction = Random(seed), seed % 4
    state = RULES.deal(SEATS, DIRECTIONS[direction], rng)
    theirs.apply_action(direction)
    for cards in zip(*map(state.hand, SEATS), strict=True):
        for card in cards:
            theirs.apply_action(BY_NUMBER.index(card))
    for seat in SEATS if direction else ():
        move = rng.choice(RULES.legal_moves(state, seat))
        for card in move.cards:
            theirs.apply_action(BY_NUMBER.index(card))
        state = RULES.play(state, seat, move)
    while not theirs.is_terminal():
        assert RULES.movers(state) == [SEATS[theirs.current_player()]]
        moves = RULES.legal_moves(state, state.due)
        assert sorted(BY_NUMBER.index(move.cards[0]) for move in moves) == theirs.legal_actions()
        move = rng.choice(moves)
        theirs.apply_action(BY_NUMBER.index(move.cards[0]))
        state = RULES.play(state, state.due, move)
    assert state.over
    return RULES.score(state).totals


def test_every_set_of_legal_plays_and_every_score_is_open_spiels():
    their_game = pytest.importorskip("pyspiel").load_game("hearts")
    for seed in range(240):
        theirs = their_game.new_initial_state()
        totals = play_beside_open_spiel(theirs, seed)
        assert [26 - totals[seat] for seat in SEATS] == theirs.returns()


def test_whoever_takes_all_26_points_gives_them_to_the_others():
    state = RULES.start(SEATS, [], {"taken:Red": RULES.cards[26:]}, {})
    assert RULES.score(state).totals == {"White": 26, "Red": 0, "Yellow": 26, "Green": 26}


HANDS = {
    "hand:White": ("clubs-2", "clubs-3", "hearts-5"),
    "hand:Red": ("clubs-14", "hearts-9", "spades-3"),
    "hand:Yellow": ("spades-12", "diamonds-4", "diamonds-5"),
    "hand:Green": ("clubs-4", "clubs-5", "clubs-6"),
}


@pytest.mark.parametrize(
    ("cards", "sentence"),
    [
        ("clubs-3", "White led the 3 of clubs, but the 2 of clubs leads the first trick."),
        ("clubs-2 spades-3", "Red played the 3 of spades, but could follow clubs and must."),
        (
            "clubs-2 clubs-14 spades-12",
            "Yellow played the queen of spades, but no points may go on the first trick.",
        ),
        (
            "clubs-2 clubs-14 diamonds-4 clubs-4 hearts-9",
            "Red led the 9 of hearts before a heart or the queen of spades had been played.",
        ),
    ],
)
def test_a_refusal_says_which_rule_was_broken(cards, sentence):
    state = RULES.start(SEATS, ["no_pass"], HANDS, {})
    with registered(HEARTS):
        with pytest.raises(IllegalMove) as refusal:
            for card in cards.split():
                state = RULES.play(state, state.due, f"play {card}")
        assert describe(refusal.value.message, language="en") == sentence


def test_all_pass_at_once_and_nobody_sees_the_cards_before():
    state = RULES.deal(SEATS, rng=Random(0))
    gifts = {seat: state.hand(seat)[:3] for seat in SEATS}
    for seat in ("Green", "White", "Yellow"):
        state = RULES.play(state, seat, Move("pass", cards=gifts[seat]))
    assert RULES.movers(state) == ["Red"]
    assert [len(state.hand(seat)) for seat in SEATS] == [10, 13, 10, 10]
    state = RULES.play(state, "Red", Move("pass", cards=gifts["Red"]))
    assert state.hand("Red")[-3:] == gifts["White"]
    assert "clubs-2" in state.hand(state.due)


def test_every_message_is_in_korean_too():
    english, korean = (set(re.findall(r"^(\S+) =", HEARTS.messages[each], re.M)) for each in ("en", "ko"))
    assert english <= korean
