"""The chores one by one, through the real script on the fake TTS."""

import json
from math import copysign

import pytest

from engine.cards import colour, value
from tests.plugins import HEARTS, registered
from tests.sim.chores.games import ChoresGame
from tts_bridge.live.request import read_request
from tts_bridge.sim.fake_tts.network import nobody

SEED = 12
"""Its deal lets each of the first two plays take two cards."""


class Scene(ChoresGame):
    """Two people at a dealt table, who do just what a test says."""

    def __init__(self, root, game="parade", seed=SEED, table="zones", **more):
        super().__init__(root, game, seed, table, **more)
        self.rules, self.hand, self.wait = self.spec.rules, self.people.sight.hand, self.tts.wait

    @property
    def state(self):
        return self.people.game.state

    def find(self, seat, wanted):
        """A legal move whose outcome is as wanted."""
        moves = self.rules.choices(self.state, seat)
        return next(move for move in moves if wanted(move, self.rules.act(self.state, seat, move)))

    def lay(self, seat, wanted=lambda move, after: len(move.cards) == 1):
        move = self.find(seat, wanted)
        assert self.people.lay(seat, move)
        self.people.note(seat, move)
        return move

    def turn(self, seat, wanted=lambda move, after: len(move.cards) == 1):
        move = self.lay(seat, wanted)
        self.wait(2 + self.spec.chores.wait)
        self.people.follow()
        return move

    def draws_next(self, seat, rank):
        deck = self.people.sight.stack(self.state.at(self.rules.deck(seat)))
        index = next(n for n, name in enumerate(self.people.sight.cards_in(deck)) if name.endswith(rank))
        deck.cards.insert(0, deck.cards.pop(index))
        self.tts.on_event("onObjectRandomize", deck, seat)

    def card(self, name):
        return next(obj for obj in self.tts.cards if name in self.people.sight.cards_in(obj))

    def layout(self):
        return sorted(
            (self.people.sight.cards_in(obj)[0], obj.x, obj.z)
            for obj in self.tts.cards
            if not obj.hand and not obj.face_down
        )

    def told(self, seat):
        return [line.text for line in self.tts.chat if line.to == seat]

    def moves(self):
        return [move.move for move in self.log.moves] if self.log else []


def takes_two(seat):
    return lambda move, after: len(after.at(f"area:{seat}")) >= 2


@pytest.mark.parametrize("table", ["zones", "hexagon"])
def test_a_laid_card_is_all_that_a_turn_takes(tmp_path, table):
    scene = Scene(tmp_path, table=table)
    first, second = scene.seats
    start = scene.people.sight.line(scene.state, "parade")[0].x
    scene.turn(first, takes_two(first))
    line = scene.people.sight.line(scene.state, "parade")
    assert [round(card.x - start, 1) for card in line] == [
        round(2.6 * index, 1) for index in range(len(line))
    ]
    chair = scene.tts.hand_zone(first)
    for name in scene.state.at(f"area:{first}"):
        right, ahead = chair.local(scene.card(name).x, scene.card(name).z)
        assert abs(right) < 9 and 3 < ahead < 21
    columns = {
        colour(name): round(chair.local(scene.card(name).x, scene.card(name).z)[0], 1)
        for name in scene.state.at(f"area:{first}")
    }
    assert len(set(columns.values())) == len(columns)
    assert (len(scene.hand(first)), scene.tts.turn, scene.harm()) == (5, second, None)


def test_a_parade_that_people_dealt_is_closed_up_where_it_lies(tmp_path):
    scene = Scene(tmp_path, table="rectangle")
    first = scene.seats[0]
    for card in scene.people.sight.line(scene.state, "parade"):
        scene.tts.player(first).move(card, card.x + 9, -9)
    scene.wait(1)
    scene.turn(first, takes_two(first))
    assert [round(card.z) for card in scene.people.sight.line(scene.state, "parade")] == [-9] * len(
        scene.state.at("parade")
    )


def test_a_card_that_lands_far_beyond_the_end_is_brought_to_it(tmp_path):
    scene = Scene(tmp_path)
    first, second = scene.seats
    scene.turn(first)
    name = scene.hand(second)[0]
    scene.tts.player(second).move(scene.card(name), 30, 0)
    scene.wait(3)
    assert (scene.moves()[1:], scene.tts.turn) == ([f"play {name}"], first)


