from datetime import UTC, datetime
from itertools import count
from unicodedata import normalize

import pytest

from engine.message import Problem
from tests.club import games, play, records
from tts_bridge.library.club.club import Club
from tts_bridge.library.club.settings import Merge, Rename, Split
from tts_bridge.text import render

_CLOCK = (datetime.fromtimestamp(second, UTC) for second in count(1_800_000_000))


@pytest.fixture
def folder(bridge):
    return bridge.folder


def change(folder, kind, name, into=None, to=None):
    """Make a change to whoever played under a name, and return the function that undoes it."""
    club = Club(folder)
    roster = club.view().roster
    aliases = {alias.name: alias for player in roster.players for alias in player.aliases}
    made = kind(made=next(_CLOCK), alias=aliases[name], into=aliases.get(into), name=to)
    roster.check(made)
    club.edit(lambda settings: settings.with_change(made))
    return lambda: club.edit(lambda settings: settings.without_change(made.made))


def test_a_player_is_followed_through_renames(folder):
    play(folder, 0, "Rabbit", ("Alice", "a"))
    play(folder, 1, ("Rabbit", "r"), ("Alice", "a"))
    play(folder, 2, ("Alice", "another"), ("토끼", "r"))
    play(folder, 3, normalize("NFD", "토끼"), "Alice")
    assert games(folder) == [("Alice", 1), ("Alice", 1), ("Alice", 2), ("토끼", 4)]
    assert [it.player.earlier_names for it in records(folder) if it.player.name == "토끼"] == [["Rabbit"]]


def test_the_nameless_and_namesakes_are_told_apart_by_their_seats(folder):
    play(folder, 0, "", "", "Kim", "Kim", ("Lee", "l"), ("Lee", "l"))
    assert games(folder) == [("Kim", 1), ("Kim", 1), ("Lee", 1), ("Lee", 1), ("Red", 1), ("White", 1)]


def test_anonymous_players_of_two_games_are_not_one_person(folder):
    for seed in (1, 2):
        play(folder, seed, "Player 1", "플레이어 2")
    assert [record.games for record in records(folder)] == [1, 1, 1, 1]


def test_seats_that_share_an_account_are_different_people_in_whichever_chair(folder):
    play(folder, 0, ("Mum", "x"), ("Kid", "x"), ("Gran", "x"))
    play(folder, 1, ("Kid", "x"), ("Mum", "x"))
    play(folder, 2, ("Mum", "x"), ("Friend", "f"))
    play(folder, 3, ("Mother", "x"), "Gran")
    assert games(folder) == [("Friend", 1), ("Gran", 2), ("Kid", 2), ("Mother", 4)]


def test_every_change_can_be_undone_in_any_order_and_touches_no_log(folder):
    play(folder, 0, ("Al", "a"), ("Sis", "s"))
    play(folder, 1, ("Laptop", "b"), ("Bro", "s"))
    logs, before = [path.read_bytes() for path in folder.log_paths()], games(folder)
    unmerge = change(folder, Merge, "Laptop", into="Al")
    assert games(folder) == [("Al", 2), ("Bro", 2)]
    unsplit, unname = change(folder, Split, "Sis"), change(folder, Rename, "Al", to=" Alice ")
    assert games(folder) == [("Alice", 2), ("Bro", 1), ("Sis", 1)]
    unmerge()
    assert games(folder) == [("Alice", 1), ("Bro", 1), ("Laptop", 1), ("Sis", 1)]
    unsplit(), unname()
    assert (games(folder), [path.read_bytes() for path in folder.log_paths()]) == (before, logs)


def test_changes_hold_for_later_games_and_outlast_the_game_that_they_were_made_for(folder):
    first = play(folder, 0, ("xX", "a"), "B")
    play(folder, 1, ("Laptop", "b"), "B")
    change(folder, Merge, "Laptop", into="xX"), change(folder, Rename, "xX", to="Alice")
    for seed, who in enumerate([("New name", "a"), ("Other name", "b"), "Alice"], 2):
        play(folder, seed, who, "B")
    folder.log_path(first.id).unlink()
    assert games(folder) == [("Alice", 4), ("B", 4)]


def test_a_typed_name_that_was_split_off_stays_apart(folder):
    play(folder, 0, ("Kim", "k"), "B")
    play(folder, 1, "Kim", "B")
    typed = Club(folder).view().roster.seats("parade-2-1")["White"]
    [alias] = (alias for alias in typed.aliases if not alias.account)
    Club(folder).edit(lambda settings: settings.with_change(Split(made=next(_CLOCK), alias=alias)))
    assert games(folder) == [("B", 2), ("Kim", 1), ("Kim", 1)]


def test_a_merge_is_set_aside_while_a_game_shows_the_two_together(folder):
    play(folder, 0, "A", "C")
    play(folder, 1, "B", "C")
    change(folder, Merge, "B", into="A")
    play(folder, 2, "A", "B")
    assert games(folder) == [("A", 2), ("B", 2), ("C", 2)] and len(Club(folder).view().roster.blocked) == 1
    play(folder, 2, "A", "B", status="void", score=None)
    assert games(folder) == [("A", 2), ("C", 2)]


@pytest.mark.parametrize(
    ("kind", "details", "why"),
    [
        (Merge, {"into": "B"}, "A and B both sat in a game on 2026-05-2"),
        (Merge, {"into": "A"}, "one player already"),
        (Merge, {"into": "Sim"}, "simulated player"),
        (Split, {}, "nothing to split off"),
        (Rename, {"to": " \n"}, "type a name"),
        (Rename, {"to": "B"}, "use Merge"),
    ],
)
def test_a_senseless_change_is_refused(folder, kind, details, why):
    play(folder, 0, "A", "B")
    play(folder, 1, "Sim", "Other", simulated=True)
    with pytest.raises(Problem) as refusal:
        change(folder, kind, "A", **details)
    assert why in render(refusal.value.message)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ('{"format": "tts-club", "version": 2}', "Update tts-bridge"),
        ('{"format": "tts-club"', "half written"),
        ("[]", "[…]"),
    ],
)
def test_a_club_file_that_cannot_be_read_is_named_and_kept_and_hides_no_game(folder, content, why):
    play(folder, 0, "A", "B")
    (path := folder.root / "club.json").write_text(content, "utf-8")
    with pytest.raises(Problem) as refusal:
        change(folder, Rename, "A", to="Alice")
    assert why in (told := render(refusal.value.message)) and str(path) in told
    assert (path.read_text("utf-8"), games(folder)) == (content, [("A", 1), ("B", 1)])
