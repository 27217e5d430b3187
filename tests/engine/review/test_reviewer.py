from random import Random

import pytest

from engine.games import GAMES
from engine.log import LoggedMove, Override, Violation
from engine.message import Problem, say
from engine.replay import steps
from engine.review import grading
from engine.review.report import Review
from engine.review.reviewer import review
from engine.review.search import known_to, try_moves
from engine.secrecy import log_for
from engine.state import Move
from tests.games import random_log
from tts_bridge.text import LANGUAGES, render

each_game = pytest.mark.parametrize("name", GAMES)


def cut(log, count, **changes):
    """The first moves of a game, as one that was left unfinished."""
    return log.model_copy(
        update={"moves": log.moves[:count], "status": "unfinished", "score": None} | changes
    )


def position(name, deal, *moves, **changes):
    """A game of White and Red that begins with these cards."""
    places = {place: tuple(cards.split()) for place, cards in deal.items()}
    logged = tuple(LoggedMove(seat=seat, move=move, turn=turn) for turn, (seat, move) in enumerate(moves, 1))
    return cut(random_log(name, 2), 0, deal=places, moves=logged, joined_late=True, **changes)


def last_card(move):
    """Red leads by 9 points. White's last card wins by covering the 9, and in no other way."""
    deal = {
        "row:1": "red-9",
        "row:2": "purple-0",
        "row:3": "red-0",
        "hand:White": "purple-9",
        "hand:Red": "red-5",
    }
    return position("pushman", deal, ("White", move))


@each_game
def test_every_move_gets_its_candidates_or_a_reason(name):
    log = random_log(name, 3)
    made = review(log, 20)
    assert Review.model_validate_json(made.model_dump_json()) == made
    for decision, step in zip(made.moves, steps(GAMES[name], log), strict=True):
        legal = GAMES[name].legal_moves(step.before, step.move.seat)
        assert (decision.turn, decision.seat, decision.move) == (
            step.move.turn,
            step.move.seat,
            step.move.move,
        )
        assert decision.ungraded == ("forced" if len(legal) == 1 else None)
        for lang in LANGUAGES:
            assert not {"{", "_"} & set(render(decision.explanation, lang))
            assert "-why-" not in render(decision.explanation, lang)
        if decision.grade:
            best, wins = decision.candidates[0], {each.move: each.win for each in decision.candidates}
            assert wins.keys() == set(map(str, legal))
            assert (decision.best, best.win, best.loss) == (best.move, max(wins.values()), 0)
            assert decision.loss == pytest.approx(best.win - wins[decision.move], abs=2e-4)
    assert [sum(each.values()) for each in made.chances] == pytest.approx(
        [1] * (len(log.moves) + 1), abs=1e-3
    )
    assert {seat for seat, chance in made.chances[-1].items() if chance} == set(log.score.winners)
    assert sum(sum(each.grades.values()) + each.ungraded for each in made.players) == len(log.moves)


@each_game
def test_the_seed_alone_decides_the_review(name):
    log, told = cut(random_log(name), 6), []
    one = review(log, 30, 1, workers=1, progress=lambda done, total: told.append(done / total))
    assert one == review(log, 30, 1, workers=3)
    assert one.moves != review(log, 30, 2).moves
    assert told == sorted(set(told)) and told[-1] == 1


@each_game
def test_changing_the_hidden_cards_leaves_the_advice_as_it_is(name):
    game, log = GAMES[name], cut(random_log(name), 4)
    deal = dict(log.deal)
    for seat in log.seats[1:]:
        # Swap the cards that the seat never plays for those at the bottom of its deck.
        played = [card for each in log.moves if each.seat == seat for card in Move.parse(each.move).cards]
        hand, deck = list(deal[f"hand:{seat}"]), list(deal[game.deck(seat)])
        for slot, card in enumerate(hand):
            if card not in played and "push" not in card:
                hand[slot], deck[-1 - slot] = deck[-1 - slot], card
        deal[f"hand:{seat}"], deal[game.deck(seat)] = tuple(hand), tuple(deck[:5] + deck[:4:-1])
    real, changed = review(log, 40), review(log.model_copy(update={"deal": deal}), 40)
    assert real.moves[0::3] == changed.moves[0::3] and real.moves[3].grade
    assert real.chances == changed.chances
    assert real.moves[1:3] != changed.moves[1:3]


@each_game
def test_a_seat_is_advised_the_same_when_the_log_holds_only_what_it_saw(name):
    log = cut(random_log(name), -1)
    whole, own = review(log, 10), review(log_for("Red", log), 10)
    for full, seen in zip(whole.moves, own.moves, strict=True):
        assert seen == full if full.seat == "Red" else seen.ungraded == "hidden"
    assert whole.chances == own.chances


def test_a_keep_is_weighed_without_knowing_the_keeps_before_it():
    log = cut(random_log("parade"), -1)
    step = list(steps(GAMES["parade"], log))[-2]
    other = next(m for m in GAMES["parade"].choices(step.before, step.move.seat) if str(m) != step.move.move)
    moves = (*log.moves[:-2], step.move.model_copy(update={"move": str(other)}), log.moves[-1])
    assert review(log, 10).moves[-1] == review(log.model_copy(update={"moves": moves}), 10).moves[-1]