def test_a_chore_that_is_undone_again_and_again_is_given_up(tmp_path):
    scene = Scene(tmp_path)
    first, _ = scene.seats
    scene.turn(first)
    drawn, sizes = scene.hand(first)[-1], []
    for _ in range(6):
        if drawn in scene.hand(first):
            deck = scene.people.sight.stack(scene.state.at("deck"))
            player, card = scene.tts.player(first), scene.card(drawn)
            player.flip(player.pick_up(card))
            player.drop(card, deck.x, deck.z)
        scene.wait(3)
        sizes.append(len(scene.hand(first)))
    assert (sizes[0], sizes[-1]) == (5, 4)
    assert sum("Please finish by hand" in line.text for line in scene.tts.chat) == 1


def test_nothing_moves_while_somebody_holds_a_card_that_is_due(tmp_path):
    scene = Scene(tmp_path)
    first, second = scene.seats
    scene.lay(first, takes_two(first))
    held = scene.tts.player(second).pick_up(scene.card(scene.state.at(f"area:{first}")[0]))
    at = held.at
    scene.wait(5)
    assert (held.at, len(scene.hand(first))) == (at, 4)
    scene.tts.player(second).drop(held, at.x, at.z)
    scene.wait(2.5)
    assert abs(held.z) > 4 and len(scene.hand(first)) == 5


def test_what_a_person_has_done_by_hand_is_not_done_again(tmp_path):
    scene = Scene(tmp_path)
    first = scene.seats[0]
    player, chair = scene.tts.player(first), scene.tts.hand_zone(first)
    scene.lay(first, takes_two(first))
    own = scene.card(scene.state.at(f"area:{first}")[0])
    player.move(own, chair.x + 1, chair.z * 0.7)
    player.draw(scene.card(scene.state.at("deck")[0]))
    scene.wait(4)
    assert (own.x, len(scene.hand(first)), scene.told(first)) == (chair.x + 1, 5, [])


def test_a_card_that_was_drawn_twice_goes_back(tmp_path):
    scene = Scene(tmp_path)
    first = scene.seats[0]
    scene.turn(first)
    hand = scene.hand(first)
    scene.tts.player(first).draw(scene.card(scene.state.at("deck")[0]))
    scene.wait(3)
    assert scene.hand(first) == hand
    assert scene.told(first) == ["Your hand was already refilled, so the extra card went back into the deck."]


@pytest.mark.parametrize("answer", ["Take it back", "Let it stand"])
def test_the_host_decides_on_a_take_back_once_a_new_card_was_seen(tmp_path, answer):
    scene = Scene(tmp_path)
    host, guest = scene.seats
    scene.turn(host, lambda move, after: not after.at(f"area:{host}"))
    before = scene.layout(), sorted(scene.hand(guest))
    scene.turn(guest, takes_two(guest))
    after = scene.layout(), sorted(scene.hand(guest))
    scene.tts.player(guest).click("undo")
    scene.wait(1)
    scene.tts.player(host).answer(answer)
    scene.wait(5)
    expected = (before, 1, guest) if answer == "Take it back" else (after, 2, host)
    assert ((scene.layout(), sorted(scene.hand(guest))), len(scene.moves()), scene.tts.turn) == expected
    assert not scene.log.violations and not scene.harm()


def test_nobody_but_the_host_takes_back_the_play_of_another(tmp_path):
    scene = Scene(tmp_path)
    host, guest = scene.seats
    scene.turn(host)
    scene.tts.player(guest).click("undo")
    scene.wait(3)
    assert (len(scene.moves()), scene.tts.dialogs) == (1, {})
    assert scene.told(guest)[0].startswith("Only the latest play")


def test_a_play_out_of_turn_is_sent_back_with_the_reason(tmp_path):
    scene = Scene(tmp_path)
    first, second = scene.seats
    scene.host.click("send_back")
    for seat in (first, second, first):
        scene.turn(seat)
    before = scene.layout(), sorted(scene.hand(first))
    scene.lay(first)
    scene.wait(4)
    assert (scene.layout(), sorted(scene.hand(first)), len(scene.moves())) == (*before, 3)
    assert [text for text in scene.told(first) if text.startswith("Your play came back") and second in text]
    assert not [text for text in scene.told(None) if "came back" in text]


