"""What the table is told of its players, of the referee's doubts, and when the host asks for the score."""

import pytest

from engine.log import GameLog
from tests.manual_table import ManualTable
from tts_bridge.library.anonymous import anonymous
from tts_bridge.library.folder import log_text
from tts_bridge.text import render
from tts_bridge.text.wording import accusation, with_names

NAMES = ("Alice", "Bob", "토끼")


class NamedTable(ManualTable):
    """Three people with names, whose snapshots go to a bridge."""

    def __init__(self, bridge, **settings):
        self.bridge, self.settings, self.moved, self.sent, self.board = bridge, settings, {}, 0, ""
        super().__init__("parade")
        self.alice, self.bob, self.rabbit = self.state.seats

    def snapshot(self, *details, **more):
        snapshot = super().snapshot(*details, **more)
        for seated, name in zip(snapshot["players"], NAMES, strict=True):
            seated |= {"name": name, "seat": self.moved.get(seated["seat"], seated["seat"])}
        for thing in snapshot["objects"]:
            thing["hand"] = self.moved.get(thing["hand"], thing["hand"])
        return snapshot | {"settings": self.settings}

    def chat(self):
        """Sends what is new, and returns the lines that come back."""
        replies = [self.bridge.post(each) for each in self.snapshots[self.sent :]]
        self.sent, self.status = len(self.snapshots), replies[-1].status
        self.board = next((each.board for each in replies[::-1] if each.board is not None), self.board)
        return [line for reply in replies for line in reply.say]

    def said(self):
        return [line.text for line in self.chat()]

    def play_by(self, seat):
        self.turn(seat, f"play {self.state.hand(seat)[0]}")

    def get_lost(self):
        """People play in no order, until the referee gives up."""
        for seat in (self.alice, self.rabbit, self.bob) * 3:
            if not self.follower.table_status().is_lost:
                self.play_by(seat)


@pytest.fixture
def table(bridge):
    table = NamedTable(bridge)
    table.play(6)
    table.chat()
    return table


def test_the_panel_says_who_plays_and_whose_turn_it_is(table):
    assert table.board == f"Playing\nAlice ({table.alice})\nBob ({table.bob})\n토끼 ({table.rabbit})"
    assert table.status == f"Alice ({table.alice})'s turn"


def test_someone_who_has_moved_is_named_and_hinted_at_the_new_colour(table):
    table.moved = {table.alice: "Pink"}
    table.show()
    table.lay(table.alice, f"play {table.state.hand(table.alice)[0]}")
    table.chat()
    [hint] = table.bridge.beat(table.snapshots[-1], 60).say
    assert table.board.splitlines()[1] == "Alice (Pink)"
    assert (hint.to, hint.text) == ("Pink", "Hint: Alice (Pink), you have yet to draw a card.")


def test_a_violation_names_people_though_the_log_keeps_only_seats(table):
    table.play_by(table.bob)
    table.play(3)
    told = f"Violation at turn 7: Bob ({table.bob}) played, but it was Alice ({table.alice})'s turn."
    assert told in table.said()
    [log] = table.bridge.logs()
    assert told in table.bridge.told
    nameless = GameLog.model_validate_json(text := log_text(anonymous(log)))
    assert not [name for name in NAMES if name in text]
    assert "Player 2" in render(with_names(accusation(nameless.violations[0]), nameless), "en")


def test_korean_names_people_too(bridge):
    table = NamedTable(bridge, language="ko")
    table.play(5)
    table.chat()
    assert table.status.startswith("토끼(")
    assert table.status.endswith("색) 플레이어 차례")


def test_a_lost_referee_says_so_once_withdraws_its_charges_and_gives_no_hints(table):
    table.play_by(table.bob)
    table.play(2)
    [charge] = [line.text for line in table.chat() if line.tone == "violation"]
    table.get_lost()
    table.lay(table.state.due, f"play {table.state.hand(table.state.due)[0]}")
    said = table.said()
    [lost] = [line for line in said if "lost track" in line]
    assert "did not fit the rules in turns" in lost
    assert said.count(f"Withdrawn, so no longer counted: {charge}") == 1
    assert "lost track" in table.status
    assert not table.bridge.beat(table.snapshots[-1], 60).say


def test_a_violation_that_a_rewind_undid_is_withdrawn(table):
    saved = table.state
    table.play_by(table.bob)
    table.play(2)
    [charge] = [line.text for line in table.chat() if line.tone == "violation"]
    table.load(saved)
    assert table.said() == [f"Withdrawn, so no longer counted: {charge}"]


def test_a_doubtful_score_is_shown_as_such(table):
    table.get_lost()
    table.play()
    assert table.said()[-1].startswith("Parade is over, but its score is in doubt. The table did not fit")
    assert table.board.startswith("This score is in doubt.")
    assert table.status.endswith(f"/games/{table.bridge.logs()[0].id}")


def test_asking_for_the_score_again_is_answered_when_nothing_has_changed(table):
    table.play()
    why = table.said()[-1].removeprefix("Parade is over. ")
    for _ in range(2):
        table.press("end")
        assert table.said() == ["The host had the table read again.", f"The score stays as it was. {why}"]
    assert not table.bridge.post(table.snapshots[-1]).say


def test_asking_for_the_score_again_tells_the_new_one(table):
    table.press("end")
    assert table.said()[0] == "The host ended the game. It is scored as it lies."
    before = table.bridge.logs()[0].score
    table.play(9)
    table.press("end")
    again, result = table.said()
    assert (again, result.startswith("Parade is over.")) == ("The host had the table read again.", True)
    assert before != table.bridge.logs()[0].score == table.log.score


def test_asking_for_the_score_of_no_game_is_answered(bridge):
    table = NamedTable(bridge)
    table.press("end")
    assert table.said() == ["There is no game to score."]
