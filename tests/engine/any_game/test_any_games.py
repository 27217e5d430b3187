"""Games with no rules, played at the fake TTS and recorded by the real script."""

from random import Random

import pytest

from engine.any_game.steps import steps_of
from engine.secrecy import log_for, showable
from tests.any_game import hand_moves, play_any_game
from tests.samples import EXPECTED, TIDY, snapshots
from tests.sim.fake_tts.tables import bag_of, card, deck, hand, piece, save_with, start, zone
from tts_bridge.library.any_game import AnyGameTable
from tts_bridge.text import render
from tts_bridge.tts.card_naming import card_named

LETTERS = list("abcdefghijklmnopqrstuvwxyz")


def games(recorded):
    table = AnyGameTable()
    return [log for snapshot in recorded for log in table.see(snapshot)] + list(filter(None, [table.log()]))


class DealtTable:
    """White and Red, who have each been dealt two cards: White a and b, Red c and d."""

    def __init__(self, *objects, letters=LETTERS):
        self.tts, self.bridge = start(deck(letters, -10), *objects, game="any")
        self.white, self.red, self.deck = self.tts.player("White"), self.tts.player("Red"), self.tts.cards[0]
        self.do(self.white.draw, self.deck, 2)
        self.do(self.red.draw, self.deck, 2)

    def do(self, act, *arguments, wait=2):
        act(*(self.tts.find(each)[0] if each in LETTERS else each for each in arguments))
        self.tts.wait(wait)

    def press(self, button):
        self.white.click(button)
        self.do(self.white.answer)

    def of_type(self, kind):
        return next(obj for obj in self.tts.objects if obj.type == kind)

    @property
    def games(self):
        return games(self.bridge.snapshots)

    def told(self):
        """The public's account of the latest game, after the deal."""
        return [render(step.message) for step in steps_of(showable(self.games[-1]))][1:]


def test_a_deal_is_a_draw_for_each_seat_and_one_step():
    (log,) = DealtTable().games
    assert [(move.seat, move.move, move.count) for move in log.moves] == [
        ("White", "draw 100 101", 2),
        ("Red", "draw 102 103", 2),
    ]
    assert [render(step.message) for step in steps_of(log)] == ["4 cards are dealt to White, Red."]
    assert [(player.seat, player.name) for player in log.players] == [("White", "Ann"), ("Red", "토끼")]


def test_each_kind_of_move_is_told_in_plain_words():
    it = DealtTable(bag_of(x=20, name="Box"), piece("Die_6", 12), piece("Counter", 15, Nickname="Life"))
    it.do(it.white.move, "a", 0, 0, wait=12)
    it.do(it.red.to_hand, "c", "White")
    it.do(it.red.flip, "a")
    it.do(it.red.move, "a", 0, 8)
    it.do(it.white.shuffle, it.deck)
    it.do(it.white.put_in_bag, "b", it.of_type("Bag"))
    it.do(it.red.take_from_bag, it.of_type("Bag"))
    it.do(it.red.drop, "b", 5, -5)
    it.do(it.red.roll, it.of_type("Dice"))
    it.do(it.red.set_counter, it.of_type("Counter"), 19, wait=9)
    assert it.told() == [
        "White plays a.",
        "Red passes a card to White.",
        "Red turns a over.",
        "Red moves a card.",
        "White shuffles 22 cards.",
        'White puts a card into "Box".',
        'Red takes b out of "Box".',
        f"Red rolls {it.of_type('Dice').value}.",
        "Life goes to 19.",
    ]


def test_fidgeting_is_no_move():
    it = DealtTable(card("x", 5, 5, number=150))
    it.do(it.white.pick_up, "a")
    it.do(it.white.to_hand, "a")
    it.do(it.white.move, "b", 0, 0)
    it.do(it.white.to_hand, "b")
    it.do(it.red.move, it.deck, -9, 1)
    it.do(it.red.move, it.tts.cards[1], 15, 5)
    it.do(it.red.move, it.tts.cards[1], 5, 5)
    assert it.told() == []


def test_a_card_that_is_put_down_on_its_way_is_played_once():
    it = DealtTable()
    it.do(it.white.move, "a", 0, -10)
    it.do(it.white.move, "a", 0, 0)
    assert it.told() == ["White plays a."]


def test_a_face_down_play_shows_once_it_is_turned_up_unless_it_was_stacked():
    it = DealtTable()
    for player, name, x in ((it.white, "a", 0), (it.white, "b", 6), (it.red, "c", 6)):
        it.do(player.flip, name, wait=0)
        it.do(player.move, name, x, 0)
    assert it.told() == ["White plays a card.", "White plays a card.", "Red plays a card."]
    it.do(it.red.flip, "a")
    it.do(it.red.flip, "b")
    assert it.told()[:3] == ["White plays a.", "White plays a card.", "Red plays a card."]