def test_a_card_laid_face_down_is_not_turned_for_its_player(tmp_path):
    scene = Scene(tmp_path)
    first = scene.seats[0]
    card, end = scene.tts.hand(first)[0], scene.people.sight.line(scene.state, "parade")[-1]
    scene.tts.player(first).flip(card)
    scene.tts.player(first).move(card, end.x + 2.6, end.z)
    scene.wait(5)
    assert card.face_down and len(scene.hand(first)) == 4


def test_a_locked_card_is_told_of_once_and_stays_locked(tmp_path):
    scene = Scene(tmp_path)
    first = scene.seats[0]
    scene.lay(first, takes_two(first))
    card = scene.card(scene.state.at(f"area:{first}")[0])
    card.locked = True
    scene.tts.on_change(card)
    scene.wait(20)
    assert sum(text.startswith("The table could not finish") for text in scene.told(None)) == 1
    assert card.locked and not any(reply.command for reply in scene.replies[-5:])


def test_one_press_stops_the_chores_and_the_bots(tmp_path):
    scene = Scene(tmp_path, bots=1)
    person, bot = scene.seats
    scene.turn(person)
    scene.host.click("chores")
    scene.wait(8)
    assert (len(scene.moves()), scene.tts.turn) == (1, None)
    scene.host.click("chores")
    scene.wait(6)
    assert [(move.seat, len(move.drew)) for move in scene.log.moves] == [(person, 1), (bot, 1)]


def test_with_the_bridge_gone_people_play_by_hand_and_the_backlog_gets_no_command(tmp_path):
    scene = Scene(tmp_path)
    scene.tts.send = nobody
    for seat in scene.seats:
        scene.turn(seat, lambda move, after: len(after.at("parade")) > len(scene.state.at("parade")))
        scene.tts.player(seat).draw(scene.card(scene.state.at("deck")[0]))
        scene.wait(1)
        scene.people.follow()
    scene.restart()
    scene.tts.send = scene.send
    scene.wait(8)
    assert (len(scene.moves()), [len(scene.hand(seat)) for seat in scene.seats]) == (2, [5, 5])


@pytest.mark.parametrize("change", [{"behind": True}, {"run": "another"}, {"settings": {}, "script": 1}])
def test_no_command_answers_a_backlog_another_run_or_an_older_script(tmp_path, change):
    scene = Scene(tmp_path)
    sent = []
    scene.lay(scene.seats[0])
    scene.tts.send = lambda url, body: sent.append(json.loads(body))
    scene.wait(1)
    assert scene.recorder.answer(read_request(json.dumps(sent[0]).encode())).command
    again = json.dumps(sent[0] | change | {"steps": []})
    assert not scene.recorder.answer(read_request(again.encode())).command


def test_a_bot_plays_on_for_a_leaver_and_is_marked_in_the_log(tmp_path):
    scene = Scene(tmp_path)
    host, guest = scene.seats
    for seat in (host, guest, host):
        scene.turn(seat)
    scene.tts.leave(guest)
    scene.host.click("bots")
    scene.host.answer(guest)
    scene.host.answer("Easy bot")
    scene.wait(6)
    assert [move.seat for move in scene.log.moves] == [host, guest, host, guest]
    assert [player.bot for player in sorted(scene.log.players, key=lambda each: each.seat != host)] == [
        None,
        "easy",
    ]