def test_a_keep_is_found_in_whichever_order_the_log_names_its_cards():
    log = random_log("parade", 2)
    verb, first, second = log.moves[-1].move.split()
    turned = log.moves[-1].model_copy(update={"move": f"{verb} {second} {first}"})
    decision = review(log.model_copy(update={"moves": (*log.moves[:-1], turned)}), 5).moves[-1]
    assert turned.move in [each.move for each in decision.candidates] and len(decision.candidates) == 6


def test_throwing_away_a_certain_win_is_a_blunder_and_the_facts_say_why():
    (decision,) = review(last_card("play 2 purple-9"), 200).moves
    assert (decision.grade, decision.best, decision.loss) == ("blunder", "play 1 purple-9", 1)
    assert render(decision.explanation) == (
        "This move leaves the influence as it is (own score +9, others +0)."
        ' Better was "play purple 9 in row 1",'
        " which takes the row's influence (own score +19, others -19): 100% to win instead of 0%,"
        " and an expected score of 29.0 instead of 19.0."
    )


def test_no_fault_is_found_within_the_noise():
    (decision,) = review(last_card("play 2 purple-9"), 1).moves
    assert (decision.grade, decision.loss, decision.error) == ("good", 1, 1)
    assert decision.explanation.key == "review-why-close"


def test_a_best_move_is_praised_only_if_it_is_hard():
    assert review(last_card("play 1 purple-9"), 200).moves[0].grade == "best"
    # Only taking blue 1 gives White the majority in blue, without which it loses.
    deal = {
        "parade": "blue-1 black-9",
        "area:White": "blue-10 blue-8",
        "area:Red": "blue-0 blue-2 blue-3 green-5",
        "hand:White": "purple-1 purple-7 purple-8 purple-9 purple-10",
        "hand:Red": "yellow-0 yellow-1 yellow-2 yellow-3",
    }
    (decision,) = review(position("parade", deal, ("White", "play purple-1")), 500).moves
    assert decision.grade == "great"
    assert [render(each.fact) for each in decision.candidates[:2]] == [
        "takes one card worth 1",
        "takes no card",
    ]


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (0.06, 0.02, "good"),
        (0.08, 0.02, "inaccuracy"),
        (0.13, 0.02, "mistake"),
        (0.2, 0.02, "blunder"),
        (0.2, 0.2, "good"),
    ],
)
def test_a_grade_counts_the_loss_beyond_the_noise(loss, error, grade):
    assert grading.grade(loss, error, unit=0.05) == grade


def test_the_error_bar_holds_the_true_loss_about_19_times_in_20():
    game = GAMES["parade"]
    view = known_to(game, "a", game.deal("abc", rng=Random(0)), ())
    trials = [
        try_moves(game, view, "a", game.choices(view, "a")[:2], 100, Random(n).getrandbits(63))
        for n in range(200)
    ]
    losses = [trial.wins[0, 0] - trial.wins[1, 0] for trial in trials]
    truth = sum(losses) / len(losses)
    assert (
        180
        <= sum(abs(loss - truth) <= trial.error(0, 1) for loss, trial in zip(losses, trials, strict=True))
        < 200
    )


@pytest.mark.parametrize(("dismissed", "reason"), [(False, "illegal"), (True, "irregular")])
def test_only_a_standing_violation_makes_a_move_illegal(dismissed, reason):
    why = say("pushman-must-play", seat="White")
    violation = Violation(seat="White", rule="must-play", turn=1, message=why, dismissed=dismissed)
    log = last_card("discard red-9").model_copy(update={"violations": (violation,)})
    made = review(log, 5)
    assert (made.moves[0].ungraded, made.moves[0].loss, made.players[0].accuracy) == (reason, None, None)
    assert (render(why) in render(made.moves[0].explanation)) != dismissed


@pytest.mark.parametrize(("rule", "reason"), [("missed-card", "illegal"), ("moved-card", None)])
def test_a_changed_table_spoils_a_move_only_if_the_move_changed_it(rule, reason):
    log = random_log("parade")
    moves = (log.moves[0].model_copy(update={"table": {"parade": ()}}),)
    violation = Violation(seat="White", rule=rule, turn=1, message=say("rules-no-more-moves", seat="White"))
    assert review(cut(log, 1, moves=moves, violations=(violation,)), 5).moves[0].ungraded == reason


@each_game
def test_an_uncertain_move_says_so_and_the_next_is_graded(name):
    log = cut(random_log(name), 2)
    moves = (log.moves[0].model_copy(update={"uncertain": True}), log.moves[1])
    assert [each.ungraded for each in review(cut(log, 2, moves=moves), 5).moves] == ["uncertain", None]


@each_game
def test_a_table_that_cannot_be_played_on_says_so(name):
    log = cut(random_log(name), 1)
    made = review(cut(log, 1, deal=log.deal | {"hand:Yellow": ()}), 5)
    assert (made.moves[0].ungraded, made.chances) == ("irregular", ({}, {}))


@each_game
def test_a_seat_that_left_has_no_chance(name):
    made = review(cut(random_log(name), 2, overrides=(Override(type="leave", turn=2, seat="Yellow"),)), 5)
    assert [len(each) for each in made.chances] == [3, 3, 2]


def test_a_running_game_is_never_reviewed():
    with pytest.raises(Problem, match="review-running"):
        review(cut(random_log("parade"), 9, status="running"))