def test_a_running_game_reads_the_same_whichever_cards_are_hidden():
    def public_log(letters):
        it = DealtTable(zone("FogOfWarTrigger", 30, 0), bag_of(x=20), letters=letters)
        first, second = it.tts.hand("White")
        it.do(it.white.move, first, 30, 0)
        it.do(it.white.to_hand, second, "Red")
        it.do(it.red.put_in_bag, it.tts.hand("Red")[0], it.of_type("Bag"))
        it.do(it.red.shuffle, it.deck)
        it.do(lambda: it.red.drop(it.red.take(it.deck), 3, 3))
        (log,) = it.games
        assert [move.verb for move in log.moves[2:]] == ["play", "pass", "bag", "shuffle", "move"]
        return showable(log).model_dump_json()

    assert public_log(LETTERS) == public_log(Random(0).sample(LETTERS, 26))
    assert '"name":"a"' not in public_log(LETTERS) and "draw 10" not in public_log(LETTERS)


def test_a_seat_sees_its_own_cards_and_everybody_all_once_the_game_has_ended():
    it = DealtTable()
    it.do(it.white.to_hand, "a", "Red")
    assert [move.move for move in log_for("Red", it.games[0]).moves] == [
        "draw ? ?",
        "draw 102 103",
        "pass 100",
    ]
    it.press("end")
    assert (it.games[0].status, it.told()) == ("finished", ["White passes a to Red."])


def test_a_rewind_is_cut_out():
    it = DealtTable(piece("Die_6", 12))
    it.do(it.white.move, "a", 0, 0)
    save, before = it.tts.save(), it.games[0]
    it.do(it.red.roll, it.of_type("Dice"))
    it.do(it.red.shuffle, it.deck)
    it.do(it.red.move, "c", 5, 0)
    it.do(it.tts.load, save)
    assert it.games == [before]
    it.do(it.red.move, "d", 5, 0)
    assert it.told() == ["White plays a.", "Red plays d."]


def test_a_long_game_is_kept_when_the_table_is_loaded_as_it_was_at_the_start():
    it = DealtTable()
    save = it.tts.save()
    for x in range(11):
        it.do(it.white.move, it.tts.hand("White")[0], 3 * x, 0)
        it.do(it.white.draw, it.deck)
    it.do(it.tts.load, save)
    it.do(it.red.move, "c", 0, 0)
    assert [(log.status, len(log.moves)) for log in it.games] == [("unfinished", 24), ("running", 1)]


def test_clearing_up_is_no_game_and_the_next_begins_with_its_shuffle():
    it = DealtTable()
    it.press("end")
    (ended,) = it.games
    it.do(it.white.group, [it.deck, *it.tts.hand("White"), *it.tts.hand("Red")])
    it.do(it.white.shuffle, it.deck)
    assert it.games == [ended]
    it.do(it.red.draw, it.deck)
    first, second = it.games
    assert first == ended and second.id != first.id
    assert [move.verb for move in second.moves] == ["shuffle", "draw"]


def test_a_game_can_be_voided_before_or_after_its_end():
    for presses in (["void"], ["end", "void"]):
        it = DealtTable()
        for button in presses:
            it.press(button)
        assert [log.status for log in it.games] == ["void"]


@pytest.mark.parametrize("seed", range(3))
def test_the_draws_plays_and_passes_are_exactly_those_of_simulated_people(seed):
    copies = deck([""] * 40, url="copies")
    copies["DeckIDs"] = [100 + slot % 4 for slot in range(40)]
    save = save_with(hand("Blue", 30, 0, 270), bag_of(copies, deck(LETTERS[:9]), x=12), piece("Die_6", -9))
    played = play_any_game(save, seed, turns=40)
    (log,) = games(played.snapshots)
    assert len(played.moves) > 25 and hand_moves(log) == played.moves


def test_a_refereed_games_capture_shows_its_true_plays():
    (log,) = games(snapshot | {"game": "any"} for snapshot in snapshots(TIDY))
    true = [
        (move["seat"], move["move"])
        for move in EXPECTED[TIDY.name]["games"][0]["moves"]
        if "play" in move["move"]
    ]
    plays = [move for move in showable(log).moves if move.verb == "play"][: len(true)]
    assert [(move.seat, f"play {card_named(move.cards[0].name)}") for move in plays] == true
