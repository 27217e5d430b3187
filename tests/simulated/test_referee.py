"""The referee against sloppy simulated players."""

from random import Random

import pytest

from engine.games import GAMES
from engine.replay import final_state
from tests.simulated.evening import basic_habits, faults_of, play_evening
from tests.simulated.sets import SETS, evening_of, in_turn
from tests.simulated.snapshots import capture_of
from tts_bridge.library.judging import games_in
from tts_bridge.sim.answers import difference

NO_AREAS = {"bare", "workshop"}


def cases(names_of):
    return [(name, each) for name in GAMES for each in names_of(name)]


def judged(evening):
    return list(games_in(capture_of(evening), evening.maps))


def story(log):
    """What a log says happened, without its times and in the order of the turns."""
    moves = sorted(
        (move.turn or 999, move.seat, sorted(move.move.split()), sorted(move.drew)) for move in log.moves
    )
    return moves, log.violations, log.score.totals, set(log.score.winners)


def some_habits(name, seed, but):
    rng = Random(seed)
    return [habit for habit in basic_habits(name) if rng.random() < 0.5 and habit not in but]


@pytest.mark.parametrize(("name", "habit"), cases(basic_habits))
def test_a_harmless_habit_leaves_no_trace(name, habit):
    evening = play_evening(name, len(habit), [habit], players=2)
    assert difference(evening, judged(evening)) is None


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", GAMES)
def test_any_mix_of_harmless_habits_gives_the_tidy_games_log(name, seed):
    """But for those that change the seats, and for lost snapshots, which hide who drew what."""
    evening = play_evening(name, seed, some_habits(name, seed, but={*NO_AREAS, "ready-table", "coarse"}))
    logs = judged(evening)
    assert difference(evening, logs) is None
    assert story(logs[-1]) == story(*judged(play_evening(name, seed)))


@pytest.mark.parametrize(("name", "rule"), cases(faults_of))
def test_one_planted_fault_gives_exactly_that_violation(name, rule):
    others = {*NO_AREAS, "coarse", "rematch", "abandon", "another-ending"}
    evening = play_evening(name, len(rule), some_habits(name, rule, but=others), [rule])
    (log,) = judged(evening)
    assert difference(evening, [log]) is None
    assert len(log.violations) == 1
    assert GAMES[name].score(final_state(GAMES[name], log)) == log.score


def test_a_finding_that_only_breeds_more_was_a_misreading():
    evening = evening_of(*SETS["parade-round4"], 21)
    assert difference(evening, judged(evening)) is None


def test_nobody_is_accused_of_what_follows_from_a_mistake_in_a_gap():
    (log,) = judged(evening_of(*SETS["parade-lossy"], 9))
    assert log.violations == ()


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        pytest.param("pushman-round2-faults", 3010, id="a card goes back into a spread-out deck"),
        pytest.param("pushman-round3-faults", 3014, id="a push follows another's misplaced card"),
        pytest.param("parade-club-faults", 11017, id="somebody drags the parade after another's mistake"),
        pytest.param("parade-messy-faults", 12017, id="a hand with a card too many still keeps two"),
        pytest.param("parade-faults", 20091, id="a card is put between two collections"),
        pytest.param("pushman-faults", 20036, id="a wrong cover is mended, and then the row is pushed"),
        pytest.param("pushman-club-faults", 20037, id="a card is taken away just before a push"),
        pytest.param("pushman-club-faults", 20008, id="a hero is laid where a card was taken away"),
        pytest.param(
            "pushman-club-faults", 30047, id="another's change of a row is no part of the next play"
        ),
        pytest.param("pushman-club-faults", 30052, id="an exchanged card is drawn again after the play"),
        pytest.param("parade-bare", 30019, id="an exchanged card had been tried and taken back"),
        pytest.param("pushman-club-faults", 30087, id="a wrong cover of a starter is mended late"),
    ],
)
def test_a_mistake_counts_once_and_against_whoever_made_it(name, seed):
    evening = evening_of(*SETS[name], seed)
    assert difference(evening, judged(evening)) is None


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        pytest.param("parade-messy", 9003, id="a keep lies in line with the parade after a gap"),
        pytest.param("parade-wild", 9023, id="taking up an open card does not show that play goes on"),
        pytest.param("pushman-messy", 9005, id="plays that show together do not tell which way play goes"),
        pytest.param("pushman-messy", 9012, id="a card changes places with its twin under another pile"),
        pytest.param("pushman-club-faults", 11003, id="a dragged row brings a twin to the other's place"),
        pytest.param("pushman-round5", 11005, id="the first card of a pair lies further out"),
        pytest.param("parade-round4", 11020, id="a short line of the parade has just begun"),
        pytest.param("parade-messy", 12004, id="a collection lies near the far end of the first parade"),
    ],
)
def test_what_only_looks_like_evidence_is_not_taken_for_it(name, seed):
    evening = evening_of(*SETS[name], seed)
    assert difference(evening, judged(evening)) is None


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        pytest.param("pushman-messy", 0, id="a stray card and a play out of turn are dear"),
        pytest.param("pushman-messy", 16, id="a small cost breaks a tie"),
        pytest.param("pushman-messy", 35, id="plays keep the order in which they showed"),
        pytest.param("pushman-round3-faults", 0, id="the last play is waited for"),
    ],
)
def test_each_cost_of_push_mans_search_decides_some_evening(name, seed):
    evening = evening_of(*SETS[name], seed)
    assert difference(evening, judged(evening)) is None


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(20014, id="a push, whose slide follows"),
        pytest.param(20018, id="one made after a draw was put back"),
        pytest.param(20022, id="a cover, which the clearing up takes apart"),
        pytest.param(20071, id="one after which the hands go where the decks were"),
        pytest.param(20050, id="a card that is turned up afterwards"),
    ],
)
def test_a_game_that_is_given_up_keeps_its_last_play(seed):
    evening = evening_of(*SETS["pushman-unruly"], seed)
    assert difference(evening, judged(evening)) is None


@pytest.mark.parametrize(("first", "players"), [(5, 4), (17, 4), (1, 2)])
def test_a_loaded_table_whose_deal_gives_the_last_cards_back_by_chance_is_a_new_game(first, players):
    evenings = [
        play_evening("pushman", seed, ["ready-table"], players=players) for seed in (first, first + 1)
    ]
    snapshots = [
        snapshot | {"table": "one", "run": f"run{number}", "time": 1.78e9 + 400 * number + snapshot["seq"]}
        for number, evening in enumerate(evenings)
        for snapshot in capture_of(evening)
    ]
    assert list(map(story, games_in(snapshots))) == [story(*judged(evening)) for evening in evenings]


def test_a_push_card_of_an_illegal_play_never_joins_a_row():
    (log,) = judged(evening_of(*SETS["pushman-club-lossy"], 7004))
    places = final_state(GAMES["pushman"], log).places
    assert not [
        card for place in places if place.startswith("row") for card in places[place] if "push" in card
    ]


def test_a_rewind_puts_right_a_deal_that_was_only_worked_out():
    evening = evening_of(*SETS["parade-lossy"], 7035)
    (log,) = judged(evening)
    assert [move.move for move in log.moves[:9]] == [
        str(turn.move) for turn in evening.games[0] if turn.move
    ][:9]


def test_a_flipped_table_that_was_seen_in_the_air_is_put_back_without_a_trace():
    evening = evening_of("pushman", in_turn(["flip-rebuilt-by-hand"]), 3012)
    assert difference(evening, judged(evening)) is None