class TestPushMan:
    @pytest.mark.parametrize(("ending", "seconds"), [(None, 4.5), ("done", 2), ("draw", 2)])
    def test_the_refill_waits_for_more_cards_until_the_player_is_done(self, tmp_path, ending, seconds):
        scene = Scene(tmp_path, "pushman")
        first, second = scene.seats
        scene.lay(first)
        scene.wait(1)
        assert (len(scene.hand(first)), scene.tts.turn) == (2, None)
        if ending == "done":
            scene.tts.player(first).click("done")
        elif ending == "draw":
            scene.tts.player(first).draw(
                max(
                    scene.tts.find(scene.tts.hand(first)[0].names[0].split()[0] + " Push"),
                    key=lambda obj: obj.face_down * len(obj.cards),
                )
            )
        scene.wait(seconds - 1 + 0.3)
        assert (len(scene.hand(first)), scene.tts.turn) == (3, second)

    def test_a_play_is_taken_back_unasked_while_no_new_card_was_seen(self, tmp_path):
        scene = Scene(tmp_path, "pushman")
        host, guest = scene.seats
        scene.turn(host)
        before = scene.layout(), sorted(scene.hand(guest))
        scene.lay(guest)
        scene.wait(1)
        scene.tts.player(guest).click("undo")
        scene.wait(5)
        assert (scene.layout(), sorted(scene.hand(guest)), len(scene.moves())) == (*before, 1)

    def test_a_card_that_is_not_in_the_game_stays_aside_at_the_deal(self, tmp_path):
        scene = Scene(tmp_path, "pushman", table="rectangle", players=4)
        assert scene.is_dealt and scene.tts.clock.frame < 60 * 15

    @staticmethod
    def before_a_push(root, verb):
        """The first seat has the card for the row of three that is returned. The second has a hero for it."""
        scene = Scene(root, "pushman", seed=2, options=["super_push"])
        first, second = scene.seats
        scene.draws_next(first, verb)

        def makes_three(move, after):
            return move.cards and move.numbers and len(after.at(f"row:{move.numbers[0]}")) == 3

        def allows_three(move, after):
            return any(
                makes_three(each, scene.rules.act(after, second, each))
                for each in scene.rules.choices(after, second)
            )

        scene.turn(first, lambda move, after: move.verb == "play" and allows_three(move, after))
        scene.draws_next(second, str((value(scene.find(second, makes_three).cards[-1]) + 1) % 10))
        return scene, scene.turn(second, makes_three).numbers[0]

    @pytest.mark.parametrize("verb", ["push", "super"])
    def test_a_push_card_on_a_row_does_the_slide_and_goes_to_the_centre(self, tmp_path, verb):
        scene, row = self.before_a_push(tmp_path, verb)
        first = scene.seats[0]
        move = scene.lay(first, lambda move, after: move.verb == verb and move.numbers in ((row,), (row, 2)))
        scene.wait(1.5)
        if verb == "super":
            assert scene.tts.dialogs[first].choices[1].endswith("by 2")
            scene.people.answer(first)
        scene.wait(6)
        assert scene.people.sight.line(scene.state, f"row:{row}")
        (centre,) = (obj for obj in scene.tts.cards if abs(obj.x) < 1)
        assert scene.people.sight.cards_in(centre) == scene.state.at("used")
        assert scene.moves()[-1].split()[::2] == str(move).split()[::2]

    @pytest.mark.parametrize("is_same_row", [False, True])
    def test_the_slide_is_done_though_the_next_play_came_first(self, tmp_path, is_same_row):
        scene, row = self.before_a_push(tmp_path, "push")
        (first, second), unslid = scene.seats, scene.state
        end = scene.people.sight.line(unslid, f"row:{row}")[-1]
        scene.tts.send = nobody
        scene.lay(first, lambda move, after: move.verb == "push" and move.numbers == (row,))
        scene.wait(1)
        move = scene.find(second, lambda move, after: move.cards and (move.numbers == (row,)) == is_same_row)
        if is_same_row:
            scene.tts.player(second).move(
                scene.people.sight.hand_cards(second, move.cards)[0], end.x + copysign(2, end.x), end.z
            )
        else:
            scene.people.lay(second, move)
        scene.people.note(second, move)
        scene.wait(1)
        scene.restart()
        scene.tts.send = scene.send
        scene.wait(10)
        assert all(scene.people.sight.line(scene.state, f"row:{each}") for each in (row, *move.numbers))
        assert [each.split()[0] for each in scene.moves()] == ["play", "play", "push", "play"]
        assert ([len(scene.hand(seat)) for seat in scene.seats], scene.tts.turn) == ([3, 3], first)


def test_a_plugin_gets_chores_and_bots_from_its_places(tmp_path):
    with registered(HEARTS):
        scene = Scene(tmp_path, "hearts", players=4, bots=3)
        while len(scene.people.game.moves) < 4 + 9:
            scene.people.glance()
            assert scene.tts.clock.frame < 60 * 120
        scene.wait(1)
        assert scene.moves()[4:13] == [str(move) for _, move, _ in scene.people.game.moves[4:]]
        assert not scene.log.violations and not scene.harm()
