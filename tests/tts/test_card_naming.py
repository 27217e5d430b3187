import pytest

from engine.games import GAMES
from tests.plugins import HEARTS, registered
from tts_bridge.text import render
from tts_bridge.tts.card_naming import CardNamer, card_named

PARADE, PUSHMAN = GAMES["parade"], GAMES["pushman"]


@pytest.mark.parametrize(
    ("card", "nicknames"),
    [
        ("red-5", ["[b]Red 5[/b]", "[FF0000]Red[-] [i]05[/i]", "<color=#f00>Red</color> 5", "[Red] [5]"]),
        ("red-5", ["{en}Red 5{ko}빨강 5", "{de}Rot 5{en}Red 5", "The Mad Hatter 5", "Hatter (red) #5 card"]),
        (
            "red-0",
            ["Red 0", "red_00", "★ 빨간색 0 ★", "".join(f"[ff00{n}0]{c}[-]" for n, c in enumerate("Red 0"))],
        ),
        ("yellow-10", ["Orange 10", "10 - Dodo", "주황색 10"]),
        ("black-3", ["Grey 3", "GRAY3", "White Rabbit 3", "흰 토끼 3", "회색 3"]),
        ("purple-7", ["Cheshire Cat 7", "체셔 고양이 7"]),
        ("green-1", ["Humpty-Dumpty 1", "녹색 1"]),
        ("blue-super", ["[sup]Blue[/sup] Super Push", "파랑 슈퍼 푸시 카드", "Super Blue Push"]),
        (None, ["Red 11", "Red Alice 5", "Red Dragon 5", "Red", "5", "", "[b][/b]", "Red Team", "[" * 9999]),
    ],
)
def test_a_nickname_is_read_through_markup_and_in_other_editions_words(card, nicknames):
    assert [card_named(nickname) for nickname in nicknames] == [card] * len(nicknames)


def test_each_game_has_its_own_spellings():
    assert (card_named("Alice 5", PARADE), card_named("Alice 5", PUSHMAN)) == ("blue-5", None)
    with registered(HEARTS) as hearts:
        names = ["Queen of Spades", "Q♠", "spades-12", "스페이드 퀸", "Spade Q"]
        assert {card_named(name, hearts) for name in names} == {"spades-12"}


def faces(game, rename=lambda card: card, sheet=lambda card: 1):
    cards = dict.fromkeys(game.cards)
    named = [(card, rename(card)) for card in cards]
    return [
        {"id": 100 * sheet(card) + slot, "name": name}
        for slot, (card, name) in enumerate(named)
        if name is not None
    ]


def strangers(count, sheet, name="Goblin {}"):
    return [{"id": 100 * sheet + 99 - slot, "name": name.format(slot)} for slot in range(count)]


def teal(card):
    return card.replace("blue", "teal")


def two_teams(card):
    return card if card.startswith(("red", "blue")) else None


@pytest.mark.parametrize(
    ("game", "table", "told"),
    [
        (
            PARADE,
            faces(PARADE, teal),
            '11 were not found, such as blue 0, and other cards have names like "teal',
        ),
        (PARADE, faces(PARADE, teal, lambda card: 1 + ("blue" in card)), "11 were not found"),
        (PARADE, faces(PARADE, lambda card: card.replace("red-5", "rde 5")), 'names like "rde 5"'),
        (PARADE, faces(PARADE, lambda card: "" if "-1" in card else card), "have no names"),
        (PUSHMAN, faces(PUSHMAN, teal), "11 were not found"),
    ],
)
def test_a_deck_that_is_only_partly_understood_is_told(game, table, told):
    assert told in render(CardNamer(game, [], {}).partly_understood(table))


@pytest.mark.parametrize(
    ("game", "table"),
    [
        (PARADE, faces(PARADE) + strangers(20, 1)),
        (PARADE, faces(PARADE)[3:] + strangers(1, 2) + strangers(52, 3)),
        (PARADE, strangers(66, 1)),
        (PUSHMAN, faces(PUSHMAN, two_teams) + strangers(8, 1, "") + strangers(52, 2)),
        (PUSHMAN, faces(PUSHMAN, two_teams) + strangers(16, 2)),
        (PUSHMAN, faces(PUSHMAN)[1:] + strangers(4, 1, "Red Team")),
    ],
)
def test_missing_cards_or_strange_ones_alone_are_no_fault(game, table):
    assert CardNamer(game, [], {}).partly_understood(table) is None
